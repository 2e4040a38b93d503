// Quantiles and trimmed means without sorting each resample: the sample is sorted once, and a resample counts its values.
import { CountedSample, type Ranked } from "../../../descriptive/counted-sample";
import { gathered } from "../../../numeric/vector";
import { ofQuantiles, trimmedFromEachEnd, withoutError, type OrderStatistic } from "../statistics";
import type { FastPath } from "./fast-path";

function ofCounts(statistic: OrderStatistic, sample: CountedSample): number {
  return statistic === "trimmed"
    ? sample.trimmedMean(trimmedFromEachEnd(sample.length))
    : ofQuantiles(statistic, sample);
}

/** The jackknife: the statistic without each of the sorted values in turn, up to an added constant. */
function leavingOutEach(statistic: OrderStatistic, sorted: Float64Array): Float64Array {
  const length = sorted.length - 1;
  if (statistic === "trimmed") {
    // Each leave-one-out sum is one fixed total less the value left out, clamped to the range of the kept values.
    const cut = trimmedFromEachEnd(length);
    return sorted.map((value) => -Math.min(Math.max(value, sorted[cut]), sorted[length - cut]) / (length - 2 * cut));
  }
  return sorted.map((_, leftOut) => ofQuantiles(statistic, { length, at: (k) => sorted[k < leftOut ? k : k + 1] }));
}

/** The fast path of `orderStatistic`. */
export function fastOrder(statistic: OrderStatistic, columns: Ranked[]): FastPath {
  const samples = columns.map(({ sorted }) => new CountedSample(sorted));
  return {
    compute(rows, { values }) {
      for (let j = 0; j < columns.length; j++) {
        samples[j].count(rows, columns[j].ranks);
        values[j] = ofCounts(statistic, samples[j]);
      }
      return true;
    },
    jackknife: () => columns.map(({ sorted, ranks }) => gathered(leavingOutEach(statistic, sorted), ranks)),
    originals: () => columns.map(({ sorted }) => withoutError(ofCounts(statistic, new CountedSample(sorted)))),
  };
}
