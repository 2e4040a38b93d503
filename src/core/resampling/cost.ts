// Estimates of the cost of resampling, in operations of about a nanosecond. They decide where work runs and what is
// refused, and never change a result.
import { SORTING_COST } from "../numeric/costs";
import { fittingCost, termCount } from "../regression/design";
import { unitCount, type DrawRecord } from "./bootstrap/draws";
import { generalisedFastCost, generalisedJackknifeCost, generalisedPreparingCost } from "./bootstrap/generalised-cost";
import type { OneSample, Problem, StatisticRecord } from "./bootstrap/problem";
import { summariesFastCost, summariesPreparingCost } from "./bootstrap/summaries-cost";

/** Starting a replicate's stream and finishing its statistic. */
const REPLICATE_OVERHEAD = 200;
/** Beyond this many rows, random reads miss the processor's cache. */
const CACHED_ROWS = 100_000;

/** Reading one value at a random place among n. */
function readingCost(n: number): number {
  return n > 4 * CACHED_ROWS ? 12 : n > CACHED_ROWS ? 5 : 1.5;
}

/** The work that a bootstrap does once: sorting or fitting, and the jackknife. */
export function preparationCost(problem: Problem, accelerated: boolean): number {
  return problem.reduce(
    (total, sample) => total + preparingCost(sample.statistic) + (accelerated ? leavingOutCost(sample) : 0),
    0,
  );
}

/** The part of a jackknife that its statistic's preparation does not allow for. */
function leavingOutCost(sample: OneSample): number {
  const { statistic, draw } = sample;
  if (statistic.kind === "generalised") return generalisedJackknifeCost(statistic, unitCount(draw));
  // Clusters and blocks are left out one at a time, each at the cost of a replicate.
  return draw.kind === "rows" ? 0 : unitCount(draw) * sampleCost(sample, false);
}

function preparingCost(record: StatisticRecord): number {
  if (record.kind === "summaries") return summariesPreparingCost(record);
  if (record.kind === "generalised") return generalisedPreparingCost(record);
  if (record.kind !== "model") return 3 * record.columns[0].length * record.columns.length * SORTING_COST;
  const n = record.design.response.length;
  const terms = termCount(record.design);
  return 2 * fittingCost(n, terms) + (record.rows?.count ?? 0) * n * (20 + terms);
}

/** The work of one bootstrap replicate on its fast path. */
export function replicateCost(problem: Problem, studentized: boolean): number {
  return problem.reduce((total, sample) => total + sampleCost(sample, studentized), 0);
}

function sampleCost({ statistic, draw }: OneSample, studentized: boolean): number {
  return computingCost(statistic, studentized) + listingCost(draw);
}

/** Listing the rows of a draw that does not take them straight from the generator. */
function listingCost(draw: DrawRecord): number {
  return draw.kind === "rows" && !draw.strata ? 0 : draw.n * readingCost(draw.n);
}

function computingCost(record: StatisticRecord, studentized: boolean): number {
  if (record.kind === "summaries") {
    return REPLICATE_OVERHEAD + 2 * record.n + summariesFastCost(record, readingCost(record.n));
  }
  if (record.kind === "generalised") {
    const n = record.design.response.length;
    return REPLICATE_OVERHEAD + n * (2 + readingCost(n)) + generalisedFastCost(record, studentized);
  }
  if (record.kind !== "model") {
    const n = record.columns[0].length;
    // An order statistic reads a rank, counts it, and then goes through the counts.
    const reads = record.columns.length * (record.kind === "order" ? 2 : 1);
    return REPLICATE_OVERHEAD * record.columns.length + n * (2 + readingCost(n) * reads);
  }
  const n = record.design.response.length;
  const terms = termCount(record.design);
  const isPairs = record.scheme === "pairs";
  const finishing =
    REPLICATE_OVERHEAD + (record.rows?.count ?? terms) * terms * (isPairs && studentized ? terms / 2 : 1);
  if (!isPairs) return finishing + n * (2 + readingCost(n) + terms);
  const perRow = terms <= 2 ? 2 : 4 + terms + 0.2 * terms * terms;
  return finishing + 0.2 * terms * terms * terms + n * (perRow + readingCost(n));
}

/** The work of one rearrangement of n values. */
export function permutationCost(n: number): number {
  return REPLICATE_OVERHEAD + n * (4 + 2 * readingCost(n));
}

/** The work of drawing and refitting one new response of n rows. */
export function simulationCost(n: number, terms: number): number {
  return REPLICATE_OVERHEAD + n * (6 + terms);
}
