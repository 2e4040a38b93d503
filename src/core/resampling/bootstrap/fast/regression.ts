// Least squares on drawn rows without refitting. With X = QR for the whole sample, regressing its residuals on Q over
// the drawn rows gives the change in the coefficients. Q's cross-products stay near the identity, so the normal
// equations are safe here, as they would not be on X.
import { choleskyInPlace, solveLower, solveLowerTransposed } from "../../../linalg/cholesky";
import type { InputColumn } from "../../../linalg/qr";
import { crossMultiplier } from "../../../numeric/cross-products";
import { manyTotaller, MOST_TOTALLED } from "../../../numeric/drawn-totals";
import { countInto, dot, norm, sequence } from "../../../numeric/vector";
import { fittingCost, type Design } from "../../../regression/design";
import { leverages, type Fit } from "../../../regression/least-squares";
import { EXACT_FIT, modelEstimates, type Fitted } from "../../models/fitted-model";
import { pairSummer } from "../../../numeric/pair-sums";
import type { TermEstimate } from "../../sampler";
import { withoutError } from "../statistics";
import { CANCELLATION, clusterTotals, type FastPath } from "./fast-path";

/** Below this many rows a cluster, a model with several predictors is quicker row by row. */
const LEAST_CLUSTER_SIZE = 4;

/** Fills the lower triangle of the cross-products of Q and the residuals, over the drawn rows. */
type Accumulator = (rows: Int32Array, products: Float64Array) => void;

/** The accumulator for a straight line. Q's first column is constant, so five sums in one pass suffice. */
function lineAccumulator({ basis: { q }, residuals }: Fit): Accumulator {
  const sum = pairSummer(q[1], residuals);
  const constant = q[0][0];
  return (rows, products) => {
    const { x, y, xx, xy, yy } = sum(rows);
    products[0] = rows.length / residuals.length;
    products[3] = constant * x;
    products[4] = xx;
    products[6] = constant * y;
    products[7] = xy;
    products[8] = yy;
  };
}

function generalAccumulator({ basis: { q }, residuals }: Fit): Accumulator {
  const multiply = crossMultiplier([...q, residuals]);
  const [counts, slots] = [new Int32Array(residuals.length), sequence(residuals.length)];
  return (rows, products) => {
    countInto(counts, rows, slots);
    multiply(products, counts);
  };
}

/** Whether totalling each cluster's cross-products is quicker than going through its rows, and they all fit. */
function totalsClusters(terms: number, n: number, clusters: number): boolean {
  const pairs = ((terms + 1) * (terms + 2)) / 2;
  return (terms <= 2 || n >= LEAST_CLUSTER_SIZE * clusters) && pairs * clusters <= MOST_TOTALLED;
}

/** The accumulator for drawn clusters, which adds up each one's own cross-products. Undefined where that is no gain. */
function clusterAccumulator({ basis: { q }, residuals }: Fit, clusters: Int32Array[]): Accumulator | undefined {
  const columns = [...q, residuals];
  const pairs = columns.flatMap((_, i) => columns.slice(0, i + 1).map((__, j) => [i, j]));
  if (!totalsClusters(q.length, residuals.length, clusters.length)) return undefined;
  const product = new Float64Array(residuals.length);
  const productOf = ([i, j]: number[]): Float64Array => {
    for (let row = 0; row < product.length; row++) product[row] = columns[i][row] * columns[j][row];
    return product;
  };
  const total = manyTotaller(pairs.map((pair) => clusterTotals(clusters, productOf(pair))));
  const places = Int32Array.from(pairs, ([i, j]) => i * columns.length + j);
  return (picks, products) => {
    const totals = total(picks);
    for (let k = 0; k < places.length; k++) products[places[k]] = totals[k];
  };
}

/**
 * Whether a predictor is constant over these rows (or all 0, without an intercept), as when they miss a rare level.
 * That is the usual reason why a resample cannot be fitted, and it shows without fitting.
 */
