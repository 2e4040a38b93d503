import {
  BUFFER_LENGTH,
  bufferLoader,
  firstBuffer as xs,
  secondBuffer as ys,
  thirdBuffer as zs,
} from "./column-buffers";
import { prime } from "./prime";
import { sumAt } from "./vector";

/**
 * Gives a function that sums each column over drawn rows. The first two, all that a ratio has, share one pass through
 * the buffers. Each call writes over the array that the last one returned.
 */
export function columnTotaller(columns: Float64Array[]): (rows: Int32Array) => Float64Array {
  const totals = new Float64Array(columns.length);
  const load = columns.length < 2 ? undefined : bufferLoader(columns.slice(0, 2));
  return (rows) => {
    if (load) {
      load(0, columns[0].length);
      sumBoth(rows, totals);
    }
    for (let k = load ? 2 : 0; k < columns.length; k++) totals[k] = sumAt(columns[k], rows, 0, rows.length);
    return totals;
  };
}

/** Adds in the order of `sumAt`, so that a column's total has the same bits with a partner as without. */
function sumBoth(rows: Int32Array, totals: Float64Array): void {
  const n = rows.length;
  let x = 0;
  let y = 0;
  let i = 0;
  for (; i + 3 < n; i += 4) {
    const a = rows[i];
    const b = rows[i + 1];
    const c = rows[i + 2];
    const d = rows[i + 3];
    x += xs[a] + xs[b] + (xs[c] + xs[d]);
    y += ys[a] + ys[b] + (ys[c] + ys[d]);
  }
  for (; i < n; i++) {
    x += xs[rows[i]];
    y += ys[rows[i]];
  }
  totals[0] = x;
  totals[1] = y;
}
prime(() => columnTotaller([Float64Array.of(0.5), Float64Array.of(0.5)])(new Int32Array(9)));

/** The most values that `manyTotaller` can take, in all its columns together. */
export const MOST_TOTALLED = 2 * BUFFER_LENGTH;

/** As `columnTotaller`, for many short columns: all stay in the buffers, and each pass sums six. */
export function manyTotaller(columns: Float64Array[]): (rows: Int32Array) => Float64Array {
  const [count, passes] = [columns[0].length, Math.ceil(columns.length / 6)];
  const totals = new Float64Array(6 * passes);
  const load = bufferLoader(Array.from(totals, (_, j) => columns[Math.min(j, columns.length - 1)]));
  return (rows) => {
    load(0, count);
    for (let pass = 0; pass < passes; pass++) sumSix(rows, 2 * pass * count, count, totals, 6 * pass);
    return totals;
  };
}

/** Sums the panel of three columns that starts at `start`, and the next, into six totals from `at`. */
function sumSix(rows: Int32Array, start: number, count: number, totals: Float64Array, at: number): void {
  const n = rows.length | 0;
  start |= 0;
  count |= 0;
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let e = 0;
  let f = 0;
  for (let i = 0; i < n; i++) {
    const first = (rows[i] + start) | 0;
    const second = (first + count) | 0;
    a += xs[first];
    b += ys[first];
    c += zs[first];
    d += xs[second];
    e += ys[second];
    f += zs[second];
  }
  totals[at] = a;
  totals[at + 1] = b;
  totals[at + 2] = c;
  totals[at + 3] = d;
  totals[at + 4] = e;
  totals[at + 5] = f;
}
prime(() => manyTotaller([Float64Array.of(0.5)])(new Int32Array(9)));
