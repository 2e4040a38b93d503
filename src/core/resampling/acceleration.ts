import { centred } from "../descriptive/moments";

/** Leave-one-out values that spread less than this share of their size differ by rounding alone. */
const ROUNDING = 1e-14;

/**
 * BCa's acceleration from the jackknife values (Efron and Tibshirani, 1993, equation 14.15), passing over undefined
 * ones. NaN where they are all equal, which makes it 0/0.
 */
export function acceleration(jackknife: Float64Array): number {
  const { deviations, sumOfSquares, min, max } = centred(jackknife.filter(Number.isFinite));
  if (!(max - min > ROUNDING * Math.max(Math.abs(min), Math.abs(max)))) return NaN;
  const cubes = deviations.reduce((sum, deviation) => sum + deviation * deviation * deviation, 0);
  return -cubes / (6 * sumOfSquares * Math.sqrt(sumOfSquares));
}
