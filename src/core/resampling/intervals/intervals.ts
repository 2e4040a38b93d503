// Five intervals as in Davison and Hinkley (1997), chapter 5, and R's boot.ci, and Hesterberg's. Quantiles are of type 7.
import { centred, standardDeviation, type Centred } from "../../descriptive/moments";
import { PartlySorted } from "../../descriptive/partly-sorted";
import { quantile, type Ordered } from "../../descriptive/quantile";
import { normalCdf, normalQuantile } from "../../distributions/normal";
import { studentCritical } from "../../distributions/student";
import type { Method } from "../choices";
import type { TermEstimate } from "../sampler";
import { adjustedZ, biasCorrection, shareBelow } from "./bca";
import { bcaLevelVariance, normalError, quantileError } from "./monte-carlo-error";

/** One term's original statistic and its replicates, failed ones left out. */
export interface Distribution extends TermEstimate {
  values: Float64Array;
  /** Each replicate's own standard error, for the studentized method. */
  standardErrors: Float64Array;
  /** BCa's a. */
  acceleration: number;
  /** How many rows, clusters or blocks a resample draws. */
  units: number;
}

export interface Interval {
  /** Not finite where the method gives no bound. */
  lower: number;
  upper: number;
  standardError: number;
  bias: number;
  /** The larger Monte Carlo standard error of the two endpoints, as a share of the width. */
  monteCarloError: number;
  /** The share of replicates beyond the more extreme endpoint. */
  tail: number;
}

interface Endpoint {
  value: number;
  /** The Monte Carlo standard error of the value. */
  error: number;
  tail: number;
}

/** The endpoint for a probability, which is below 1/2 for the lower one. */
type EndpointRule = (probability: number) => Endpoint;

const UNBOUNDED: Endpoint = { value: NaN, error: NaN, tail: 0 };

function quantileEndpoint(sorted: Ordered, p: number, levelVariance?: number): Endpoint {
  return { value: quantile(sorted, p), error: quantileError(sorted, p, levelVariance), tail: Math.min(p, 1 - p) };
}

/** Endpoints of the form estimate − factor × (Q(1 − p) − origin): the upper tail sets the lower bound. */
function reflected(sorted: Ordered, estimate: number, origin: number, factor: number): EndpointRule {
  return (p) => {
    const { value, error, tail } = quantileEndpoint(sorted, 1 - p);
    return { value: estimate - factor * (value - origin), error: factor * error, tail };
  };
}

/** The distance within which a replicate ties with the estimate, since summing in another order could explain it. */
function tieTolerance(estimate: number, spread: Centred): number {
  return 1e-10 * standardDeviation(spread) + 4 * Number.EPSILON * Math.abs(estimate);
}

/** The percentile interval: the replicates' own quantiles, Q(α) to Q(1 − α). */
function percentile({ values }: Distribution): EndpointRule {
  const sorted = new PartlySorted(values);
  return (p) => quantileEndpoint(sorted, p);
}

/**
 * The expanded percentile interval (Hesterberg, 2015): the quantiles at Φ(√(n / (n − 1)) t), for Student's t at α on
 * n − 1 degrees of freedom. It undoes the two ways in which a small sample makes the percentile interval too narrow.
 */
function expanded({ values, units: n }: Distribution): EndpointRule {
  const sorted = new PartlySorted(values);
  return (p) => {
    const tail = normalCdf(-Math.sqrt(n / (n - 1)) * studentCritical(Math.abs(1 - 2 * p), n - 1));
    return quantileEndpoint(sorted, p < 0.5 ? tail : 1 - tail);
  };
}

/** The basic interval: 2t − Q(1 − α) to 2t − Q(α), for the estimate t. */
function basic({ values, estimate }: Distribution): EndpointRule {
  return reflected(new PartlySorted(values), estimate, estimate, 1);
}

/** The normal interval: t − bias ± z × the replicates' standard deviation. R's boot.ci corrects for bias too. */
function normal({ estimate }: Distribution, spread: Centred): EndpointRule {
  const bias = spread.mean - estimate;
  return (p) => {
    const z = normalQuantile(p);
    const value = estimate - bias + z * standardDeviation(spread);
    return { value, error: normalError(spread, z), tail: Math.min(p, 1 - p) };
  };
}

/** The BCa interval: the replicates' quantiles at levels that are moved for bias and skew. See ./bca. */
function bca({ values, estimate, acceleration: a }: Distribution, spread: Centred): EndpointRule {
  const sorted = new PartlySorted(values);
  const below = shareBelow(values, estimate, tieTolerance(estimate, spread));
  const z0 = biasCorrection(below);
  return (alpha) => {
    const zAlpha = normalQuantile(alpha);
    const z = adjustedZ(zAlpha, z0, a);
    return Number.isNaN(z) ? UNBOUNDED : quantileEndpoint(sorted, normalCdf(z), bcaLevelVariance(zAlpha, below, a));
  };
}

/**
 * The bootstrap-t: t − se × Q(1 − α) to t − se × Q(α), where Q is a quantile of (t* − t) / se*. That ratio is infinite
 * for a resample without spread, unless it sits on the estimate.
 */
function studentized(distribution: Distribution, spread: Centred): EndpointRule {
  const { values, standardErrors, estimate, standardError } = distribution;
  const tolerance = tieTolerance(estimate, spread);
  const t = values.map((value, k) =>
    Math.abs(value - estimate) <= tolerance ? 0 : (value - estimate) / standardErrors[k],
  );
  return reflected(new PartlySorted(t), estimate, 0, standardError);
}

const RULES = { percentile, basic, normal, bca, studentized, expanded };

/** The equal-tailed interval of one term at a confidence level, with the bootstrap's standard error and bias. */
export function interval(distribution: Distribution, method: Method, level: number): Interval {
  const spread = centred(distribution.values);
  // With no spread every method comes to the one value, though most of their formulas come to 0/0.
  const rule = RULES[spread.min === spread.max ? "percentile" : method](distribution, spread);
  // (1 − 0.95) / 2 is not exactly 0.025 in binary. Rounding it makes the endpoints agree with QUANTILES at 0.025.
  const tail = Number(((1 - level) / 2).toFixed(15));
  const [lower, upper] = [rule(tail), rule(1 - tail)];
  const error = Math.max(lower.error, upper.error);
  const width = upper.value - lower.value;
  return {
    lower: lower.value,
    upper: upper.value,
    standardError: standardDeviation(spread),
    bias: spread.mean - distribution.estimate,
    monteCarloError: error === 0 ? 0 : Number.isFinite(width) ? error / width : NaN,
    tail: Math.min(lower.tail, upper.tail),
  };
}
