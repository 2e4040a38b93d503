import { notAvailable, type Cell, type Grid } from "../cells/cell";
import { report } from "../cells/layout";
import type { ModelSummary } from "../core/regression/inference";
import { redundancyNotes, redundantTerm, type Model } from "./model";

const HEADER = ["term", "estimate", "std error", "t", "p", "lower", "upper"];

/** Why the errors cannot be estimated or tested, if they cannot. */
function degeneracy({ df, exact, r2 }: ModelSummary): string | undefined {
  if (df === 0) return "There are no residual degrees of freedom: add rows or remove predictors.";
  if (Number.isNaN(r2)) return "The response is constant, so there is nothing to explain.";
  return exact ? "The fit is perfect, so there is no scatter to test against." : undefined;
}

export function fitReport({ terms, text, sample, design }: Model, summary: ModelSummary, level: number): Grid {
  const cause = degeneracy(summary);
  const defined = (value: number, reason = cause): Cell =>
    Number.isFinite(value) || reason === undefined ? value : notAvailable(reason);
  const noPredictor = cause ?? "No predictor is left to test.";
  const rows = terms.map((term, j) => {
    const position = summary.kept.indexOf(j);
    if (position < 0) return [term, ...HEADER.slice(1).map(() => redundantTerm(term))];
    const { estimate, standardError, t, p, lower, upper } = summary.coefficients[position];
    return [term, estimate, ...[standardError, t, p, lower, upper].map((value) => defined(value))];
  });
  const footer = {
    model: text,
    n: sample.n,
    skipped: sample.skipped,
    r2: defined(summary.r2),
    "adjusted r2": defined(summary.adjustedR2),
    sigma: defined(summary.sigma),
    "sigma mle": summary.sigmaMle,
    sse: summary.sse,
    df: summary.df,
    f: defined(summary.f, noPredictor),
    "f p": defined(summary.fP, noPredictor),
    "log likelihood": defined(summary.logLikelihood),
    aic: defined(summary.aic),
    bic: defined(summary.bic),
    level,
  };
  const notes = [
    ...(cause ? [cause] : []),
    ...redundancyNotes(terms, summary.kept),
    ...(design.intercept ? [] : ["Without an intercept r2 is uncentred: do not compare it with a usual r2."]),
  ];
  return report({ header: HEADER, rows, footer, notes });
}
