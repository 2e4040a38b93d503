import { balanced, rescaledDirection } from "../balancing";
import {
  frobeniusNorm,
  indices,
  largestSize,
  principalPart,
  scattered,
  termSizes,
  transposed,
  unit,
  type Matrix,
} from "../dense";
import { EQUATION_TOLERANCE } from "../residue";
import { roundingShare } from "../spaces/tolerance";
import { isGraded } from "../svd/choice";
import { exponentOf } from "../../numeric/binary";
import { dot, gathered } from "../../numeric/vector";
import { triangularBlocks } from "./blocks";
import { Budget } from "./budget";
import { bestKnown, clustered, coincide, couldBeRing, meanOf, widestRadius } from "./clusters";
import { modulus, type Complex } from "./complex";
import type { Computed, Eigenspace, Group, PlacedGroup } from "./eigenspace";
import { fittedVectors } from "./fitted-vectors";
import { symmetrised } from "./reversible";
import { schurEigenpairs } from "./schur-vectors";
import {
  ACCEPTED_MISFIT,
  canonicalBasis,
  fitsInEveryRow,
  fitWithin,
  heldApart,
  independentSpan,
  nullVectors,
  placesOfParts,
  rowMisfit,
  svdOfShifted,
} from "./vectors";
import { ACCEPTED_ERROR, isEven, verifiedGroups } from "./verification";
import { withZerosSettled } from "./zeros";

/** The factor by which the iteration's own error enlarges the rounding of the entries. */
const ERROR_ALLOWANCE = 2;
/** An eigenvalue whose vector meets only entries below this share of the block is judged by those entries. */
const OWN_SCALE = 1e-6;
/** How closely such a vector may fit each row. A looser fit leaves its eigenvalue less certain in proportion. */
const ROW_TOLERANCES = [1e-11, 1e-10, 1e-9, 1e-8, 1e-7];
/** In an even matrix beyond this size, a vector is only held to the rounding of its largest entry. */
const MOST_FITTED_SIDE = 50;

/**
 * The iteration's pairs, block after block. It keeps small eigenvalues best if each block has its large lines first.
 */
function computedPairs(a: Matrix, sizes: number[]): Omit<Computed, "radius">[] {
  const waiting = indices(a.length);
  const order = sizes.flatMap((size) => {
    const block = waiting.splice(0, size);
    const [first] = block;
    const part = principalPart(a, block);
    const grades = transposed(part).map((row, k) => exponentOf(largestSize(row, part[k])));
    return block.sort((i, j) => grades[j - first] - grades[i - first]);
  });
  const places = [...order, ...order.map((i) => i + a.length)];
  return schurEigenpairs(principalPart(a, order)).map((pair, place) => {
    return { ...pair, place, vector: scattered(pair.vector, places, pair.vector.length) };
  });
}

/** The part of a pair's vector that lies in its own block. */
function partAt(places: number[], pair: Omit<Computed, "radius">): Float64Array {
  return unit(gathered(pair.vector, Int32Array.from(placesOfParts(places, pair.vector.length / 2, pair))));
}

/**
 * The size of the entries that decide an eigenvalue. That is the whole block's size, unless the vector meets only much
 * smaller entries and fits each row.
 */
function reachOf(block: Matrix, size: number, places: number[], pair: Omit<Computed, "radius">): number {
  const vector = partAt(places, pair);
  const sizes = Float64Array.from(places, (_, i) => Math.abs(vector[i]) + Math.abs(vector[i + places.length] ?? 0));
  const terms = termSizes(block, sizes);
  const reach = block.length * dot(sizes, terms);
  // Large terms that cancel, in a row where the vector is small, bring their rounding too.
  const isApart = reach < OWN_SCALE * size && largestSize(terms) < Math.sqrt(OWN_SCALE) * size;
  const tolerance = isApart ? ROW_TOLERANCES.find((share) => fitsInEveryRow(block, pair, vector, share)) : undefined;
  return tolerance ? Math.min(size, reach * (tolerance / ROW_TOLERANCES[0])) : size;
}

