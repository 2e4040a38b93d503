// R² on drawn rows without refitting. The response is Q times the effects, plus the residuals. So if L is the Cholesky
// factor of the drawn cross-products of Q and the residuals, L' times (effects, 1) gives the response's coordinates in
// an orthonormal basis for the resample: its effects, and last the square root of its SSE.
import { choleskyInPlace } from "../../../linalg/cholesky";
import { crossMultiplier } from "../../../numeric/cross-products";
import { countInto, sequence } from "../../../numeric/vector";
import { fromCoordinates } from "../../../regression/basis";
import { fittingCost, type Design } from "../../../regression/design";
import { leverages, type Fit } from "../../../regression/least-squares";
import { EXACT_FIT, type Fitted } from "../../models/fitted-model";
import { CANCELLATION } from "./fast-path";
import { fastRegression } from "./regression";
import type { FastPart } from "./summaries-part";

/**
 * Leaving out a row with residual e, leverage h and deviation d takes e² / (1 − h) from the SSE, and d² n / (n − 1) from
 * the total sum of squares, or d² if there is no intercept.
 */
function leavingOutEach(fit: Fit, without: (row: number) => Float64Array): Float64Array {
  const { basis, effects, residuals, sse, explained } = fit;
  const n = residuals.length;
  const fittedValues = fromCoordinates(basis.q, effects, n);
  const weight = basis.intercept ? n / (n - 1) : 1;
  return leverages(fit).map((leverage, row) => {
    const [residual, deviation] = [residuals[row], fittedValues[row] + residuals[row]];
    const total = explained + sse - weight * deviation * deviation;
    if (1 - leverage < CANCELLATION || total < CANCELLATION * (explained + sse)) return without(row)[0];
    return Math.min(1, Math.max(0, 1 - (sse - (residual * residual) / (1 - leverage)) / total));
  });
}

/** The fast path of R², given the design's fit to all its rows. */
export function fastR2(design: Design, whole: Fitted): FastPart {
  const { basis, effects, residuals, sse, explained } = whole.fit;
  const terms = basis.q.length;
  const size = terms + 1;
  const multiply = crossMultiplier([...basis.q, residuals]);
  const [counts, slots] = [new Int32Array(residuals.length), sequence(residuals.length)];
  const [products, floors] = [new Float64Array(size * size), new Float64Array(size)];
  const coefficients = fastRegression(design, whole);
  const probe = { number: 0, values: new Float64Array(terms), extraCost: 0 };

  /** NaN where it would lose digits. */
  function fromProducts(): number {
    const corner = size * size - 1;
    for (let k = 0; k < terms; k++) floors[k] = CANCELLATION * Math.max(1, products[k * size + k]);
    floors[terms] = sse === 0 ? -1 : EXACT_FIT * products[corner];
    if (choleskyInPlace(products, size, floors) < size) return NaN;
    let drawnExplained = 0;
    for (let k = Number(basis.intercept); k < terms; k++) {
      let effect = products[terms * size + k];
      for (let i = k; i < terms; i++) effect += products[i * size + k] * effects[i];
      drawnExplained += effect * effect;
    }
    const total = drawnExplained + products[corner] * products[corner];
    return total > CANCELLATION * (explained + sse) ? drawnExplained / total : NaN;
  }

  return {
    compute(rows, replicate) {
      countInto(counts, rows, slots);
      multiply(products, counts);
      replicate.values[0] = fromProducts();
      if (!Number.isNaN(replicate.values[0])) return true;
      // The coefficients' fast path can tell a missed level without a refit.
      const hasFailed = coefficients.compute(rows, probe) && Number.isNaN(probe.values[0]);
      if (!hasFailed) replicate.extraCost += fittingCost(rows.length, terms);
      return hasFailed;
    },
    jackknife: (without) => [leavingOutEach(whole.fit, without)],
  };
}
