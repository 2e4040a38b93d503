// The endpoints that a sample is too small to give, because they belong to a percentile far out in its tail.
import { counted, grouped } from "../../cells/wording";
import type { Problem, StatisticRecord } from "../../core/resampling/bootstrap/problem";
import { operandsOf, type Arithmetic } from "../../core/resampling/bootstrap/summaries-arithmetic";
import { rowsToBound } from "../../core/resampling/intervals/extreme-quantiles";

/** A quantile on which a term rests. `sign` is 1 if the term rises with it, −1 if it falls, and 0 if that is unknown. */
interface Dependence {
  probability: number;
  n: number;
  sign: number;
}

/** Why each endpoint cannot be given, where it cannot. */
export interface Unbounded {
  lower?: string;
  upper?: string;
}

function dependences(record: StatisticRecord, term: number, sign: number): Dependence[] {
  if (record.kind === "order" && typeof record.statistic === "number") {
    return [{ probability: record.statistic, n: record.columns[0].length, sign }];
  }
  if (record.kind !== "summaries") return [];
  const { summaries, statistics } = record;
  function within(node: Arithmetic, own: number): Dependence[] {
    if (node.kind === "summary") {
      const summary = summaries[node.summary];
      return summary.kind === "order" ? dependences(summary, 0, own) : [];
    }
    const operator = node.kind === "operation" ? node.operator : "+";
    const signs = operator === "+" ? [own, own] : operator === "-" ? [own, -own] : [0, 0];
    return operandsOf(node).flatMap((operand, k) => within(operand, signs[k]));
  }
  return within(statistics[term], sign);
}

export function unboundedEndpoints(problem: Problem, term: number, level: number): Unbounded {
  const unbounded: Unbounded = {};
  for (const { probability, n, sign } of problem.flatMap(({ statistic }, k) =>
    dependences(statistic, term, 1 - 2 * k),
  )) {
    const needed = rowsToBound(probability, level);
    if (n >= needed) continue;
    const name = probability === 0.5 ? "the median" : `percentile ${Number((100 * probability).toPrecision(12))}`;
    const cause =
      `Use at least ${counted(needed, "row")}, or a lower level. Too often ${name} lies beyond all of ${grouped(n)} ` +
      "values, where no resample can reach.";
    const side = sign * (probability - 0.5);
    if (side <= 0) unbounded.lower = cause;
    if (side >= 0) unbounded.upper = cause;
  }
  return unbounded;
}
