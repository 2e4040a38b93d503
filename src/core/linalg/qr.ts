import { centreInPlace } from "./centre";
import { accurateCombination } from "./extended";
import { addMultiple, binaryScale, divided, dot, extremes, norm } from "./vector";

/** The relative error of numbers kept to 15 digits, as typed, pasted or saved ones are. */
const CELL_ROUNDING = 3e-15;
/** Whole numbers are exact, which leaves only the error of our own extended arithmetic. */
const ARITHMETIC_ROUNDING = 1e-26;
/** A projection that shrinks a column more than this has cancelled digits that we want back. */
const TOLERATED_SHRINKAGE = 4;

/** A column in units of a power of two, with a bound on the length of its rounding error. */
export interface ScaledColumn {
  values: Float64Array;
  scale: number;
  length: number;
  rounding: number;
}

export function scaledColumn(column: Float64Array): ScaledColumn {
  const scale = binaryScale(extremes(column));
  const values = divided(column, scale);
  const length = norm(values);
  const exact = scale < 4e15 && column.every(Number.isInteger);
  return { values, scale, length, rounding: length * (exact ? ARITHMETIC_ROUNDING : CELL_ROUNDING) };
}

/** How long the weighted sum of these columns could be through their rounding alone. */
export function roundingOf(columns: ScaledColumn[], weights: ArrayLike<number>): number {
  return columns.reduce((total, { rounding }, j) => total + Math.abs(weights[j]) * rounding, 0);
}

/** X = QR for the independent columns of X, with R held as its inverse. */
export interface Qr {
  /** The indices of the columns that are no combination of earlier ones. */
  kept: number[];
  /** Orthonormal columns. */
  q: Float64Array[];
  /** The columns of R⁻¹: q[k] is the sum over j ≤ k of weights[k][j] times kept column j. */
  weights: Float64Array[];
}

/** Removes from `vector` its part in the span of `q`, and gives that part's coordinates (modified Gram-Schmidt). */
export function projectOut(q: Float64Array[], vector: Float64Array): Float64Array {
  const coordinates = new Float64Array(q.length);
  q.forEach((axis, k) => {
    coordinates[k] = dot(axis, vector);
    addMultiple(vector, -coordinates[k], axis);
  });
  return coordinates;
}

/** R⁻¹ times coordinates in Q: the same vector as a combination of the kept columns. */
export function inColumns({ weights }: Qr, coordinates: Float64Array): Float64Array {
  const combination = new Float64Array(weights.length);
  weights.forEach((column, k) => addMultiple(combination, coordinates[k], column));
  return combination;
}

/** Projects Q out of `rest`, and keeps `weights`, its recipe in the original columns, in step. */
function orthogonalise(qr: Qr, rest: Float64Array, weights: Float64Array): { left: number; cancelled: boolean } {
  const before = norm(rest);
  addMultiple(weights, -1, inColumns(qr, projectOut(qr.q, rest)));
  const left = norm(rest);
  return { left, cancelled: left * TOLERATED_SHRINKAGE < before };
}

/**
 * Gram-Schmidt in the columns' own order, centring first if column 0 is all ones. Where a projection cancels digits,
 * what is left of the column is formed again from the original columns in extended precision and projected again.
 * So Q and R⁻¹ are accurate however ill-conditioned X is, and a column is dropped only when what is left of it is
 * within the rounding of the columns that it is made from.
 */
export function decomposeQr(columns: ScaledColumn[], leadingOnes: boolean): Qr {
  const qr: Qr = { kept: [], q: [], weights: [] };
  columns.forEach((column, index) => {
    const parts = [...qr.kept.map((j) => columns[j]), column];
    const weights = new Float64Array(parts.length);
    weights[parts.length - 1] = 1;
    let rest: Float64Array = column.values.slice();
    if (leadingOnes && index > 0) weights[0] = -centreInPlace(rest).mean;
    let length = orthogonalise(qr, rest, weights);
    if (length.cancelled) {
      rest = accurateCombination(
        parts.map(({ values }) => values),
        weights,
      );
      length = orthogonalise(qr, rest, weights);
      if (length.cancelled) length = orthogonalise(qr, rest, weights);
    }
    if (length.left <= roundingOf(parts, weights)) return;
    qr.kept.push(index);
    qr.q.push(divided(rest, length.left));
    qr.weights.push(divided(weights, length.left));
  });
  return qr;
}