/** Groups the eigenvalues of one block of the triangular form, and gives those with im ≥ 0. */
function groupsOfBlock(a: Matrix, pairs: Omit<Computed, "radius">[], budget: Budget): PlacedGroup[] {
  const places = pairs.map(({ place }) => place);
  const block = principalPart(a, places);
  const size = frobeniusNorm(block);
  const share = ERROR_ALLOWANCE * roundingShare(block);

  const known = block.length === 1 ? { re: block[0][0] } : {};
  const computed = pairs.map((pair) => ({ ...pair, ...known, radius: share * reachOf(block, size, places, pair) }));

  const isRing = (members: Computed[]): boolean => couldBeRing(members, widestRadius(members) / share, share);
  const candidates = clustered(computed, (members) => coincide(members) || isRing(members));
  const rings = candidates.filter((members) => !coincide(members)).map(meanOf);
  // Each ring is examined here, and as a rule again for its vectors.
  budget.expect(block, [...rings, ...rings.filter(({ im }) => im >= 0)]);

  const isOne = (members: Computed[]): boolean => {
    if (coincide(members)) return true;
    if (!isRing(members)) return false;
    const radius = widestRadius(members);
    const mean = meanOf(members);
    const small = svdOfShifted(budget.shifted(block, mean)).values.filter((value) => value <= radius).length;
    const nullity = mean.im === 0 ? small : small / 2;
    const vectors = members.map(({ vector }) => vector);
    return nullity >= members.length || (nullity > 0 && !independentSpan(vectors, true));
  };
  const groups = clustered(computed, isOne).map((members) => {
    const { re, im } = meanOf(members);
    const radius = widestRadius(members);
    return { re: im !== 0 && Math.abs(re) <= radius ? 0 : re, im, radius, algebraic: members.length, members };
  });
  const settled = withZerosSettled(groups, block, size);
  return verifiedGroups(block, settled, (pair) => partAt(places, pair), budget).map((group) => ({ ...group, places }));
}

/** The vectors that A − λI shrinks to within `allowed`: at least one, and no more than `most`. */
function nullSpace(m: Matrix, { im }: Complex, allowed: number, most: number): Matrix {
  const { values, take } = nullVectors(m, im !== 0);
  return take(Math.max(1, Math.min(most, values.filter((value) => value <= allowed).length)));
}

/** The iteration's vectors for one eigenvalue, if they are independent and no entry of Av − λv passes `allowed`. */
function ownVectors(a: Matrix, value: Group, allowed: number): Matrix | undefined {
  const { members } = value;
  const complex = value.im !== 0;
  // Where a conjugate pair turned out to be real, its two halves span what its two vectors did.
  const vectors = members.map(({ vector, im }) =>
    complex ? vector : im < 0 ? vector.subarray(a.length) : vector.subarray(0, a.length),
  );
  const span = vectors.length === 1 ? undefined : independentSpan(vectors, complex);
  const own = span ? canonicalBasis(span, complex) : vectors.map(unit);
  return (span || own.length === 1) && fitWithin(allowed, a, value, own) ? own : undefined;
}

/** The eigenvectors as the null space of A − λI, for an eigenvalue whose vectors from the iteration will not do. */
function examinedVectors(a: Matrix, value: Group, budget: Budget): Matrix {
  const { members } = value;
  const places = members.map(({ place }) => place);
  const coupling = ERROR_ALLOWANCE * roundingShare(a) * frobeniusNorm(principalPart(a, places));
  const m = budget.shifted(a, value);
  // An exact 0 on the diagonal has no radius, but in a matrix in one unit the SVD still leaves rounding.
  const rounding = isGraded(m) ? 0 : roundingShare(m) * largestSize(...m);
  return nullSpace(m, value, Math.max(value.radius, coupling, rounding), members.length);
}

/**
 * Gives complex values the real part of another where only rounding parts them, so that it does not decide their order.
 */
