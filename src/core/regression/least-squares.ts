import { centreInPlace } from "../linalg/centre";
import { accurateCombination, accurateDot } from "../linalg/extended";
import { decomposeQr, inColumns, projectOut, roundingOf, scaledColumn, type Qr, type ScaledColumn } from "../linalg/qr";
import { addMultiple, dot, norm } from "../linalg/vector";

/** The noise of extended arithmetic, relative to the size of the terms. A coefficient below it is exactly 0. */
const EXTENDED_NOISE = 1e-30;

export interface Design {
  response: Float64Array;
  predictors: Float64Array[];
  intercept: boolean;
}

/**
 * A least-squares fit. Residuals and sums of squares are in units of `scale`, so that they are safe at any size.
 * Arrays with an entry per term cover the kept terms only.
 */
export interface Fit {
  /** The terms, counting the intercept, that are no combination of earlier ones. */
  kept: number[];
  coefficients: Float64Array;
  /** An orthonormal basis of the kept terms' span. */
  q: Float64Array[];
  /** Adding q[k] to the response adds units[j] * loadings[j][k] to coefficient j. These are the rows of R⁻¹. */
  loadings: Float64Array[];
  units: Float64Array;
  scale: number;
  /** All 0 where the fit is exact within the cells' rounding. */
  residuals: Float64Array;
  sse: number;
  /** The sum of squares that the predictors account for, about the mean if there is an intercept. */
  explained: number;
  df: number;
}

/**
 * One step of Björck's (1967) refinement of the coefficients and the residuals together, in place. With both of
 * its defects formed in extended precision and an accurate Q and R⁻¹, one step reaches the last digit.
 */
function refine(qr: Qr, terms: ScaledColumn[], y: Float64Array, beta: Float64Array, residuals: Float64Array): void {
  const columns = terms.map(({ values }) => values);
  const misfit = accurateCombination([y, residuals, ...columns], [1, -1, ...beta.map((value) => -value)]);
  const leak = Float64Array.from(columns, (column) => accurateDot(column, residuals));
  const step = projectOut(qr.q, misfit);
  qr.weights.forEach((weights, k) => {
    const leaked = dot(weights, leak);
    step[k] += leaked;
    addMultiple(misfit, -leaked, qr.q[k]);
  });
  addMultiple(beta, 1, inColumns(qr, step));
  addMultiple(residuals, 1, misfit);
}

export function fitLeastSquares({ response, predictors, intercept }: Design): Fit {
  const n = response.length;
  const columns = (intercept ? [new Float64Array(n).fill(1), ...predictors] : predictors).map(scaledColumn);
  const qr = decomposeQr(columns, intercept);
  const terms = qr.kept.map((j) => columns[j]);
  const y = scaledColumn(response);

  const residuals = y.values.slice();
  const mean = intercept ? centreInPlace(residuals).mean : 0;
  const effects = projectOut(qr.q, residuals);
  const beta = inColumns(qr, effects);
  if (intercept) beta[0] += mean;
  refine(qr, terms, y.values, beta, residuals);

  const loadings = terms.map((_, j) => Float64Array.from(qr.weights, (weights, k) => (k < j ? 0 : weights[j])));
  const units = Float64Array.from(terms, ({ scale }) => y.scale / scale);
  const noise = EXTENDED_NOISE * terms.reduce((size, { length }, j) => size + Math.abs(beta[j]) * length, y.length);
  if (norm(residuals) <= y.rounding + roundingOf(terms, beta)) residuals.fill(0);
  const ofPredictors = effects.subarray(Number(intercept));
  return {
    kept: qr.kept,
    coefficients: beta.map((value, j) => (Math.abs(value) <= noise * norm(loadings[j]) ? 0 : value * units[j])),
    q: qr.q,
    loadings,
    units,
    scale: y.scale,
    residuals,
    sse: accurateDot(residuals, residuals),
    explained: norm(ofPredictors) <= y.rounding && !residuals.some(Boolean) ? 0 : dot(ofPredictors, ofPredictors),
    df: n - terms.length,
  };
}

/** The classical standard errors of the kept coefficients. */
export function standardErrors({ loadings, units, sse, df }: Fit): Float64Array {
  return units.map((unit, j) => Math.sqrt(sse / df) * norm(loadings[j]) * unit);
}

/** The diagonal of the hat matrix. */
export function leverages({ q, residuals }: Fit): Float64Array {
  const hat = new Float64Array(residuals.length);
  for (const axis of q) for (let i = 0; i < hat.length; i++) hat[i] += axis[i] * axis[i];
  return hat;
}

/** Operations to fit n rows, allowing for columns that need the extended pass. */
export function fittingCost(n: number, terms: number): number {
  return n * (terms + 1) * (40 + 3 * terms);
}
