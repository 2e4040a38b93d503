// The one engine behind the bootstrap, permutation tests and simulation.
import { RandomStream } from "../random/stream";
import { correlationSampler, type CorrelationData } from "./correlation-sampler";
import { differenceSampler } from "./difference-sampler";
import type { ModelData } from "./fitted-model";
import { momentSampler, type MomentData } from "./moment-sampler";
import { noiseSampler, residualNoise, wildNoise } from "./noise-sampler";
import { orderSampler, type OrderData } from "./order-sampler";
import { pairsSampler } from "./pairs-sampler";
import { permutationSampler, type PermutationData } from "./permutation";
import type { Replicate, Sampler } from "./sampler";
import { simulationSampler, type SimulationData } from "./simulation";

export type SamplerData =
  | MomentData
  | OrderData
  | CorrelationData
  | ModelData
  | { kind: "difference"; first: SamplerData; second: SamplerData }
  | PermutationData
  | SimulationData
  | { kind: "normals" };

function createSampler(data: SamplerData): Sampler {
  switch (data.kind) {
    case "moment":
      return momentSampler(data);
    case "order":
      return orderSampler(data);
    case "correlation":
      return correlationSampler(data);
    case "model":
      if (data.scheme === "pairs") return pairsSampler(data);
      return noiseSampler(
        data.fit.basis.q,
        data.targets,
        (data.scheme === "wild" ? wildNoise : residualNoise)(data.fit),
      );
    case "difference":
      return differenceSampler(createSampler(data.first), createSampler(data.second));
    case "permutation":
      return permutationSampler(data);
    case "simulation":
      return simulationSampler(data);
    case "normals":
      return (random, { values }) => random.drawNormals(values);
  }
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
    number: start,
    values: row.subarray(0, terms),
    standardErrors: studentized ? row.subarray(terms) : undefined,
  };
  const results = new Float64Array((end - start) * width);
  for (let at = 0; replicate.number < end; replicate.number++) {
    random.startReplicate(replicate.number);
    sample(random, replicate);
    for (let j = 0; j < width; j++) results[at++] = row[j];
  }
  return results;
}
