// A reversible chain, or a tridiagonal matrix whose opposite entries have one sign, is a symmetric matrix in other
// units. Balancing misses those units where a drift builds up from row to row, and the iteration then loses every digit.
import ln from "@stdlib/math-base-special-ln";
import { timesPowerOfTwo } from "../../numeric/binary";
import { balanced, type Rescaled } from "../balancing";
import { indices, matrixOf, principalPart, type Matrix } from "../dense";

/** The bits by which two paths may disagree on a unit. Any units keep the eigenvalues, so near ones will do. */
const SLACK = 0.5;
/** A smaller block has no room for a drift, and its small entries may be rounding. */
const LEAST_SIDE = 6;
/** Units that span fewer bits than this are left to balancing. */
const LEAST_SPAN = 8;
/** Units that span more bits than this would make entries of the eigenvectors underflow. */
const MOST_SPAN = 960;

/** The exponents of a D that makes D⁻¹AD about symmetric, for a block that does not split, if one is worth having. */
function symmetricUnits(block: Matrix): number[] | undefined {
  const found = new Map([[0, 0]]);
  for (const [i, bits] of found) {
    for (let j = 0; j < block.length; j++) {
      const [out, back] = [block[j][i], block[i][j]];
      if (Math.sign(out) !== Math.sign(back)) return undefined;
      if (out === 0) continue;
      const wanted = bits + (ln(Math.abs(back)) - ln(Math.abs(out))) / (2 * Math.LN2);
      const known = found.get(j);
      if (known === undefined) found.set(j, wanted);
      else if (Math.abs(known - wanted) > SLACK) return undefined;
    }
  }
  const units = block.map((_, k) => Math.round(found.get(k) ?? 0));
  const span = Math.max(...units) - Math.min(...units);
  return span >= LEAST_SPAN && span <= MOST_SPAN ? units : undefined;
}

/**
 * Balances a block triangular matrix after making each reversible block symmetric to within a factor of 2 in each
 * entry. Undefined if it has no such block.
 */
export function symmetrised(a: Matrix, sizes: number[]): Omit<Rescaled, "rows"> | undefined {
  const waiting = indices(a.length);
  const blocks = sizes.map((size) => waiting.splice(0, size));
  const units = blocks.map((block) =>
    block.length >= LEAST_SIDE ? symmetricUnits(principalPart(a, block)) : undefined,
  );
  if (!units.some(Boolean)) return undefined;
  const own = new Int32Array(a.length);
  blocks.forEach((block, b) => {
    block.forEach((j, k) => (own[j] = units[b]?.[k] ?? 0));
    // The block is shifted as a whole, so that no entry that links it to an earlier one grows.
    let growth = -Infinity;
    for (const j of block) {
      for (let i = 0; i < block[0]; i++) if (a[j][i] !== 0) growth = Math.max(growth, own[j] - own[i]);
    }
    if (growth > -Infinity) for (const j of block) own[j] -= growth;
  });
  const matrix = matrixOf(a.length, a.length, (i, j) => timesPowerOfTwo(a[j][i], own[j] - own[i]));
  const rest = balanced(matrix);
  return { matrix: rest.matrix, columns: rest.columns.map((exponent, k) => exponent + own[k]) };
}
