import { centreInPlace } from "../linalg/centre";
import { dot, norm } from "../linalg/vector";
import { leverages, type Fit } from "../regression/least-squares";
import { EXACT_FIT, type ModelData } from "./fitted-model";
import type { Sampler } from "./sampler";

/** A leverage this close to 1 is 1: the fit passes through the row, and its residual tells nothing of the noise. */
const FULL_LEVERAGE = 1e-12;

/** The residuals over √(1 - h), which gives them all the variance of the errors. NaN at a leverage of 1. */
export function modifiedResiduals(fit: Fit): Float64Array {
  return leverages(fit).map((h, row) => (1 - h < FULL_LEVERAGE ? NaN : fit.residuals[row] / Math.sqrt(1 - h)));
}

function drawInto(noise: Float64Array, pool: Float64Array, picks: Int32Array): void {
  for (let i = 0; i < noise.length; i++) noise[i] = pool[picks[i]];
}

/**
 * Keeps the predictors and adds new noise to the fitted values: centred residuals drawn with replacement, or for the
 * wild scheme each row's own with a random sign (Davison and Hinkley, 1997, section 6.2). Q'noise is the whole refit.
 */
export function residualSampler({ fit, scheme }: ModelData): Sampler {
  const { q, coefficients, loadings, units, df } = fit;
  const pool = modifiedResiduals(fit).filter((residual) => !Number.isNaN(residual));
  if (scheme === "residual") centreInPlace(pool);
  const noise = new Float64Array(fit.residuals.length);
  const picks = new Int32Array(noise.length);
  const coordinates = new Float64Array(q.length);
  return (random, { values, standardErrors }) => {
    if (scheme === "wild") {
      random.drawSigns(pool, noise);
    } else {
      random.drawIndices(picks, pool.length);
      drawInto(noise, pool, picks);
    }
    for (let k = 0; k < q.length; k++) coordinates[k] = dot(q[k], noise);
    for (let j = 0; j < q.length; j++) values[j] = coefficients[j] + dot(loadings[j], coordinates) * units[j];
    if (!standardErrors) return;
    const squares = dot(noise, noise);
    const sse = squares - dot(coordinates, coordinates);
    const sigma = sse > EXACT_FIT * squares ? Math.sqrt(sse / df) : 0;
    for (let j = 0; j < q.length; j++) standardErrors[j] = sigma * norm(loadings[j]) * units[j];
  };
}
