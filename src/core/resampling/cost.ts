// Estimates in operations of about a nanosecond. They decide where work runs and what is refused, never a digit.
import { fittingCost, termCount } from "../regression/design";
import type { Problem } from "./bootstrap";

/** Sorting or ranking one value. */
export const SORTING_COST = 150;
/** Gathering one value and centring it in extended precision. */
export const CENTRING_COST = 20;
/** Starting a replicate's stream and finishing its statistic. */
const REPLICATE_OVERHEAD = 200;
/** Beyond this many rows, random reads miss the processor's cache. */
const CACHED_ROWS = 100_000;

/** Reading one value at a random place among n. */
function readingCost(n: number): number {
  return n > 4 * CACHED_ROWS ? 12 : n > CACHED_ROWS ? 5 : 1.5;
}

export function preparationCost(problem: Problem): number {
  if (problem.kind === "difference") return preparationCost(problem.first) + preparationCost(problem.second);
  if (problem.kind !== "model") return 3 * problem.columns[0].length * problem.columns.length * SORTING_COST;
  const n = problem.design.response.length;
  const terms = termCount(problem.design);
  return 2 * fittingCost(n, terms) + (problem.rows?.count ?? 0) * n * (20 + terms);
}

export function replicateCost(problem: Problem, studentized: boolean): number {
  if (problem.kind === "difference") {
    return replicateCost(problem.first, studentized) + replicateCost(problem.second, studentized);
  }
  if (problem.kind !== "model") {
    const n = problem.columns[0].length;
    // An order statistic reads a rank, counts it, and then goes through the counts.
    const reads = problem.columns.length * (problem.kind === "order" ? 2 : 1);
    return REPLICATE_OVERHEAD * problem.columns.length + n * (2 + readingCost(n) * reads);
  }
  const n = problem.design.response.length;
  const terms = termCount(problem.design);
  const isPairs = problem.scheme === "pairs";
  const finishing =
    REPLICATE_OVERHEAD + (problem.rows?.count ?? terms) * terms * (isPairs && studentized ? terms / 2 : 1);
  if (!isPairs) return finishing + n * (2 + readingCost(n) + terms);
  const perRow = terms <= 2 ? 2 : 4 + terms + 0.2 * terms * terms;
  return finishing + 0.2 * terms * terms * terms + n * (perRow + readingCost(n));
}

export function permutationCost(n: number): number {
  return REPLICATE_OVERHEAD + n * (4 + 2 * readingCost(n));
}

export function simulationCost(n: number, terms: number): number {
  return REPLICATE_OVERHEAD + n * (6 + terms);
}
