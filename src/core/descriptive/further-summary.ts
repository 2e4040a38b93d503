import { accurateDot } from "../numeric/extended";
import { divided } from "../numeric/vector";
import { centred, isConstant, standardDeviation } from "./moments";
import { summarise, type Summary } from "./summary";

export const FURTHER_STATISTICS = ["std error", "skewness", "kurtosis", "sum"] as const;
export type FurtherSummary = Record<(typeof FURTHER_STATISTICS)[number], number>;

/**
 * The mean's standard error, the sum, and the skewness G₁ and excess kurtosis G₂ that Excel's SKEW and KURT give. Those
 * two are NaN for a constant sample, and for fewer than three and four values.
 */
function furtherSummary(sample: Float64Array): FurtherSummary {
  const n = sample.length;
  const moments = centred(sample);
  const { deviations, sumOfSquares, scale } = moments;
  const scores = divided(deviations, isConstant(moments) ? NaN : Math.sqrt(sumOfSquares / (n - 1)));
  const squares = scores.map((score) => score * score);
  const [cubes, fourths] = [accurateDot(squares, scores), accurateDot(squares, squares)];
  return {
    "std error": standardDeviation(moments) / Math.sqrt(n),
    skewness: n < 3 ? NaN : (cubes * n) / ((n - 1) * (n - 2)),
    kurtosis: n < 4 ? NaN : ((fourths * n * (n + 1)) / (n - 1) - 3 * (n - 1) * (n - 1)) / ((n - 2) * (n - 3)),
    sum: accurateDot(divided(sample, scale), new Float64Array(n).fill(1)) * scale,
  };
}

/** Each sample's usual summary, with the further statistics. */
export function summariseFully(samples: Float64Array[]): (Summary & FurtherSummary)[] {
  return summarise(samples).map((summary, j) => ({ ...summary, ...furtherSummary(samples[j]) }));
}
