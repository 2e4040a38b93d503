// The bias-corrected and accelerated interval, in the notation of Efron and Tibshirani (1993), section 14.3.
// Its endpoints are percentiles of the replicates, but at levels α₁ and α₂ in place of α and 1 − α:
//
//   α₁ = Φ(z₀ + (z₀ + z⁽ᵅ⁾) / (1 − a (z₀ + z⁽ᵅ⁾)))        (14.10)
//
// and α₂ likewise from z⁽¹⁻ᵅ⁾. With z₀ = 0 and a = 0 it is the percentile interval.
import { centred } from "../../descriptive/moments";
import { normalQuantile } from "../../distributions/normal";

/** Leave-one-out values that spread less than this share of their size differ by rounding alone. */
const ROUNDING = 1e-14;

/** The share of the replicates below the estimate. One within `tolerance` of it is a tie, and counts as half. */
export function shareBelow(replicates: Float64Array, estimate: number, tolerance: number): number {
  const weight = (value: number): number => (Math.abs(value - estimate) <= tolerance ? 0.5 : Number(value < estimate));
  return replicates.reduce((count, value) => count + weight(value), 0) / replicates.length;
}

/** The bias correction z₀ = Φ⁻¹(share below) (14.14). It is 0 where the estimate is the replicates' median. */
export function biasCorrection(share: number): number {
  return normalQuantile(share);
}

/**
 * The acceleration a = Σd³ / (6 (Σd²)^(3/2)) (14.15), where d is the jackknife values' mean less each of them. It
 * allows for a standard error that changes with the true value. Undefined values are passed over, and equal ones give NaN.
 */
export function acceleration(jackknife: Float64Array): number {
  const { deviations, sumOfSquares, min, max } = centred(jackknife.filter(Number.isFinite));
  if (!(max - min > ROUNDING * Math.max(Math.abs(min), Math.abs(max)))) return NaN;
  // These deviations are each value less the mean, which is −d.
  const cubes = deviations.reduce((sum, deviation) => sum + deviation * deviation * deviation, 0);
  return -cubes / (6 * sumOfSquares * Math.sqrt(sumOfSquares));
}

/**
 * The jackknife values of samples that are drawn apart, such as strata, as one list for `acceleration`: each sample's
 * are centred and weighted for its size (Davison and Hinkley, 1997, equation 5.28). Undefined ones are passed over.
 */
export function pooledJackknife(samples: Float64Array[]): Float64Array {
  const weighted = (values: Float64Array): number[] => {
    const defined = values.filter(Number.isFinite);
    if (defined.length === 0) return [];
    const { deviations, scale } = centred(defined);
    return Array.from(deviations, (deviation) => deviation * scale * (1 - 1 / values.length));
  };
  return Float64Array.from(samples.flatMap(weighted));
}

/** The argument of Φ in (14.10), for zAlpha = Φ⁻¹(α). NaN where the formula gives no bound. */
export function adjustedZ(zAlpha: number, z0: number, a: number): number {
  const denominator = 1 - a * (z0 + zAlpha);
  return Number.isFinite(z0) && denominator > 0 ? z0 + (z0 + zAlpha) / denominator : NaN;
}
