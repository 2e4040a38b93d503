import { solveLower, solveLowerTransposed } from "../linalg/cholesky";
import { accurateMean } from "../linalg/extended";
import { projectOut } from "../linalg/qr";
import { addMultiple, divided, dot, norm } from "../linalg/vector";
import { basisOf, coefficientLoadings, fromCoordinates, rowsInBasis } from "./basis";
import type { Design, NewRows } from "./design";
import { FAMILIES, type FamilyName } from "./families";

export const MAX_STEPS = 100;
const MAX_HALVINGS = 40;
/** Newton's method doubles its digits, so after a step this small the next would change nothing. */
const CONVERGED = 1e-9;
/** In a direction with less than this share of the largest root information, the gradient is lost to rounding. */
const SINGULAR = 3e-7;

export interface GlmRequest {
  design: Design;
  family: FamilyName;
  rows?: NewRows;
}

export interface WaldEstimate {
  estimate: number;
  standardError: number;
}

export interface GlmFit {
  kept: number[];
  /** Of the kept terms. */
  coefficients: WaldEstimate[];
  /** The linear predictor at each new row. */
  predicted: WaldEstimate[];
  deviance: number;
  nullDeviance: number;
  logLikelihood: number;
  /** Pearson's chi-square over its degrees of freedom. */
  dispersion: number;
}

/** The likelihood has no maximum. These terms' coefficients were running off. */
export interface Separation {
  separating: number[];
}

/**
 * The Cholesky factor of Q'WQ, or undefined where that is singular. It comes from orthogonalising √W Q, since forming
 * the product would lose twice the digits when the weights differ widely.
 */
function factorInformation(q: Float64Array[], weights: Float64Array): Float64Array | undefined {
  const size = q.length;
  const roots = weights.map(Math.sqrt);
  const axes: Float64Array[] = q.map((axis) => axis.map((value, i) => value * roots[i]));
  const floor = SINGULAR * Math.max(...axes.map(norm));
  const factor = new Float64Array(size * size);
  for (let k = 0; k < size; k++) {
    factor.set(projectOut(axes.slice(0, k), axes[k]), k * size);
    const length = norm(axes[k]);
    if (!(length > floor)) return undefined;
    factor[k * size + k] = length;
    axes[k] = divided(axes[k], length);
  }
  return factor;
}

function solveInformation(factor: Float64Array, q: Float64Array[], pulls: Float64Array): Float64Array {
  const solution = Float64Array.from(q, (axis) => dot(axis, pulls));
  solveLower(factor, q.length, solution);
  solveLowerTransposed(factor, q.length, solution);
  return solution;
}

function devianceOf({ design, family }: GlmRequest, eta: Float64Array): number {
  const { deviance } = FAMILIES[family];
  return eta.reduce((sum, value, i) => sum + deviance(design.response[i], value), 0);
}

/**
 * Newton's method in the basis, halving any step that raises the deviance. Under separation the steps never shrink,
 * which tells it from a fit whose probabilities are merely extreme. Gives the last step if there is no maximum.
 */
function maximise(
  request: GlmRequest,
  q: Float64Array[],
): { at: Float64Array; factor: Float64Array } | { step: Float64Array } {
  const { response } = request.design;
  const { link, start, variance, residual } = FAMILIES[request.family];
  const etaAt = (coordinates: Float64Array): Float64Array => fromCoordinates(q, coordinates, response.length);
  const guess = response.map((y) => link(start(y)));
  const at = Float64Array.from(q, (axis) => dot(axis, guess));
  let eta = etaAt(at);
  let deviance = devianceOf(request, eta);
  let step: Float64Array = at;
  let converged = false;
  for (let round = 0; round < MAX_STEPS; round++) {
    const factor = factorInformation(
      q,
      eta.map((value) => variance(value)),
    );
    if (!factor) break;
    if (converged) return { at, factor };
    step = solveInformation(
      factor,
      q,
      eta.map((value, i) => residual(response[i], value)),
    );
    const change = etaAt(step);
    converged = change.every((delta, i) => Math.abs(delta) <= CONVERGED * (1 + Math.abs(eta[i])));
    for (let halving = 0, share = 1; halving < MAX_HALVINGS; halving++, share /= 2) {
      const tried = eta.map((value, i) => value + share * change[i]);
      const triedDeviance = devianceOf(request, tried);
      // Near the maximum the gain is smaller than the deviance's own rounding.
      if (!converged && !(triedDeviance <= deviance + 1e-6 * (1 + deviance))) continue;
      addMultiple(at, share, step);
      [eta, deviance] = [tried, triedDeviance];
      break;
    }
  }
  return { step };
}

/** Maximum likelihood for a generalised linear model. */
export function fitGlm(request: GlmRequest): GlmFit | Separation {
  const { design, rows } = request;
  const { response } = design;
  const family = FAMILIES[request.family];
  const { basis, terms } = basisOf(design);
  const loadings = coefficientLoadings(basis);
  const found = maximise(request, basis.q);
  if ("step" in found) {
    const drifts = loadings.map((row) => Math.abs(dot(row, found.step)) / norm(row));
    return { separating: basis.kept.filter((_, j) => drifts[j] > 0.01 * Math.max(...drifts)) };
  }
  const wald = (row: Float64Array, unit = 1): WaldEstimate => {
    const whitened = row.slice();
    solveLower(found.factor, row.length, whitened);
    return { estimate: dot(row, found.at) * unit, standardError: norm(whitened) * unit };
  };
  const eta = fromCoordinates(basis.q, found.at, response.length);
  const deviance = devianceOf(request, eta);
  const nullEta = design.intercept ? family.link(accurateMean(response).mean) : 0;
  const pearson = eta.map((value, i) => family.residual(response[i], value) / Math.sqrt(family.variance(value)));
  return {
    kept: basis.kept,
    coefficients: loadings.map((row, j) => wald(row, 1 / terms[j].scale)),
    predicted: rows ? rowsInBasis(basis, rows).map((row) => wald(row)) : [],
    deviance,
    nullDeviance: devianceOf(
      request,
      eta.map(() => nullEta),
    ),
    logLikelihood: response.reduce((sum, y) => sum + family.saturated(y), 0) - deviance / 2,
    dispersion: dot(pearson, pearson) / (response.length - terms.length),
  };
}
