import type { Grid } from "../../cells/cell";
import { FLAG, ifRange, LEVEL, readOption } from "../../cells/options";
import { fittingCost } from "../../core/regression/least-squares";
import { fitReport } from "../fit-report";
import { readModel } from "../model";
import { plan, type Plan } from "../plan";
import { DEFAULT_SETTINGS } from "../settings";

/**
 * Fits a linear regression by least squares, with standard errors, tests and confidence intervals.
 * @remarks A text column is a category: each level is compared with the alphabetically first. A predictor that is a
 * combination of earlier ones is #N/A and named in a note, and the rest are fitted. `sigma` divides the sum of squared
 * residuals by `df`, and `sigma mle` by `n`. Without an intercept `r2` is uncentred.
 * @example =LINFIT(F1:F345, E1:E345)
 * @customfunction LINFIT
 * @param y The response: one column of numbers.
 * @param x The predictors, on the same rows: columns of numbers or of labels.
 * @param [intercept] FALSE to fit through the origin. Default TRUE.
 * @param [level] The confidence level, such as 0.9 or 90. Default 0.95.
 */
export function linFit(y: unknown[][], x: unknown[][], intercept?: unknown[][], level?: unknown[][]): Grid | Plan {
  const withIntercept = readOption("intercept", intercept, FLAG, (argument) => {
    const meantLevel = LEVEL.parse(argument[0][0]);
    return (
      ifRange("=LINFIT(y, HSTACK(x1, x2))")(argument) ?? (meantLevel ? `=LINFIT(y, x, , ${meantLevel})` : undefined)
    );
  });
  const confidence = readOption("level", level, LEVEL) ?? DEFAULT_SETTINGS.level;
  const model = readModel(y, x, withIntercept ?? true);
  const cost = fittingCost(model.sample.n, model.terms.length);
  return plan("summariseModel", { design: model.design, level: confidence }, { cost }, (summary) =>
    fitReport(model, summary, confidence),
  );
}
