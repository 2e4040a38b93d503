// No resample holds a value beyond the sample's, so no bootstrap interval for a quantile can be wider than its range.
import pow from "@stdlib/math-base-special-pow";

/** How far below its level the range's coverage may fall. */
const MOST_SHORTFALL = 0.1;

/** The chance that the range of n values holds the quantile at p: all but the chance that every value is on one side. */
export function rangeCoverage(p: number, n: number): number {
  return 1 - pow(p, n) - pow(1 - p, n);
}

/** The fewest values whose range covers the quantile at p nearly as often as `level` says. */
export function rowsToBound(p: number, level: number): number {
  const isEnough = (n: number): boolean => rangeCoverage(p, n) >= level - MOST_SHORTFALL;
  let [few, enough] = [1, 2];
  while (!isEnough(enough) && enough < Number.MAX_SAFE_INTEGER) [few, enough] = [enough, 2 * enough];
  while (enough - few > 1) {
    const middle = Math.floor((few + enough) / 2);
    if (isEnough(middle)) enough = middle;
    else few = middle;
  }
  return enough;
}
