/** Rows per pass: the columns stay in cache, and short sums lose fewer digits than one long one. */
const BLOCK_ROWS = 1024;

const tile = new Float64Array(9);

/** Nine products from six loads: three columns from `first` by three from `second`. The last column pads the edge. */
function multiplyTile(columns: Float64Array[], first: number, second: number, start: number, end: number): void {
  const last = columns.length - 1;
  const a0 = columns[first];
  const a1 = columns[Math.min(first + 1, last)];
  const a2 = columns[Math.min(first + 2, last)];
  const b0 = columns[second];
  const b1 = columns[Math.min(second + 1, last)];
  const b2 = columns[Math.min(second + 2, last)];
  // prettier-ignore
  let s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
  for (let i = start; i < end; i++) {
    const y0 = b0[i];
    const y1 = b1[i];
    const y2 = b2[i];
    let x = a0[i];
    s00 += x * y0;
    s01 += x * y1;
    s02 += x * y2;
    x = a1[i];
    s10 += x * y0;
    s11 += x * y1;
    s12 += x * y2;
    x = a2[i];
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

/** Fills the lower triangle of `products`, row by row, with X'X over the first `rows` rows of the columns. */
export function crossProducts(columns: Float64Array[], rows: number, products: Float64Array): void {
  const size = columns.length;
  products.fill(0);
  for (let start = 0; start < rows; start += BLOCK_ROWS) {
    for (let first = 0; first < size; first += 3) {
      for (let second = 0; second <= first; second += 3) {
        multiplyTile(columns, first, second, start, Math.min(start + BLOCK_ROWS, rows));
        for (let i = first; i < first + 3 && i < size; i++) {
          for (let j = second; j < second + 3 && j <= i; j++) {
            products[i * size + j] += tile[3 * (i - first) + j - second];
          }
        }
      }
    }
  }
}
