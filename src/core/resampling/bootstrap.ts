import { RandomStream } from "../random/stream";
import type { Design } from "../regression/least-squares";
import { acceleration } from "./acceleration";
import type { Scheme } from "./choices";
import * as correlation from "./correlation-sampler";
import { modelJackknife, modelOriginals, prepareModel, type ModelData } from "./fitted-model";
import * as moment from "./moment-sampler";
import * as order from "./order-sampler";
import { pairsSampler } from "./pairs-sampler";
import { modifiedResiduals, residualSampler } from "./residual-sampler";
import type { Original, Replicate, Sampler } from "./sampler";

/** What to bootstrap, on complete rows. */
export type Problem =
  | { kind: "moment"; moment: moment.Moment; columns: Float64Array[] }
  | { kind: "order"; statistic: order.OrderStatistic; columns: Float64Array[] }
  | { kind: "correlation"; columns: Float64Array[] }
  | { kind: "model"; scheme: Scheme; design: Design };

type SamplerData = moment.MomentData | order.OrderData | correlation.CorrelationData | ModelData;

export interface Prepared {
  data: SamplerData;
  originals: Original[];
  /** For each term that is estimated, its index among all. Redundant predictors are not. */
  kept: number[];
  /** For each of those, if asked for; NaN where it is 0/0. */
  accelerations: number[];
  /** The first row with a leverage of 1, if the scheme needs every row's residual and cannot have it. */
  rowWithoutResidual?: number;
}

/** The sampler's data, the original statistics, and a way to the jackknife values. */
function analyse(problem: Problem): [SamplerData, Original[], () => Float64Array[]] {
  switch (problem.kind) {
    case "moment": {
      const data = moment.prepareMoments(problem.columns, problem.moment);
      return [data, moment.momentOriginals(data), () => data.columns.map((_, j) => moment.momentJackknife(data, j))];
    }
    case "order": {
      const data = order.prepareOrder(problem.columns, problem.statistic);
      return [data, order.orderOriginals(data), () => data.columns.map((_, j) => order.orderJackknife(data, j))];
    }
    case "correlation": {
      const data = correlation.prepareCorrelation(problem.columns);
      return [data, correlation.correlationOriginals(data), () => [correlation.correlationJackknife(data)]];
    }
    case "model": {
      const data = prepareModel(problem.design, problem.scheme);
      return [data, modelOriginals(data), () => modelJackknife(data)];
    }
  }
}

/** All that is done once, before the replicates: sorting, centring, fitting and the jackknife. */
export function prepareBootstrap({ problem, accelerated }: { problem: Problem; accelerated: boolean }): Prepared {
  const [data, originals, jackknife] = analyse(problem);
  const isWild = data.kind === "model" && data.scheme === "wild";
  const rowWithoutResidual = isWild ? modifiedResiduals(data.fit).findIndex(Number.isNaN) : -1;
  return {
    data,
    originals,
    kept: data.kind === "model" ? data.fit.kept : [...originals.keys()],
    accelerations: accelerated ? jackknife().map(acceleration) : [],
    rowWithoutResidual: rowWithoutResidual < 0 ? undefined : rowWithoutResidual,
  };
}

function createSampler(data: SamplerData): Sampler {
  if (data.kind === "moment") return moment.momentSampler(data);
  if (data.kind === "order") return order.orderSampler(data);
  if (data.kind === "correlation") return correlation.correlationSampler(data);
  return data.scheme === "pairs" ? pairsSampler(data) : residualSampler(data);
}

export interface ReplicateRequest {
  seed: number;
  terms: number;
  studentized: boolean;
  data: SamplerData;
}

/** The numbers stored for each replicate: a value per term, then if studentized a standard error per term. */
export function replicateWidth({ terms, studentized }: Pick<ReplicateRequest, "terms" | "studentized">): number {
  return studentized ? 2 * terms : terms;
}

/** Replicates `start` up to `end`, one after another. Each depends on the seed and its own number alone. */
export function drawReplicates(request: ReplicateRequest, start: number, end: number): Float64Array {
  const { seed, terms, studentized, data } = request;
  const width = replicateWidth(request);
  const sample = createSampler(data);
  const random = new RandomStream(seed);
  const row = new Float64Array(width);
  const replicate: Replicate = {
    values: row.subarray(0, terms),
    standardErrors: studentized ? row.subarray(terms) : undefined,
  };
  const results = new Float64Array((end - start) * width);
  for (let k = start, at = 0; k < end; k++) {
    random.startReplicate(k);
    sample(random, replicate);
    for (let j = 0; j < width; j++) results[at++] = row[j];
  }
  return results;
}
