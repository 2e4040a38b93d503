import type { Cell, Grid } from "../../cells/cell";
import { listed } from "../../cells/wording";
import type { Alternative } from "../../core/distributions/student";
import { monteCarloError, pValues } from "../../core/hypothesis/p-values";
import { InputError } from "../../core/input-error";
import type { FTest } from "../../core/regression/inference";
import { simulationCost } from "../../core/resampling/cost";
import { degeneracy } from "../expressions/design/conditions";
import { modelFooter, type Model } from "../expressions/design/read-model";
import { isWithin, termLabel } from "../expressions/formula";
import type { Plan } from "../framework/plan";
import type { Settings } from "../framework/settings";
import { checkWork } from "../framework/work-limit";
import { itemReport } from "../group-tests/comparison";
import { plan } from "./kernels";
import { coefficientsOfTerms } from "./tested-terms";

interface JointRequest {
  model: Model;
  /** The coefficients that are set to 0, as indices of the model's terms. */
  tested: number[];
  nullValue: number;
  alternative?: Alternative;
  settings: Settings;
}

interface JointlySimulated {
  observed: FTest;
  /** Each simulated data set's F statistic. */
  f: Float64Array;
  footer: Record<string, Cell>;
  notes: string[];
}

function checkHypothesis({ tested, nullValue, alternative = "two-sided" }: JointRequest): void {
  const subject = `term stands for ${tested.length} coefficients`;
  if (nullValue !== 0)
    throw new InputError(
      `Omit null, or name one coefficient: ${subject}, and together they are tested only against 0.`,
    );
  if (alternative !== "two-sided")
    throw new InputError(`Omit alternative, or name one coefficient: ${subject}, and their f has no direction.`);
}

/** A note where an interaction stays in the model while a part of it is set to 0, which changes what that part means. */
function interactionNotes({ model, tested }: JointRequest): string[] {
  const { terms } = model.formula;
  const isTested = coefficientsOfTerms(model).map((own) => own.some((j) => tested.includes(j)));
  const staying = terms.filter(
    (whole, t) => !isTested[t] && terms.some((part, u) => isTested[u] && isWithin(part, whole)),
  );
  if (staying.length === 0) return [];
  return [
    `The model keeps ${listed(staying.map(termLabel), "and", 4)}, so the test holds only where its other variables ` +
      "are 0 or at their baselines. Add it to term for a test of the whole effect.",
  ];
}

/** Plans new responses from the fitted model with several coefficients set to 0, and the F statistic of each refit. */
export function planJointSimulation(request: JointRequest, finish: (simulated: JointlySimulated) => Grid): Plan {
  checkHypothesis(request);
  const { model, tested, settings } = request;
  const { resamples: count, seed } = settings;
  const costEach = simulationCost(model.sample.n, model.terms.length);
  checkWork(count, "resample", costEach, model.cost);
  const named = (terms: number[]): string =>
    listed(
      terms.map((j) => model.terms[j]),
      "and",
      6,
    );
  return plan("prepareJointSimulation", { design: model.design, terms: tested }, model, (simulation) => {
    const { data, kept, df, sigma } = simulation;
    const idle = tested.filter((j) => !kept.includes(j));
    const redundancy = `constant or a combination of other terms: ${named(idle)}.`;
    if (data.testedAxes === 0) throw new InputError(`Test other terms. Each of these is ${redundancy}`);
    const cause = degeneracy(simulation);
    if (cause) throw new InputError(cause);
    const footer = {
      ...modelFooter(model),
      term: named(tested),
      "sigma mle": sigma,
      df: data.testedAxes,
      "residual df": df,
      resamples: count,
      seed,
    };
    const notes = [
      ...model.sample.notes,
      ...(idle.length > 0 ? [`Not counted in df, as ${redundancy}`] : []),
      ...interactionNotes(request),
    ];
    return plan(
      "drawReplicates",
      { seed, terms: 1, studentized: false, data },
      { count, cost: count * costEach },
      (f) => finish({ observed: simulation, f, footer, notes }),
    );
  });
}

export function jointReport({ observed, f, footer, notes }: JointlySimulated): Grid {
  const p = pValues(f, observed.f, 0, false).greater;
  return itemReport(
    { f: observed.f, p, "classical p": observed.p, "mc error": monteCarloError(p, f.length) },
    footer,
    notes,
  );
}
