import type { Family } from "./families";

/** A change of the linear predictor so small that the likelihood is as good as quadratic along it. */
const NEAR = 0.25;
/** Beyond this linear predictor, a row's residual is constant to the last bit. */
export const SATURATED = 750;
/** What is left of a linear predictor below this share of it is rounding. */
const ROUNDING = 1e-13;

/** Whether two linear predictors are close in every row, not counting rows that are saturated on one side in both. */
function areNear(a: Float64Array, b: Float64Array): boolean {
  return a.every(
    (value, i) =>
      Math.abs(value - b[i]) <= NEAR || Math.min(value, b[i]) > SATURATED || Math.max(value, b[i]) < -SATURATED,
  );
}

/**
 * eta + share × change. A far row can jump from one extreme to the other within one bit of the share, so a sum that
 * cancels down to rounding is set to 0, which gives the row a stop between.
 */
function moved(eta: Float64Array, change: Float64Array, share: number): Float64Array {
  return eta.map((value, i) => {
    const sum = value + share * change[i];
    return Math.abs(sum) < ROUNDING * Math.abs(value) ? 0 : sum;
  });
}

/** The next share to try between two. Their exponents are bisected first, since the answer may be of any size. */
function nextShare(low: number, high: number): number {
  if (high === Infinity) return Math.min(2 * low * low, Number.MAX_VALUE);
  if (low === 0) return Math.max((high * high) / 2, Number.MIN_VALUE);
  return high > 4 * low ? Math.sqrt(low) * Math.sqrt(high) : low + (high - low) / 2;
}

/**
 * Moves the linear predictor along `change` to near the likelihood's peak on that line. It goes by the sign of the
 * slope, since the gain from a far row is smaller than the rounding of the likelihood itself.
 */
export function searchLine(
  family: Family,
  response: Float64Array,
  eta: Float64Array,
  change: Float64Array,
): Float64Array {
  const isRising = (place: Float64Array): boolean =>
    change.reduce((slope, delta, i) => (delta ? slope + delta * family.residual(response[i], place[i]) : slope), 0) > 0;
  let [low, high] = [0, Infinity];
  let [below, above] = [eta, eta];
  for (let share = 1; low < share && share < high; share = nextShare(low, high)) {
    const place = moved(eta, change, share);
    if (share === 1 && areNear(eta, place)) return place;
    if (isRising(place)) [low, below] = [share, place];
    else [high, above] = [share, place];
    if (high < Infinity && areNear(below, above)) return below;
  }
  return high < Infinity && above.every(Number.isFinite) ? above : below;
}
