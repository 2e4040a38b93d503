import ln from "@stdlib/math-base-special-ln";
import { fisherUpperTail } from "../distributions/fisher";
import { studentCritical, studentTwoSided } from "../distributions/student";
import { fitLeastSquares, standardErrors, type Design } from "./least-squares";

export interface CoefficientInference {
  estimate: number;
  standardError: number;
  t: number;
  p: number;
  lower: number;
  upper: number;
}

/** Values that the data leave undefined are NaN or infinite. */
export interface ModelSummary {
  kept: number[];
  /** One for each kept term. */
  coefficients: CoefficientInference[];
  /** Whether the residuals are all 0. */
  exact: boolean;
  r2: number;
  adjustedR2: number;
  sigma: number;
  sigmaMle: number;
  sse: number;
  df: number;
  f: number;
  fP: number;
  logLikelihood: number;
  aic: number;
  bic: number;
}

/** What R's summary.lm, confint, logLik, AIC and BIC give. */
export function summariseModel({ design, level }: { design: Design; level: number }): ModelSummary {
  const fit = fitLeastSquares(design);
  const { kept, sse, explained, df, scale } = fit;
  const n = design.response.length;
  const exact = sse === 0;
  const errors = standardErrors(fit);
  const critical = studentCritical(level, df);
  const coefficients = Array.from(fit.coefficients, (estimate, j) => {
    const standardError = errors[j];
    const t = exact ? NaN : estimate / standardError;
    const margin = critical * standardError;
    return {
      estimate,
      standardError,
      t,
      p: studentTwoSided(t, df),
      lower: estimate - margin,
      upper: estimate + margin,
    };
  });
  const modelDf = kept.length - Number(design.intercept);
  const f = exact ? NaN : explained / modelDf / (sse / df);
  const logLikelihood = -0.5 * n * (ln((2 * Math.PI * sse) / n) + 2 * ln(scale) + 1);
  const parameters = kept.length + 1;
  return {
    kept,
    coefficients,
    exact,
    r2: explained / (explained + sse),
    adjustedR2: 1 - ((sse / (explained + sse)) * (df + modelDf)) / df,
    sigma: Math.sqrt(sse / df) * scale,
    sigmaMle: Math.sqrt(sse / n) * scale,
    sse: sse * scale * scale,
    df,
    f,
    fP: fisherUpperTail(f, modelDf, df),
    logLikelihood,
    aic: 2 * parameters - 2 * logLikelihood,
    bic: ln(n) * parameters - 2 * logLikelihood,
  };
}
