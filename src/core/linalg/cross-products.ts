// X'X as BLAS forms it: rows are packed into a buffer that stays in cache, in panels of three columns, and each pair
// of panels gives nine sums from six loads. The buffer is a constant, so the engine can drop its bounds checks.
import { sequence } from "./vector";

const CAPACITY = 32768;
const packed = new Float64Array(CAPACITY + 2);
const tile = new Float64Array(9);
/** Short sums also lose fewer digits than one long one. */
const MOST_BLOCK_ROWS = 1024;

/** Some of a matrix's rows, each multiplied by a weight. */
export interface WeightedRows {
  count: number;
  rows: Int32Array;
  weights: Float64Array;
}

/** Packs `count` rows of three columns from `first` on, starting at `at`. The last column pads the edge. */
function packPanel(
  columns: Float64Array[],
  first: number,
  chosen: WeightedRows,
  start: number,
  count: number,
  at: number,
): void {
  const last = columns.length - 1;
  const a = columns[first];
  const b = columns[Math.min(first + 1, last)];
  const c = columns[Math.min(first + 2, last)];
  const { rows, weights } = chosen;
  for (let i = start, place = at; i < start + count; i++, place += 3) {
    const row = rows[i];
    const weight = weights[i];
    const p = place & (CAPACITY - 1);
    const y = weight * b[row];
    const z = weight * c[row];
    packed[p] = weight * a[row];
    packed[p + 1] = y;
    packed[p + 2] = z;
  }
}

function multiplyPanels(first: number, second: number, length: number): void {
  // prettier-ignore
  let s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
  for (let i = 0; i < length; i += 3) {
    const p = (first + i) & (CAPACITY - 1);
    const q = (second + i) & (CAPACITY - 1);
    const y0 = packed[q];
    const y1 = packed[q + 1];
    const y2 = packed[q + 2];
    let x = packed[p];
    s00 += x * y0;
    s01 += x * y1;
    s02 += x * y2;
    x = packed[p + 1];
    s10 += x * y0;
    s11 += x * y1;
    s12 += x * y2;
    x = packed[p + 2];
    s20 += x * y0;
    s21 += x * y1;
    s22 += x * y2;
  }
  tile[0] = s00;
  tile[1] = s01;
  tile[2] = s02;
  tile[3] = s10;
  tile[4] = s11;
  tile[5] = s12;
  tile[6] = s20;
  tile[7] = s21;
  tile[8] = s22;
}

/** Fills the lower triangle of `products`, row by row, with X'X over the first so many rows, or over weighted ones. */
export function crossProducts(columns: Float64Array[], rows: number | WeightedRows, products: Float64Array): void {
  const chosen =
    typeof rows === "number" ? { count: rows, rows: sequence(rows), weights: new Float64Array(rows).fill(1) } : rows;
  const size = columns.length;
  const blockRows = Math.min(MOST_BLOCK_ROWS, Math.floor(CAPACITY / (size + 2)));
  products.fill(0);
  for (let start = 0; start < chosen.count; start += blockRows) {
    const count = Math.min(blockRows, chosen.count - start);
    for (let first = 0; first < size; first += 3) {
      packPanel(columns, first, chosen, start, count, first * count);
      for (let second = 0; second <= first; second += 3) {
        multiplyPanels(first * count, second * count, 3 * count);
        for (let i = first; i < first + 3 && i < size; i++) {
          for (let j = second; j < second + 3 && j <= i; j++)
            products[i * size + j] += tile[3 * (i - first) + j - second];
        }
      }
    }
  }
}
