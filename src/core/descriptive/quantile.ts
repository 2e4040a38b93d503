/** A sample read in ascending order. A sorted Float64Array is one. */
export interface Ordered {
  readonly length: number;
  at(index: number): number | undefined;
}

/** The rule of Excel's PERCENTILE.INC and of R's default. */
export const DEFAULT_QUANTILE_TYPE = 7;

/** What each of the nine types of Hyndman and Fan (1996) adds to n * p. */
const OFFSETS: ((p: number) => number)[] = [
  () => 0,
  () => 0,
  () => -0.5,
  () => 0,
  () => 0.5,
  (p) => p,
  (p) => 1 - p,
  (p) => (p + 1) / 3,
  (p) => p / 4 + 3 / 8,
];

/** Where probability p falls among n values counted from 1. */
function position(n: number, p: number, type: number): number {
  const exact = n * p + OFFSETS[type - 1](p);
  // 100 * 0.07 is 7.000000000000001, which must not step on to the eighth value.
  const nearest = Math.round(exact);
  return Math.abs(exact - nearest) <= 4 * Number.EPSILON * Math.max(1, exact) ? nearest : exact;
}

/** How far to go from one value to the next. Types 1 to 3 step, and the others interpolate. */
function shareOfNext(rank: number, fraction: number, type: number): number {
  if (type > 3) return fraction;
  if (fraction > 0) return 1;
  return [0, 0.5, Math.abs(rank % 2)][type - 1];
}

function valueAt(sample: Ordered, rank: number): number {
  return sample.at(Math.min(Math.max(rank, 1), sample.length) - 1) ?? NaN;
}

export function quantile(sample: Ordered, p: number, type = DEFAULT_QUANTILE_TYPE): number {
  const place = position(sample.length, p, type);
  const rank = Math.floor(place);
  const share = shareOfNext(rank, place - rank, type);
  const low = valueAt(sample, rank);
  if (share === 0) return low;
  const high = valueAt(sample, rank + 1);
  return share === 1 || high === low ? high : (1 - share) * low + share * high;
}

export function sortedCopy(sample: Float64Array): Float64Array {
  return sample.slice().sort();
}
