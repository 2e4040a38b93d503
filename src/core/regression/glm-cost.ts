import { fittingCost } from "./design";
import { MAX_STEPS } from "./glm/fit";

/** The cost to allow for `fitGlm`. Most fits take about eight steps, but one with separation takes them all. */
export function slowestGlmCost(n: number, terms: number): number {
  return MAX_STEPS * (fittingCost(n, terms) / 4 + 300 * n);
}
