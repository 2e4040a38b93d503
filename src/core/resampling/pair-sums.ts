export interface PairSums {
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
}

/** Sums of two columns over drawn rows: all that a line or a correlation needs. */
export function pairSummer(x: Float64Array, y: Float64Array): (rows: Int32Array) => PairSums {
  const sums: PairSums = { x: NaN, y: NaN, xx: NaN, xy: NaN, yy: NaN };
  return (rows) => sumPairs(x, y, rows, sums);
}

function sumPairs(xs: Float64Array, ys: Float64Array, rows: Int32Array, sums: PairSums): PairSums {
  let x = 0;
  let y = 0;
  let xx = 0;
  let xy = 0;
  let yy = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const a = xs[row];
    const b = ys[row];
    x += a;
    y += b;
    xx += a * a;
    xy += a * b;
    yy += b * b;
  }
  sums.x = x;
  sums.y = y;
  sums.xx = xx;
  sums.xy = xy;
  sums.yy = yy;
  return sums;
}
