// Runs a draw with a statistic: on the statistic's fast path where it has one, and otherwise on the plain path.
import { sequence } from "../../numeric/vector";
import { noiseSampler, residualNoise, wildNoise } from "../models/noise-sampler";
import type { Replicate, Sampler, TermEstimate } from "../sampler";
import { gather, jackknife, leavingOut, replicateOf, type Draw } from "./bootstrap";
import { differenceSampler } from "./difference";
import { createDraw, rowsOfUnits, type Clusters, type FastDraw } from "./draws";
import type { FastPath } from "./fast/fast-path";
import { readyStatistic, type OneSample, type PreparedStatistic, type Problem, type ReadyStatistic } from "./problem";

function store(estimates: TermEstimate[], { values, standardErrors }: Replicate): void {
  estimates.forEach(({ estimate, standardError }, term) => {
    values[term] = estimate;
    if (standardErrors) standardErrors[term] = standardError;
  });
}

/** Writes the statistic of some indices: rows, or clusters. */
type Computer = (indices: Int32Array, replicate: Replicate) => void;

function ofRows({ table, statistic }: ReadyStatistic, fast: FastPath): Computer {
  return (rows, replicate) => {
    if (!fast.compute(rows, replicate)) store(statistic(gather(table, rows)), replicate);
  };
}

function ofClusters(ready: ReadyStatistic, fast: FastPath, units: Int32Array[], rowsOf: Clusters["rowsOf"]): Computer {
  const [fromTotals, fromRows] = [fast.overClusters?.(units), ofRows(ready, fast)];
  return (picks, replicate) => {
    if (!fromTotals?.(picks, replicate)) fromRows(rowsOf(picks), replicate);
  };
}

/** The replicates of any statistic under any draw. */
export function rowSampler(ready: ReadyStatistic, draw: FastDraw): Sampler {
  const { table, statistic, fast } = ready;
  if (!fast) return (random, replicate) => store(replicateOf(table, draw, statistic, random), replicate);
  const { units, clusters } = draw;
  const pick = clusters?.pick ?? draw.borrowRows ?? draw.rows;
  const compute = units && clusters ? ofClusters(ready, fast, units, clusters.rowsOf) : ofRows(ready, fast);
  return (random, replicate) => compute(pick(random), replicate);
}

/** The jackknife of clusters or blocks, each time on the fast path with the others. */
function unitJackknife(ready: ReadyStatistic, fast: FastPath, units: Int32Array[]): Float64Array[] {
  const compute = ofClusters(ready, fast, units, rowsOfUnits(units));
  const terms = fast.originals?.() ?? ready.statistic(ready.table);
  const columns = terms.map(() => new Float64Array(units.length));
  const replicate: Replicate = { number: 0, values: new Float64Array(terms.length), extraCost: 0 };
  const others = sequence(units.length).subarray(1);
  for (let leftOut = 0; leftOut < units.length; leftOut++) {
    if (leftOut > 0) others[leftOut - 1] = leftOut - 1;
    compute(others, replicate);
    columns.forEach((column, term) => (column[leftOut] = replicate.values[term]));
  }
  return columns;
}

/** Each term's jackknife values, in the units' order and up to an added constant, which leaves the acceleration alone. */
export function jackknifeValues(ready: ReadyStatistic, draw: Draw): Float64Array[] {
  const { table, statistic, fast } = ready;
  if (!fast) return jackknife(table, draw, statistic);
  const { units } = draw;
  if (!units) return fast.jackknife((row) => leavingOut(table, statistic, [row]));
  const plainWithout = (unit: number): TermEstimate[] => leavingOut(table, statistic, units[unit]);
  return fast.jackknifeOfUnits?.(units, plainWithout) ?? unitJackknife(ready, fast, units);
}

function oneSampleSampler({ statistic, draw }: OneSample<PreparedStatistic>): Sampler {
  if (statistic.kind !== "model" || statistic.scheme === "pairs") {
    return rowSampler(readyStatistic(statistic), createDraw(draw));
  }
  // The residual and wild schemes keep every row, and draw new errors for them.
  const { fit, targets, scheme } = statistic;
  return noiseSampler(fit.basis.q, targets, scheme === "wild" ? wildNoise(fit) : residualNoise(fit));
}

/** The sampler of a problem's bootstrap replicates. */
export function bootstrapSampler([first, second]: Problem<PreparedStatistic>): Sampler {
  return second ? differenceSampler(oneSampleSampler(first), oneSampleSampler(second)) : oneSampleSampler(first);
}
