import { quantile, sortedCopy, type Ordered } from "../descriptive/quantile";
import { countBelow } from "../descriptive/ranks";
import { CountedSample } from "./counted-sample";
import type { Original, Sampler } from "./sampler";

/** A statistic of the sorted values: a number is the quantile at that probability. */
export type OrderStatistic = number | "iqr" | "trimmed";

export interface OrderData {
  kind: "order";
  statistic: OrderStatistic;
  columns: { sorted: Float64Array; ranks: Int32Array }[];
}

/** A fifth from each end, rounded down as in R. */
function trimmedFromEachEnd(n: number): number {
  return Math.floor(n / 5);
}

function ofQuantiles(statistic: number | "iqr", sample: Ordered): number {
  if (statistic !== "iqr") return quantile(sample, statistic);
  const lower = quantile(sample, 0.25);
  return quantile(sample, 0.75) - lower;
}

function compute(statistic: OrderStatistic, sample: CountedSample): number {
  return statistic === "trimmed"
    ? sample.trimmedMean(trimmedFromEachEnd(sample.length))
    : ofQuantiles(statistic, sample);
}

export function prepareOrder(columns: Float64Array[], statistic: OrderStatistic): OrderData {
  const ranked = columns.map((values) => {
    const sorted = sortedCopy(values);
    return { sorted, ranks: new Int32Array(values.length).map((_, row) => countBelow(sorted, values[row])) };
  });
  return { kind: "order", statistic, columns: ranked };
}

export function orderOriginals({ statistic, columns }: OrderData): Original[] {
  return columns.map(({ sorted }) => ({ estimate: compute(statistic, new CountedSample(sorted)), standardError: NaN }));
}

/** A term's leave-one-out values, up to a shift. */
export function orderJackknife({ statistic, columns }: OrderData, term: number): Float64Array {
  const { sorted } = columns[term];
  const length = sorted.length - 1;
  if (statistic === "trimmed") {
    // Leaving a value out takes it, or the nearer end of the kept values, out of one and the same sum.
    const cut = trimmedFromEachEnd(length);
    return sorted.map((value) => -Math.min(Math.max(value, sorted[cut]), sorted[length - cut]) / (length - 2 * cut));
  }
  return sorted.map((_, left) => ofQuantiles(statistic, { length, at: (k) => sorted[k < left ? k : k + 1] }));
}

export function orderSampler({ statistic, columns }: OrderData): Sampler {
  const n = columns[0].sorted.length;
  const samples = columns.map(({ sorted }) => new CountedSample(sorted));
  return (random, { values }) => {
    const rows = random.drawIndices(n, n);
    for (let j = 0; j < columns.length; j++) {
      samples[j].count(rows, columns[j].ranks);
      values[j] = compute(statistic, samples[j]);
    }
  };
}
