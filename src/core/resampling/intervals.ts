// The five intervals as in Davison and Hinkley (1997), chapter 5, and R's boot.ci, with type 7 quantiles.
import { centred, standardDeviation, type Centred } from "../descriptive/moments";
import { PartlySorted } from "../descriptive/partly-sorted";
import { quantile, type Ordered } from "../descriptive/quantile";
import { normalCdf, normalDensity, normalQuantile } from "../distributions/normal";
import type { Method } from "./choices";
import type { Original } from "./sampler";

/** One term's original statistic and its replicates, failed ones left out. */
export interface Distribution extends Original {
  values: Float64Array;
  /** Each replicate's own, for the studentized method. */
  standardErrors: Float64Array;
  /** For BCa. */
  acceleration: number;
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
  /** How much it would vary from seed to seed. */
  error: number;
  tail: number;
}

/** The endpoint for a probability, which is below 1/2 for the lower one. */
type EndpointRule = (probability: number) => Endpoint;

const UNBOUNDED: Endpoint = { value: NaN, error: NaN, tail: 0 };

/** A quantile, with its error from the slope of the quantile function over two standard errors each way. */
function quantileEndpoint(sorted: Ordered, p: number, variance = p * (1 - p)): Endpoint {
  const error = Math.sqrt(variance / sorted.length);
  const [from, to] = [Math.max(0, p - 2 * error), Math.min(1, p + 2 * error)];
  const slope = to > from ? (quantile(sorted, to) - quantile(sorted, from)) / (to - from) : 0;
  return { value: quantile(sorted, p), error: slope * error, tail: Math.min(p, 1 - p) };
}

/** estimate - factor * (the quantile on the other side - origin). */
function reflected(sorted: Ordered, estimate: number, origin: number, factor: number): EndpointRule {
  return (p) => {
    const { value, error, tail } = quantileEndpoint(sorted, 1 - p);
    return { value: estimate - factor * (value - origin), error: factor * error, tail };
  };
}

/** How close to the estimate a replicate is when only the order of its sums sets it apart. */
function tieTolerance(estimate: number, spread: Centred): number {
  return 1e-10 * standardDeviation(spread) + 4 * Number.EPSILON * Math.abs(estimate);
}

function percentile({ values }: Distribution): EndpointRule {
  const sorted = new PartlySorted(values);
  return (p) => quantileEndpoint(sorted, p);
}

function basic({ values, estimate }: Distribution): EndpointRule {
  return reflected(new PartlySorted(values), estimate, estimate, 1);
}

/** Corrected for bias, as R's is. */
function normal({ values, estimate }: Distribution, spread: Centred): EndpointRule {
  const sd = standardDeviation(spread);
  const unit = Math.sqrt(spread.sumOfSquares / values.length);
  let [skewness, kurtosis] = [0, 0];
  for (const deviation of spread.deviations) {
    const z = deviation / unit;
    skewness += (z * z * z) / values.length;
    kurtosis += (z * z * z * z) / values.length;
  }
  return (p) => {
    const z = normalQuantile(p);
    const variance = 1 - z * skewness + (z * z * (kurtosis - 1)) / 4;
    const value = estimate - (spread.mean - estimate) + z * sd;
    return { value, error: sd * Math.sqrt(variance / values.length), tail: Math.min(p, 1 - p) };
  };
}

function bca({ values, estimate, acceleration }: Distribution, spread: Centred): EndpointRule {
  const sorted = new PartlySorted(values);
  const tolerance = tieTolerance(estimate, spread);
  const weight = (value: number): number => (Math.abs(value - estimate) <= tolerance ? 0.5 : Number(value < estimate));
  const below = values.reduce((count, value) => count + weight(value), 0) / values.length;
  const z0 = normalQuantile(below);
  return (p) => {
    const shifted = z0 + normalQuantile(p);
    const stretch = 1 - acceleration * shifted;
    if (!Number.isFinite(shifted) || stretch <= 0) return UNBOUNDED;
    const z = z0 + shifted / stretch;
    const adjusted = normalCdf(z);
    // z0 is estimated from the same replicates, so its noise moves the endpoint too (the delta method).
    const gain = (normalDensity(z) / normalDensity(z0)) * (1 + 1 / (stretch * stretch));
    const covariance = Math.min(below, adjusted) - below * adjusted;
    const variance = adjusted * (1 - adjusted) + gain * gain * below * (1 - below) - 2 * gain * covariance;
    return quantileEndpoint(sorted, adjusted, Math.max(0, variance));
  };
}

/** A resample without spread has an infinite t, unless it sits on the estimate. */
function studentized(distribution: Distribution, spread: Centred): EndpointRule {
  const { values, standardErrors, estimate, standardError } = distribution;
  const tolerance = tieTolerance(estimate, spread);
  const t = values.map((value, k) =>
    Math.abs(value - estimate) <= tolerance ? 0 : (value - estimate) / standardErrors[k],
  );
  return reflected(new PartlySorted(t), estimate, 0, standardError);
}

const RULES = { percentile, basic, normal, bca, studentized };

export function interval(distribution: Distribution, method: Method, level: number): Interval {
  const spread = centred(distribution.values);
  // With no spread every method comes to the one value, though most of their formulas come to 0/0.
  const rule = RULES[spread.min === spread.max ? "percentile" : method](distribution, spread);
  // Rounding makes the tail of 0.95 the very 0.025 that a student would type into QUANTILES.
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