function missesTerm(design: Design, { basis }: Fit, rows: Int32Array): boolean {
  const isIdle = ({ values }: InputColumn): boolean => {
    const baseline = design.intercept ? values[rows[0]] : 0;
    return rows.every((row) => values[row] === baseline);
  };
  const lead = Number(design.intercept);
  return basis.kept.slice(lead).some((term) => isIdle(design.predictors[term - lead]));
}

/**
 * The jackknife of a regression without refitting: leaving out a row x with residual e and leverage h moves the
 * coefficients by −(X'X)⁻¹ x e / (1 − h).
 */
function leaveOneOutShifts({ fit, targets }: Fitted, plainWithout: (row: number) => TermEstimate[]): Float64Array[] {
  const { q } = fit.basis;
  const { values, loadings, units } = targets;
  const shifts = loadings.map(() => new Float64Array(fit.residuals.length));
  const coordinates = new Float64Array(q.length);
  leverages(fit).forEach((leverage, row) => {
    if (1 - leverage < CANCELLATION) {
      plainWithout(row).forEach(({ estimate }, j) => (shifts[j][row] = estimate - values[j]));
      return;
    }
    for (let k = 0; k < q.length; k++) coordinates[k] = (-q[k][row] * fit.residuals[row]) / (1 - leverage);
    for (let j = 0; j < values.length; j++) shifts[j][row] = dot(loadings[j], coordinates) * units[j];
  });
  return shifts;
}

/** The fast path of `regressionStatistic`, given the design's fit to all its rows. */
export function fastRegression(design: Design, whole: Fitted): FastPath {
  const { fit } = whole;
  const { values, loadings, units } = whole.targets;
  const terms = fit.basis.q.length;
  const size = terms + 1;
  const accumulate = (design.intercept && terms === 2 ? lineAccumulator : generalAccumulator)(fit);
  const [products, floors, solved] = [new Float64Array(size * size), new Float64Array(size), new Float64Array(terms)];
  const corner = size * size - 1;

  /**
   * Factors the cross-products by Cholesky, or gives false if that would lose digits. The last diagonal entry, at
   * `corner`, then holds the square root of the resample's SSE.
   */
  function factored(): boolean {
    for (let k = 0; k < terms; k++) floors[k] = CANCELLATION * Math.max(1, products[k * size + k]);
    floors[terms] = fit.sse === 0 ? -1 : EXACT_FIT * products[corner];
    return choleskyInPlace(products, size, floors) === size;
  }

  function writeEstimates(estimates: Float64Array): void {
    for (let k = 0; k < terms; k++) solved[k] = products[terms * size + k];
    solveLowerTransposed(products, size, solved);
    for (let j = 0; j < values.length; j++) estimates[j] = values[j] + dot(loadings[j], solved) * units[j];
  }

  function writeErrors(errors: Float64Array, df: number): void {
    for (let j = 0; j < values.length; j++) {
      solved.set(loadings[j]);
      solveLower(products, size, solved);
      errors[j] = (products[corner] / Math.sqrt(df)) * norm(solved) * units[j];
    }
  }

  return {
    compute(rows, replicate) {
      accumulate(rows, products);
      if (!factored()) {
        const hasFailed = missesTerm(design, fit, rows);
        if (hasFailed) replicate.values.fill(NaN);
        else replicate.extraCost += fittingCost(rows.length, terms);
        return hasFailed;
      }
      writeEstimates(replicate.values);
      if (replicate.standardErrors) writeErrors(replicate.standardErrors, rows.length - terms);
      return true;
    },
    jackknife: (plainWithout) =>
      leaveOneOutShifts(whole, (row) => {
        const others = sequence(fit.residuals.length).filter((other) => other !== row);
        return missesTerm(design, fit, others) ? Array.from(values, () => withoutError(NaN)) : plainWithout(row);
      }),
    originals: () => modelEstimates(whole),
    overClusters(clusters) {
      const accumulateClusters = clusterAccumulator(fit, clusters);
      if (!accumulateClusters) return undefined;
      return (picks, replicate) => {
        accumulateClusters(picks, products);
        if (replicate.standardErrors || !factored()) return false;
        writeEstimates(replicate.values);
        return true;
      };
    },
  };
}
