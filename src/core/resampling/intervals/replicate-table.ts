import { RandomStream } from "../../random/stream";
import type { Method } from "../choices";
import type { TermEstimate } from "../sampler";
import { interval, type Interval } from "./intervals";

/** Replicates one after another, `width` numbers each. */
export interface ReplicateTable {
  replicates: Float64Array;
  width: number;
}

/** How many resamples could not be fitted. */
export function countFailed({ replicates, width }: ReplicateTable): number {
  let failed = 0;
  for (let at = 0; at < replicates.length; at += width) if (Number.isNaN(replicates[at])) failed++;
  return failed;
}

/** One column, over the replicates that did not fail. */
function usableColumn({ replicates, width }: ReplicateTable, column: number): Float64Array {
  const values = new Float64Array(replicates.length / width);
  let count = 0;
  for (let at = 0; at < replicates.length; at += width) {
    if (!Number.isNaN(replicates[at])) values[count++] = replicates[at + column];
  }
  return values.subarray(0, count);
}

export interface IntervalRequest {
  method: Method;
  level: number;
  originals: TermEstimate[];
  accelerations: number[];
  /** How many rows, clusters or blocks a resample draws. */
  units: number;
  table: ReplicateTable;
}

/** An interval for each term. An undefined acceleration counts as 0. */
export function bootstrapIntervals(request: IntervalRequest): Interval[] {
  const { method, level, originals, accelerations, units, table } = request;
  return originals.map((original, j) => {
    const values = usableColumn(table, j);
    const standardErrors = method === "studentized" ? usableColumn(table, originals.length + j) : new Float64Array();
    return interval({ ...original, values, standardErrors, acceleration: accelerations[j] || 0, units }, method, level);
  });
}

/**
 * Percentile intervals for one new response at each row: the replicate's mean there plus an error drawn from the
 * pool. The error comes from a second substream of the replicate's stream, so it is independent of the resample.
 */
export function predictionIntervals(request: IntervalRequest & { seed: number; errorPool: Float64Array }): Interval[] {
  const { seed, errorPool, table, originals } = request;
  const random = new RandomStream(seed);
  const [replicates, pick] = [table.replicates.slice(), new Int32Array(1)];
  for (let k = 0; k * table.width < replicates.length; k++) {
    random.startReplicate(k, 1);
    const error = errorPool[random.drawIndices(pick, errorPool.length)[0]];
    for (let j = 0; j < originals.length; j++) replicates[k * table.width + j] += error;
  }
  return bootstrapIntervals({ ...request, method: "percentile", table: { ...table, replicates } });
}
