import { projectOut } from "../../linalg/qr";
import { dot } from "../../numeric/vector";
import { modelColumns, ownRows, type Design } from "../../regression/design";
import { fTest, type FTest } from "../../regression/inference";
import { conditionOf, fitLeastSquares, type Estimates, type FitCondition } from "../../regression/least-squares";
import { modelEstimates } from "./fitted-model";
import { noiseSampler } from "./noise-sampler";
import type { Sampler, TermEstimate } from "../sampler";

/** Below this share of the errors' sum of squares, an SSE found by subtraction has lost too many digits. */
const SMALL_SSE = 1e-4;

/** New responses from a fit with normal errors. */
export type SimulationData = OneCoefficient | SeveralCoefficients;

/** A replicate is the F statistic of coefficients that are truly 0. */
interface SeveralCoefficients {
  kind: "simulation";
  q: Float64Array[];
  /** How many of the last axes of `q` belong to those coefficients. */
  testedAxes: number;
}

/** A replicate is how far one coefficient lands from its true value. */
interface OneCoefficient {
  kind: "simulation";
  q: Float64Array[];
  /** The coefficient to follow. Its unit includes the errors' standard deviation, so standard normal errors serve. */
  target: Estimates;
}

export interface Simulation extends FitCondition {
  /** The term's estimate in the real data, and what its sampler needs. Absent if the term is redundant. */
  of?: { original: TermEstimate; data: SimulationData };
  /** The errors' standard deviation, by maximum likelihood. */
  sigma: number;
}

/** Fits the model from which a parametric bootstrap draws, to follow one of its terms. */
export function prepareSimulation({ design, term }: { design: Design; term: number }): Simulation {
  const fit = fitLeastSquares(design);
  const { coefficients, basis } = fit;
  const sigma = Math.sqrt(fit.sse / fit.residuals.length);
  const simulation = { ...conditionOf(fit), sigma: sigma * fit.scale };
  const j = basis.kept.indexOf(term);
  if (j < 0) return simulation;
  const target = {
    values: Float64Array.of(0),
    loadings: [coefficients.loadings[j]],
    units: Float64Array.of(sigma * coefficients.units[j]),
  };
  const original = modelEstimates({ fit, targets: coefficients })[j];
  return { ...simulation, of: { original, data: { kind: "simulation", q: basis.q, target } } };
}

export interface JointSimulation extends FitCondition, FTest, Pick<Simulation, "sigma"> {
  data: SeveralCoefficients;
}

/**
 * The F test that several terms are all 0, as R's anova gives it for the models without and with them, and what its
 * sampler needs. The terms are fitted last, so that their own axes carry all that they add.
 */
export function prepareJointSimulation({ design, terms }: { design: Design; terms: number[] }): JointSimulation {
  const columns = modelColumns(ownRows(design), design.intercept);
  const others = [...columns.keys()].filter((j) => !terms.includes(j));
  const intercept = design.intercept && others[0] === 0;
  const sequence = [...others, ...terms];
  const predictors = sequence.slice(Number(intercept)).map((j) => columns[j]);
  const fit = fitLeastSquares({ response: design.response, predictors, intercept });
  const { kept, q } = fit.basis;
  const effects = fit.effects.filter((_, k) => kept[k] >= others.length);
  return {
    ...conditionOf(fit),
    ...fTest(dot(effects, effects), effects.length, fit),
    kept: kept.map((k) => sequence[k]),
    sigma: Math.sqrt(fit.sse / fit.residuals.length) * fit.scale,
    data: { kind: "simulation", q, testedAxes: effects.length },
  };
}

/** The other terms' true values and the errors' scale cancel out of F, so standard normal errors are the whole response. */
function fSampler({ q, testedAxes }: SeveralCoefficients): Sampler {
  const noise = new Float64Array(q[0].length);
  const df = noise.length - q.length;
  return (random, replicate) => {
    random.drawNormals(noise);
    const squares = dot(noise, noise);
    let sse = squares;
    let tested = 0;
    for (let k = 0; k < q.length; k++) {
      const effect = dot(q[k], noise);
      sse -= effect * effect;
      if (k >= q.length - testedAxes) tested += effect * effect;
    }
    if (sse < SMALL_SSE * squares) {
      projectOut(q, noise);
      sse = dot(noise, noise);
    }
    replicate.values[0] = tested / testedAxes / (sse / df);
  };
}

/** The sampler of a parametric bootstrap: it gives the fitted values new normal errors, and refits. */
export function simulationSampler(data: SimulationData): Sampler {
  if ("testedAxes" in data) return fSampler(data);
  return noiseSampler(data.q, data.target, (random, out) => random.drawNormals(out));
}
