import { divided, divideInPlace } from "../numeric/vector";
import { largestSize, scattered, termSizes, unit, type Matrix } from "./dense";
import { projectOut, type Qr, type ScaledColumn } from "./qr";
import { cleanDot, productSize, RESIDUE, unlessResidue } from "./residue";

/** Entries this close in size count as equally large, so that rounding does not decide a sign where values are close. */
const TIE = 1e-9;

/** The index of the first entry that is largest in size. */
export function firstLargest(vector: Float64Array): number {
  const least = largestSize(vector) * (1 - TIE);
  for (let i = 0; i < vector.length; i++) if (Math.abs(vector[i]) >= least) return i;
  return -1;
}

/** 1 or -1: the factor that makes the first largest entry positive. */
export function signOf(vector: Float64Array): number {
  return vector[firstLargest(vector)] < 0 ? -1 : 1;
}

/** Makes a vector's first largest entry positive, and entries that tie with it but for rounding equal to it in size. */
export function signInPlace(vector: Float64Array): Float64Array {
  divideInPlace(vector, signOf(vector));
  const size = vector[firstLargest(vector)];
  for (let i = 0; i < vector.length; i++) {
    if (Math.abs(Math.abs(vector[i]) - size) <= (RESIDUE / 10) * size) vector[i] = Math.sign(vector[i]) * size;
  }
  return vector;
}

/** A copy of the vector with the sign that `signInPlace` gives it. */
export function signed(vector: Float64Array): Float64Array {
  return signInPlace(vector.slice());
}

/** Zeroes those entries of `rest`, which is `whole` less its part along `axes`, whose terms cancelled. */
function cleanedRest(rest: Float64Array, whole: Float64Array, axes: Matrix): Float64Array {
  const along = axes.map((axis) => productSize(axis, whole));
  const sizes = termSizes([...axes, whole], Float64Array.from([...along, 1]));
  // Capping by the largest entry keeps a small rest orthogonal. An entry without terms is judged by that largest too.
  const largest = largestSize(rest);
  return rest.map((value, i) => unlessResidue(value, Math.min(sizes[i] || largest, largest)));
}

/** The Q of a QR decomposition, with 0 for the entries that are residue. */
export function cleanQ({ kept, q }: Pick<Qr, "kept" | "q">, columns: ScaledColumn[]): Matrix {
  const axes: Matrix = [];
  kept.forEach((j, k) => {
    const { values } = columns[j];
    const length = cleanDot(q[k], values);
    axes.push(cleanedRest(q[k], length > 0 ? divided(values, length) : values, axes));
  });
  return axes;
}

/** The part of a vector that is perpendicular to some orthonormal axes, at length 1, by Gram-Schmidt done twice. */
export function orthogonalTo(axes: Matrix, vector: Float64Array): Float64Array {
  const rest = vector.slice();
  projectOut(axes, rest);
  projectOut(axes, rest);
  return unit(cleanedRest(rest, vector, axes));
}

/** Updates the squared length that each coordinate axis has outside a span, when `axis` joins the span. */
export function deductShares(shares: Float64Array, axis: Float64Array): void {
  axis.forEach((value, i) => (shares[i] -= value * value));
}

/**
 * Extends an orthonormal basis by `count` vectors, each by Gram-Schmidt on the coordinate axis that is furthest from
 * the span so far. Gives the new vectors.
 */
export function complement(basis: Matrix, length: number, count = length - basis.length): Matrix {
  const axes = [...basis];
  const shares = new Float64Array(length).fill(1);
  if (count > 0) axes.forEach((axis) => deductShares(shares, axis));
  while (axes.length < basis.length + count) {
    const axis = orthogonalTo(axes, scattered([1], [firstLargest(shares)], length));
    deductShares(shares, axis);
    axes.push(axis);
  }
  return axes.slice(basis.length);
}
