import { dot, gathered } from "../linalg/vector";
import { fitLeastSquares, leverages, standardErrors, type Design, type Fit } from "../regression/least-squares";
import type { Scheme } from "./choices";
import { allRowsBut, CANCELLATION, type Original } from "./sampler";

/** A resample whose residuals keep less than this share of their squares is fitted exactly, or as good as. */
export const EXACT_FIT = 1e-9;

/** A fit to resample. Its design holds the kept terms only. */
export interface ModelData {
  kind: "model";
  scheme: Scheme;
  design: Design;
  fit: Fit;
}

export function prepareModel(design: Design, scheme: Scheme): ModelData {
  const fit = fitLeastSquares(design);
  const predictors = design.predictors.filter((_, j) => fit.kept.includes(j + Number(design.intercept)));
  return { kind: "model", scheme, design: { ...design, predictors }, fit };
}

export function modelOriginals({ fit }: ModelData): Original[] {
  const errors = standardErrors(fit);
  return Array.from(fit.coefficients, (estimate, j) => ({ estimate, standardError: errors[j] }));
}

/** The full fit to some rows, for where a short cut would lose digits. Undefined if they do not determine every term. */
export function refit({ design, fit }: ModelData, rows: Int32Array): Fit | undefined {
  // The usual cause, a level or value that was not drawn, shows without fitting.
  const isIdle = (column: Float64Array): boolean => {
    const baseline = design.intercept ? column[rows[0]] : 0;
    return rows.every((row) => column[row] === baseline);
  };
  if (design.predictors.some(isIdle)) return undefined;
  const refitted = fitLeastSquares({
    response: gathered(design.response, rows),
    predictors: design.predictors.map((column) => gathered(column, rows)),
    intercept: design.intercept,
  });
  return refitted.kept.length === fit.kept.length ? refitted : undefined;
}

/**
 * For each term, how far leaving out each row moves its coefficient: -(X'X)⁻¹ x e / (1 - h), with no refitting
 * unless h is all but 1. NaN for a row without which the model cannot be fitted.
 */
export function modelJackknife(data: ModelData): Float64Array[] {
  const { q, loadings, units, residuals, coefficients } = data.fit;
  const n = residuals.length;
  const shifts = loadings.map(() => new Float64Array(n));
  const coordinates = new Float64Array(q.length);
  leverages(data.fit).forEach((leverage, row) => {
    if (1 - leverage < CANCELLATION) {
      const without = refit(data, allRowsBut(row, n));
      shifts.forEach((shift, j) => (shift[row] = without ? without.coefficients[j] - coefficients[j] : NaN));
      return;
    }
    for (let k = 0; k < q.length; k++) coordinates[k] = (-q[k][row] * residuals[row]) / (1 - leverage);
    for (let j = 0; j < q.length; j++) shifts[j][row] = dot(loadings[j], coordinates) * units[j];
  });
  return shifts;
}
