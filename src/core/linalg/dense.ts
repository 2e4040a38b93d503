import { addMultiple, binaryScale, divided, divideInPlace, norm } from "../numeric/vector";

/** A matrix as its columns. */
export type Matrix = Float64Array[];

/** 0, 1, …, count − 1. */
export function indices(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/**
 * A matrix of zeros. Its columns share one buffer, which is quicker to make, and to send to a worker, than one each.
 */
export function zeros(rows: number, columns: number): Matrix {
  const flat = new Float64Array(rows * columns);
  return indices(columns).map((j) => flat.subarray(j * rows, (j + 1) * rows));
}

/** The matrix with the given entries. */
export function matrixOf(rows: number, columns: number, entry: (row: number, column: number) => number): Matrix {
  const a = zeros(rows, columns);
  a.forEach((column, j) => {
    for (let i = 0; i < rows; i++) column[i] = entry(i, j);
  });
  return a;
}

/** The matrix with this diagonal, and 0 elsewhere. */
export function diagonalMatrix(rows: number, columns: number, diagonal: ArrayLike<number>): Matrix {
  const a = zeros(rows, columns);
  for (let k = 0; k < Math.min(rows, columns); k++) a[k][k] = diagonal[k];
  return a;
}

/** The first `columns` columns of the identity matrix. */
export function identity(size: number, columns = size): Matrix {
  return diagonalMatrix(size, columns, new Float64Array(columns).fill(1));
}

/** Aᵀ. `rows` has to be given for a matrix that may have no columns. */
export function transposed(a: Matrix, rows = a[0].length): Matrix {
  const result = zeros(a.length, rows);
  result.forEach((row, i) => {
    for (let j = 0; j < a.length; j++) row[j] = a[j][i];
  });
  return result;
}

/** The square matrix of the rows and columns at these indices, in their order. */
export function principalPart(a: Matrix, at: number[]): Matrix {
  return matrixOf(at.length, at.length, (i, j) => a[at[j]][at[i]]);
}

/** A vector of zeros with `values` at the given places. */
export function scattered(values: ArrayLike<number>, places: number[], length: number): Float64Array {
  const vector = new Float64Array(length);
  places.forEach((place, k) => (vector[place] = values[k]));
  return vector;
}

/** The product Ax. */
export function applied(a: Matrix, x: Float64Array): Float64Array {
  const result = new Float64Array(a[0].length);
  a.forEach((column, j) => addMultiple(result, x[j], column));
  return result;
}

/** |A||x|: the size of the terms behind each entry of Ax. */
export function termSizes(a: Matrix, x: Float64Array): Float64Array {
  const sizes = new Float64Array(a[0].length);
  a.forEach((column, j) => {
    const weight = x[j];
    if (weight !== 0) for (let i = 0; i < sizes.length; i++) sizes[i] += Math.abs(weight * column[i]);
  });
  return sizes;
}

/** The largest absolute value among the entries. */
export function largestSize(...vectors: Float64Array[]): number {
  let largest = 0;
  for (const vector of vectors) {
    for (let i = 0; i < vector.length; i++) largest = Math.max(largest, Math.abs(vector[i]));
  }
  return largest;
}

/** The power of two that brings the largest entry to between 1 and 2. */
export function scaleOf(a: Matrix): number {
  return binaryScale({ min: 0, max: a.reduce((largest, column) => Math.max(largest, largestSize(column)), 0) });
}

/** A new matrix with each entry divided by `divisor`. */
export function dividedMatrix(a: Matrix, divisor: number): Matrix {
  const result = zeros(a[0].length, a.length);
  result.forEach((column, j) => {
    column.set(a[j]);
    divideInPlace(column, divisor);
  });
  return result;
}

/** The Euclidean length of a vector, scaled so that no square overflows or vanishes. */
export function lengthOf(vector: Float64Array): number {
  const scale = scaleOf([vector]);
  return norm(divided(vector, scale)) * scale;
}

/** The square root of the sum of the squares of all entries. */
export function frobeniusNorm(a: Matrix): number {
  return lengthOf(Float64Array.from(a, lengthOf));
}

/** The vector at length 1. It must not be zero. */
export function unit(vector: Float64Array): Float64Array {
  const scaled = divided(vector, scaleOf([vector]));
  return divided(scaled, norm(scaled));
}
