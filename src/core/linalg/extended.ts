// Sums and products as accurate as if formed in twice the precision, then rounded: each operation's rounding error is
// found exactly and carried along (Ogita, Rump and Oishi, 2005, "Accurate sum and dot product").

/** The leading 26 bits, so that products of halves are exact (Veltkamp's split). */
function upperHalf(value: number): number {
  const spread = 134217729 * value;
  return spread - (spread - value);
}

/** a * b - product, where product is the rounded a * b (Dekker). */
function productError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** a + b - sum, where sum is the rounded a + b (Knuth). */
function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** The mean as the nearest double, and what that leaves over. */
export function accurateMean(values: Float64Array): { mean: number; remainder: number } {
  const n = values.length;
  let sum = 0;
  let error = 0;
  for (let i = 0; i < n; i++) {
    const next = sum + values[i];
    error += sumError(sum, values[i], next);
    sum = next;
  }
  const remainderOf = (mean: number): number => (sum - mean * n - productError(mean, n, mean * n) + error) / n;
  const rough = (sum + error) / n;
  const mean = rough + remainderOf(rough);
  return { mean, remainder: remainderOf(mean) };
}

export function accurateDot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  let error = 0;
  for (let i = 0; i < a.length; i++) {
    const product = a[i] * b[i];
    const next = sum + product;
    error += productError(a[i], b[i], product) + sumError(sum, product, next);
    sum = next;
  }
  return sum + error;
}

function accumulate(sums: Float64Array, errors: Float64Array, weight: number, column: Float64Array): void {
  for (let i = 0; i < column.length; i++) {
    const product = weight * column[i];
    const next = sums[i] + product;
    errors[i] += productError(weight, column[i], product) + sumError(sums[i], product, next);
    sums[i] = next;
  }
}

/** The sum of weights[j] * columns[j], right to the last digit even where the terms all but cancel. */
export function accurateCombination(columns: Float64Array[], weights: ArrayLike<number>): Float64Array {
  const sums = new Float64Array(columns[0].length);
  const errors = new Float64Array(sums.length);
  columns.forEach((column, j) => accumulate(sums, errors, weights[j], column));
  for (let i = 0; i < sums.length; i++) sums[i] += errors[i];
  return sums;
}
