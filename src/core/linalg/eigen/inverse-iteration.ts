// Inverse iteration in the units of the eigenvector itself. Elimination on rows that are scaled to their own terms
// leaves each row only its own rounding (Skeel, 1979), so small entries of the vector keep their digits.
import { exponentOf, timesPowerOfTwo } from "../../numeric/binary";
import { addMultiple, divided, dot } from "../../numeric/vector";
import { rescaledDirection } from "../balancing";
import { indices, largestSize, lengthOf, matrixOf, termSizes, unit, type Matrix } from "../dense";
import { withoutResidue } from "../residue";
import type { Budget } from "./budget";
import type { Complex } from "./complex";
import type { Eigenpair } from "./schur-vectors";
import { moduli, rowMisfit, shifted, turned } from "./vectors";

/** A round finds entries up to 16 digits smaller than the last one did. */
const MOST_ROUNDS = 24;
/** An entry that shrinks by this much in a round may be on its way to 0. */
const VANISHING = 1e-8;
/** The operations for each entry of a round, apart from the elimination. */
const SETUP_COST = 100;
/** Stands for a pivot or an entry of 0, among entries of about 1. */
const BELOW_ROUNDING = Number.EPSILON / 16;

interface Factored {
  /** The solution of Mx = b. */
  solve(b: Float64Array): Float64Array;
  /** A long vector that M takes to one of about length 1. */
  grown: Float64Array;
}

/** Overwrites M with the L and U of elimination with row exchanges. */
function factored(m: Matrix, budget: Budget): Factored {
  const zeroPivots: number[] = [];
  const order = Float64Array.from(indices(m.length));
  m.forEach((lead, k) => {
    const largest = largestSize(lead.subarray(k));
    const row = Math.max(
      k,
      lead.findIndex((entry, i) => i >= k && Math.abs(entry) === largest),
    );
    if (row > k) for (const line of [...m, order]) [line[k], line[row]] = [line[row], line[k]];
    if (lead[k] === 0) zeroPivots.push(k);
    lead[k] ||= BELOW_ROUNDING;
    const multiples = divided(lead.subarray(k + 1), lead[k]);
    lead.set(multiples, k + 1);
    const changing = m.slice(k + 1).filter((column) => column[k] !== 0);
    budget.count(SETUP_COST * m.length + changing.length * multiples.length);
    for (const column of changing) addMultiple(column.subarray(k + 1), -column[k], multiples);
  });
  const back = (x: Float64Array): Float64Array => {
    for (let k = m.length - 1; k >= 0; k--) addMultiple(x, -(x[k] /= m[k][k]), m[k].subarray(0, k));
    return x;
  };
  const solve = (b: Float64Array): Float64Array => {
    const x = order.map((i) => b[i]);
    m.forEach((column, k) => addMultiple(x.subarray(k + 1), -x[k], column.subarray(k + 1)));
    return back(x);
  };
  // Wilkinson's start, Ux = 1, cannot miss the direction that a small pivot stands for. A pivot of 0 gives it exactly.
  return { solve, grown: back(order.map((_, k) => Number(k === (zeroPivots[0] ?? k)))) };
}

export interface FittedPair extends Eigenpair {
  /** About how far the value moves, per share by which each entry of the matrix changes. */
  sensitivity: number;
}

/**
 * A pair for which Av = λv holds in each row to `tolerance`, or undefined if none is found. The value stays as it is
 * unless it `mayMove`. The vector to start from gives only the sizes of the entries.
 */
export function fittedPair(
  a: Matrix,
  start: Eigenpair,
  { tolerance, mayMove, budget }: { tolerance: number; mayMove: boolean; budget: Budget },
): FittedPair | undefined {
  const n = a.length;
  const exponentsOf = (vector: Float64Array): Float64Array =>
    moduli(vector, n).map((size) => exponentOf(size || BELOW_ROUNDING));
  const units = Int32Array.from(exponentsOf(unit(start.vector)));
  let value: Complex = { re: start.re, im: start.im };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const similar = matrixOf(n, n, (i, j) => timesPowerOfTwo(a[j][i], units[j] - units[i]));
    const shift = Math.abs(value.re) + Math.abs(value.im);
    const terms = termSizes(similar, new Float64Array(n).fill(1)).map((size) => size + shift || 1);
    const byRows = (column: Float64Array): Float64Array => column.map((entry, i) => entry / terms[i % n]);
    const { solve, grown } = factored(shifted(similar, value).map(byRows), budget);
    if (!grown.every(Number.isFinite)) return undefined;
    const vector = unit(grown);
    const next = solve(byRows(vector));
    const growth = lengthOf(next);

    const fits = (candidate: Float64Array): boolean => rowMisfit(similar, value, candidate) <= tolerance;
    // The second vector spreads its miss over all rows, but is the worse one where the value is sensitive.
    const found = [vector, unit(next)].map((candidate) => withoutResidue(candidate, fits, VANISHING)).find(fits);
    if (found) return { ...value, vector: rescaledDirection(found, units), sensitivity: lengthOf(grown) / growth };
    if (mayMove) {
      // The next vector is this one over the value's error.
      const step = divided(unit(next), growth);
      value = {
        re: value.re + dot(step, vector),
        im: value.im && value.im + dot(turned(step, { re: 0, im: 1 }), vector),
      };
    }
    exponentsOf(vector).forEach((exponent, i) => (units[i] += exponent));
  }
  return undefined;
}
