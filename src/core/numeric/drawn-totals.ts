import { bufferLoader, firstBuffer as xs, secondBuffer as ys } from "./column-buffers";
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
