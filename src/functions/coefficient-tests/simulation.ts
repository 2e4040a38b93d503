import type { Grid } from "../../cells/cell";
import type { StudentEstimate } from "../../core/distributions/student";
import { simulationCost } from "../../core/resampling/cost";
import type { Simulation } from "../../core/resampling/models/simulation";
import { testableTerm } from "../expressions/design/conditions";
import { modelFooter, type Model } from "../expressions/design/read-model";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { checkWork } from "../framework/work-limit";

export interface Simulated {
  /** The coefficient in the real data. */
  observed: StudentEstimate;
  /** How far each simulated data set's estimate lands from the value that it was drawn with. */
  misses: Float64Array;
  standardErrors: Float64Array;
  /** Each data set's t statistic: its estimate's distance from the true value, over its standard error. */
  t: Float64Array;
  footer: ReturnType<typeof modelFooter> & { term: string; "sigma mle": number };
  notes: string[];
}

/** Plans `count` new responses from the fitted model, each refitted, and follows coefficient j through them. */
export function planSimulation(
  model: Model,
  j: number,
  { count, noun, seed }: { count: number; noun: string; seed: number },
  finish: (simulated: Simulated) => Grid,
): Plan {
  const costEach = simulationCost(model.sample.n, model.terms.length);
  checkWork(count, noun, costEach, model.cost);
  return plan("prepareSimulation", { design: model.design, term: j }, model, (simulation) => {
    testableTerm(model.terms, j, simulation);
    const { original, data } = simulation.of as Required<Simulation>["of"];
    return plan(
      "drawReplicates",
      { seed, terms: 1, studentized: true, data },
      { count, cost: count * costEach },
      (pairs) => {
        const column = (offset: number): Float64Array => new Float64Array(count).map((_, k) => pairs[2 * k + offset]);
        const [misses, standardErrors] = [column(0), column(1)];
        return finish({
          observed: { ...original, df: simulation.df },
          misses,
          standardErrors,
          t: misses.map((miss, k) => miss / standardErrors[k]),
          footer: { ...modelFooter(model), term: model.terms[j], "sigma mle": simulation.sigma },
          notes: model.sample.notes,
        });
      },
    );
  });
}
