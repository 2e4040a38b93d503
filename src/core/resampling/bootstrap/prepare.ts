import { modifiedResiduals } from "../../regression/least-squares";
import { gathered } from "../../numeric/vector";
import { acceleration, pooledJackknife } from "../intervals/bca";
import type { TermEstimate } from "../sampler";
import { differenceEstimate } from "./difference";
import { createDraw, membersOf } from "./draws";
import { prepareStatistic, readyStatistic, type PreparedStatistic, type Problem } from "./problem";
import { jackknifeValues } from "./samplers";

export interface Prepared {
  problem: Problem<PreparedStatistic>;
  /** What the original sample says of each term that is estimated. */
  originals: TermEstimate[];
  /** The index of each estimated term among all the terms. Redundant predictors are not estimated. */
  kept: number[];
  /** BCa's acceleration for each estimated term, if it was asked for; NaN where it is 0/0. */
  accelerations: number[];
  /** The first row with a leverage of 1, if the scheme needs every row's residual and cannot have it. */
  rowWithoutResidual?: number;
}

/** The terms that a model estimates, where its coefficients are the statistic. */
function keptTerms(statistic: PreparedStatistic): number[] | undefined {
  if (statistic.kind === "generalised") return statistic.kept;
  return statistic.kind === "model" && !statistic.rows ? statistic.fit.basis.kept : undefined;
}

/** All that a bootstrap does once, before its replicates: sorting, centring, fitting and the jackknife. */
export function prepareBootstrap(request: { problem: Problem; accelerated: boolean }): Prepared {
  const samples = request.problem.map(({ statistic, draw }) => ({ statistic: prepareStatistic(statistic), draw }));
  const ready = samples.map(({ statistic }) => readyStatistic(statistic));
  const [first, second] = ready.map(({ table, statistic, fast }) => fast?.originals?.() ?? statistic(table));
  const originals = second ? [differenceEstimate(first[0], second[0])] : first;

  /** Each term's jackknife values. A second sample is subtracted, so its values count against the first's. */
  function jackknives(): Float64Array[] {
    const bySample = samples.map(({ draw: record }, k) => {
      const draw = createDraw(record);
      const strata = draw.strata && membersOf(draw.strata);
      const terms = jackknifeValues(ready[k], draw).map((values) => (k === 0 ? values : values.map((value) => -value)));
      return terms.map((values) => strata?.map((units) => gathered(values, units)) ?? [values]);
    });
    return originals.map((_, term) => {
      const parts = bySample.flatMap((terms) => terms[term]);
      return parts.length === 1 ? parts[0] : pooledJackknife(parts);
    });
  }

  const [{ statistic }] = samples;
  const model = statistic.kind === "model" ? statistic : undefined;
  const rowWithoutResidual = model?.scheme === "wild" ? modifiedResiduals(model.fit).findIndex(Number.isNaN) : -1;
  return {
    problem: samples as Problem<PreparedStatistic>,
    originals,
    kept: keptTerms(statistic) ?? [...originals.keys()],
    accelerations: request.accelerated && originals.length > 0 ? jackknives().map(acceleration) : [],
    rowWithoutResidual: rowWithoutResidual < 0 ? undefined : rowWithoutResidual,
  };
}
