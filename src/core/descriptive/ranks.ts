import { sortedCopy } from "./quantile";

/** How many of the sorted values are below `value`. */
export function countBelow(sorted: Float64Array, value: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Ranks from 1, with tied values sharing the mean of theirs. */
export function midranks(sample: Float64Array): Float64Array {
  const sorted = sortedCopy(sample);
  const below = sample.map((value) => countBelow(sorted, value));
  const ties = new Int32Array(sample.length);
  for (const count of below) ties[count]++;
  return below.map((count) => count + (ties[count] + 1) / 2);
}
