// The whole sample's score as Taylor's series in the coordinates. Once its coefficients are summed over the rows, the
// score near the estimate costs the same however many rows there are.
import { FAMILIES } from "../../../regression/glm/families";
import type { Whitened } from "./generalised-whitened";

/**
 * The degrees of the log likelihood that are on offer. Up to the next, no derivative of the mean exceeds the weight.
 */
export const SERIES_DEGREES = [3, 4, 5];
/** The share of a step that the terms left out may come to, at worst. They are usually a hundred times smaller. */
const TRUNCATION = 1e-7;

/** Whether a series of this degree holds over a step that moves no linear predictor further than `move`. */
export function seriesHolds(degree: number, move: number): boolean {
  let bound = 1;
  for (let k = 1; k < degree; k++) bound *= move / k;
  return bound <= TRUNCATION;
}

/** How many products of up to `degree` factors so many coordinates have. */
export function seriesLength(degree: number, size: number): number {
  let count = 1;
  for (let k = 1; k <= degree; k++) count = (count * (size + k)) / k;
  return count;
}

/** The mean of a whitened row at this linear predictor. */
export function meanAt({ isLogistic }: Whitened, eta: number): number {
  return FAMILIES[isLogistic ? "binomial" : "poisson"].mean(eta);
}

/** The derivatives of a row's log likelihood in its linear predictor, at the estimate, from the first on. */
function derivatives(model: Whitened, row: number): number[] {
  const mean = meanAt(model, model.start[row]);
  const residual = model.response[row] - mean;
  if (!model.isLogistic) return [residual, -mean, -mean, -mean, -mean];
  const weight = mean * (1 - mean);
  const skew = weight * (1 - 2 * mean);
  return [residual, -weight, -skew, -weight * (1 - 6 * weight), -skew * (1 - 12 * weight)];
}

/** Gives a function that writes the score at some coordinates, from the log likelihood's series of this degree. */
export function scoreSeries(model: Whitened, degree: number): (at: Float64Array, score: Float64Array) => void {
  const { axes, start } = model;
  const length = seriesLength(degree, axes.length);
  // Each product of coordinates is an earlier one, its parent, times a last factor. Product 0 is empty.
  const [parents, factors, degrees, runs] = Array.from({ length: 4 }, () => new Int32Array(length));
  const [products, coefficients, slopes] = Array.from({ length: 3 }, () => new Float64Array(length));
  const factorials = new Float64Array(length).fill(1);
  for (let parent = 0, next = 1; next < length; parent++) {
    for (let k = factors[parent]; k < axes.length; k++, next++) {
      parents[next] = parent;
      factors[next] = k;
      degrees[next] = degrees[parent] + 1;
      runs[next] = k === factors[parent] ? runs[parent] + 1 : 1;
      factorials[next] = factorials[parent] * runs[next];
    }
  }
  products[0] = 1;
  const multiplyOut = (point: Float64Array): void => {
    for (let m = 1; m < length; m++) products[m] = products[parents[m]] * point[factors[m]];
  };

  const entries = new Float64Array(axes.length);
  for (let row = 0; row < start.length; row++) {
    const ofRow = derivatives(model, row);
    // A far row's products may overflow, and then it has neither pull nor weight.
    if (ofRow[0] === 0 && ofRow[1] === 0) continue;
    for (let k = 0; k < axes.length; k++) entries[k] = axes[k][row];
    multiplyOut(entries);
    for (let m = 1; m < length; m++) coefficients[m] += ofRow[degrees[m] - 1] * products[m];
  }
  for (let m = 1; m < length; m++) coefficients[m] /= factorials[m];

  // The gradient comes by the chain rule, from the last product back to the first.
  return (at, score) => {
    multiplyOut(at);
    slopes.set(coefficients);
    score.fill(0);
    for (let m = length - 1; m > 0; m--) {
      const slope = slopes[m];
      score[factors[m]] += slope * products[parents[m]];
      slopes[parents[m]] += slope * at[factors[m]];
    }
  };
}