function alignRealParts(values: Group[], radiusOf: (value: Group) => number): void {
  const parts = values.map((value) => ({ re: value.re, im: 0, radius: radiusOf(value) / ERROR_ALLOWANCE, value }));
  for (const same of clustered(parts, coincide)) {
    const { re } = same.find(({ value }) => value.im === 0) ?? bestKnown(same);
    for (const { value, radius } of same) if (value.im !== 0 && Math.abs(value.re - re) <= radius) value.re = re;
  }
}

/** `isStretched` says that the vectors will be put in units so different that their smallest entries count. */
function eigenspacesOfBlocks(a: Matrix, sizes: number[], isStretched: boolean, budget: Budget): Eigenspace[] {
  const pairs = computedPairs(a, sizes);
  const groups = sizes.flatMap((size) => groupsOfBlock(a, pairs.splice(0, size), budget));
  const even = isEven(a);
  // The rounding of one block must not swallow the small values of another.
  const radiusOf = (value: Group): number =>
    even ? value.radius : Math.min(value.radius, ACCEPTED_ERROR * modulus(value));
  const areEqual = (same: Group[]): boolean =>
    same.every(({ im }) => im > 0 === same[0].im > 0) &&
    coincide(same.map((group) => ({ ...group, radius: radiusOf(group) })));
  const values = clustered(groups, areEqual).map((same): PlacedGroup => {
    const { re, im } = bestKnown(same);
    const algebraic = same.reduce((count, group) => count + group.algebraic, 0);
    const members = same.flatMap((group) => group.members);
    const places = same.flatMap((group) => group.places);
    return {
      re,
      im,
      radius: widestRadius(same),
      algebraic,
      places,
      members: members.length === algebraic ? members : [],
    };
  });
  alignRealParts(values, radiusOf);
  const allowed = ACCEPTED_MISFIT * frobeniusNorm(a);
  const own = values.map((value) => (value.members.length > 0 ? ownVectors(a, value, allowed) : undefined));
  budget.expect(
    a,
    values.filter(({ members }, k) => members.length > 0 && !own[k]),
  );
  return values.map((value, k) => {
    const { re, im, algebraic, members } = value;
    const usual = members.length > 0 ? (own[k] ?? examinedVectors(a, value, budget)) : undefined;
    const isUsual = usual && even && !isStretched && (a.length > MOST_FITTED_SIDE || algebraic > 1);
    return { re, im, algebraic, vectors: isUsual ? usual : fittedVectors(a, value, usual, budget) };
  });
}

/**
 * The eigenspaces of any square matrix whose entries carry rounding, from the real Schur form of its balanced block
 * triangular form. Its largest entry has to be far from overflow.
 */
export function generalEigenspaces(a: Matrix): Eigenspace[] {
  const blocks = triangularBlocks(a);
  const order = blocks.flat();
  const triangular = principalPart(a, order);
  const sizes = blocks.map(({ length }) => length);
  const budget = new Budget();
  const symmetric = symmetrised(triangular, sizes);
  const { matrix, columns } = symmetric ?? balanced(triangular);
  const allowed = ACCEPTED_MISFIT * frobeniusNorm(a);

  return eigenspacesOfBlocks(matrix, sizes, symmetric !== undefined, budget).map((space) => {
    const restored = space.vectors.map((vector) => unit(rescaledDirection(vector, columns)));
    // Vectors that were independent in other units may be all but parallel in these.
    let vectors = heldApart(restored, space.im !== 0);
    // Undoing the balancing can magnify a vector's error (Watkins, 2006).
    const isSound = (vector: Float64Array): boolean =>
      fitWithin(allowed, triangular, space, [vector]) ||
      (symmetric !== undefined && rowMisfit(triangular, space, vector) <= EQUATION_TOLERANCE);
    if (!vectors?.every(isSound)) {
      vectors = nullSpace(budget.shifted(triangular, space), space, allowed, restored.length);
    }
    const places = placesOfParts(order, a.length, space);
    return { ...space, vectors: vectors.map((vector) => scattered(vector, places, vector.length)) };
  });
}
