import { modifiedResiduals } from "../regression/least-squares";
import { acceleration } from "./acceleration";
import * as correlation from "./correlation-sampler";
import { differenceJackknife, differenceOriginal } from "./difference-sampler";
import { modelJackknife, modelOriginals, prepareModel, type ModelProblem } from "./fitted-model";
import * as moment from "./moment-sampler";
import * as order from "./order-sampler";
import type { SamplerData } from "./replicates";
import type { Original } from "./sampler";

/** What to bootstrap, on complete rows. */
export type Problem =
  | { kind: "moment"; moment: moment.Moment; columns: Float64Array[] }
  | { kind: "order"; statistic: order.OrderStatistic; columns: Float64Array[] }
  | { kind: "correlation"; columns: Float64Array[] }
  | { kind: "difference"; first: Problem; second: Problem }
  | ModelProblem;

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

interface Analysis {
  data: SamplerData;
  originals: Original[];
  /** The leave-one-out values of each term. */
  jackknife(): Float64Array[];
}

function analyse(problem: Problem): Analysis {
  switch (problem.kind) {
    case "moment": {
      const data = moment.prepareMoments(problem.columns, problem.moment);
      return {
        data,
        originals: moment.momentOriginals(data),
        jackknife: () => data.columns.map((_, j) => moment.momentJackknife(data, j)),
      };
    }
    case "order": {
      const data = order.prepareOrder(problem.columns, problem.statistic);
      return {
        data,
        originals: order.orderOriginals(data),
        jackknife: () => data.columns.map((_, j) => order.orderJackknife(data, j)),
      };
    }
    case "correlation": {
      const data = correlation.prepareCorrelation(problem.columns);
      return {
        data,
        originals: correlation.correlationOriginals(data),
        jackknife: () => [correlation.correlationJackknife(data)],
      };
    }
    case "difference": {
      const [first, second] = [analyse(problem.first), analyse(problem.second)];
      return {
        data: { kind: "difference", first: first.data, second: second.data },
        originals: [differenceOriginal(first.originals[0], second.originals[0])],
        jackknife: () => [differenceJackknife(first.jackknife()[0], second.jackknife()[0])],
      };
    }
    case "model": {
      const data = prepareModel(problem);
      return { data, originals: modelOriginals(data), jackknife: () => modelJackknife(data) };
    }
  }
}

/** All that is done once, before the replicates: sorting, centring, fitting and the jackknife. */
export function prepareBootstrap({ problem, accelerated }: { problem: Problem; accelerated: boolean }): Prepared {
  const { data, originals, jackknife } = analyse(problem);
  const isWild = data.kind === "model" && data.scheme === "wild";
  const rowWithoutResidual = isWild ? modifiedResiduals(data.fit).findIndex(Number.isNaN) : -1;
  return {
    data,
    originals,
    kept: data.kind === "model" && !data.rows ? data.fit.basis.kept : [...originals.keys()],
    accelerations: accelerated ? jackknife().map(acceleration) : [],
    rowWithoutResidual: rowWithoutResidual < 0 ? undefined : rowWithoutResidual,
  };
}
