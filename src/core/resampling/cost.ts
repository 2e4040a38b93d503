// Estimates in operations of about a nanosecond. They decide where work runs and what is refused, never a digit.
import { fittingCost } from "../regression/least-squares";
import type { Problem } from "./bootstrap";

/** Sorting or ranking one value. */
export const SORTING_COST = 150;
/** Starting a replicate's stream and finishing its statistic. */
const REPLICATE_OVERHEAD = 200;
/** Beyond this many rows, random reads miss the processor's cache. */
const CACHED_ROWS = 100_000;

export function problemSize(problem: Problem): { n: number; terms: number } {
  if (problem.kind !== "model") {
    return { n: problem.columns[0].length, terms: problem.kind === "correlation" ? 1 : problem.columns.length };
  }
  const { response, predictors, intercept } = problem.design;
  return { n: response.length, terms: predictors.length + Number(intercept) };
}

export function preparationCost(problem: Problem): number {
  const { n, terms } = problemSize(problem);
  return problem.kind === "model" ? 2 * fittingCost(n, terms) : 3 * n * terms * SORTING_COST;
}

export function replicateCost(problem: Problem, studentized: boolean): number {
  const { n, terms } = problemSize(problem);
  const read = n > CACHED_ROWS ? 6 : 1.5;
  if (problem.kind !== "model") return REPLICATE_OVERHEAD * terms + n * (2 + read * terms);
  const solving =
    REPLICATE_OVERHEAD + terms * terms * (problem.scheme === "pairs" ? terms * (studentized ? 0.7 : 0.2) : 1);
  if (problem.scheme !== "pairs") return solving + n * (2 + read + terms);
  return solving + n * (terms <= 2 ? 2 + read : 4 + read + terms + 0.2 * terms * terms);
}
