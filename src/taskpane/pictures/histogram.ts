import { counted } from "../../cells/wording";
import { binCounts } from "../../core/descriptive/histogram";
import { quantile } from "../../core/descriptive/quantile";
import { numberText } from "../formatting/number-words";
import { domainOf, evenlySpaced } from "./axes";
import type { Bar, Histogram, Layer } from "./figure";

const MAX_BINS = 36;
/** With no more distinct values than this, each gets a bar of its own. */
const MAX_SPIKES = 40;
/** How far the axis may reach beyond the middle 90% of the values, as a multiple of their width. */
const FENCE = 2;
/** Values closer than this share of the range differ only by rounding. */
const TIE = 1e-9;

/** Each distinct value of a sorted sample, with its count. */
function tally(sorted: Float64Array): { value: number; count: number }[] {
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const tie = Math.max((last - first) * TIE, 4 * Number.EPSILON * Math.abs(last));
  const distinct = [{ value: first, count: 0 }];
  for (const value of sorted) {
    const latest = distinct[distinct.length - 1];
    if (value - latest.value > tie) distinct.push({ value, count: 1 });
    else latest.count++;
  }
  return distinct;
}

/**
 * The edges of about `bins` bins, each a whole number of `step`s wide. Statistics of whole numbers take evenly spaced
 * values, and bins that held two and three of them in turn would show peaks that are not in the distribution.
 */
function edgesFor(min: number, max: number, step: number, bins: number): number[] {
  const width = step * Math.ceil((max - min + step) / bins / step);
  const count = Math.ceil((max - min + step / 2) / width);
  return evenlySpaced([min - step / 2, min - step / 2 + count * width], count + 1);
}

/** Bins the finite values among some replicates. At least one must be finite. */
export function histogramOf(values: number[]): Histogram {
  const all = Float64Array.from(values).filter(Number.isFinite).sort();
  const [low, high] = [quantile(all, 0.05), quantile(all, 0.95)];
  const reach = high - low > TIE * Math.abs(high) ? FENCE * (high - low) : Infinity;
  const sorted = all.filter((value) => value >= low - reach && value <= high + reach);
  const [min, max] = [sorted[0], sorted[sorted.length - 1]];
  const note =
    sorted.length < all.length
      ? `Not drawn: ${counted(all.length - sorted.length, "value")} far out in the tails. ` +
        `The whole range is ${numberText(all[0])} to ${numberText(all[all.length - 1])}.`
      : undefined;

  const distinct = tally(sorted);
  const step = distinct.slice(1).reduce((least, { value }, k) => Math.min(least, value - distinct[k].value), Infinity);
  const hasTies = 2 * distinct.length <= sorted.length;
  if (distinct.length <= (hasTies ? MAX_SPIKES : MAX_SPIKES / 2)) {
    const domain = domainOf([min, distinct[distinct.length - 1].value], 0.08);
    const span = domain[1] - domain[0];
    const half = Math.min(Math.max(0.4 * step, span / 200), span / 40);
    const bars = distinct.map(({ value, count }) => ({ from: value - half, to: value + half, height: count }));
    return { bars, spikes: true, domain, counted: [min, max], note };
  }
  const edges = edgesFor(min, max, step, Math.min(MAX_BINS, Math.ceil(2 * Math.cbrt(sorted.length))));
  const bars = Array.from(binCounts(sorted, edges), (height, k) => ({ from: edges[k], to: edges[k + 1], height }));
  return { bars, spikes: false, domain: domainOf(edges, 0.02), counted: [min, max], note };
}

/** The counts of some of a histogram's values, in its own bars. */
function countsIn({ bars, spikes, counted: [min, max] }: Histogram, values: number[]): Int32Array {
  // Spikes may overlap, so a value goes to the nearest.
  const inner = bars.slice(1).map(({ from }, k) => (spikes ? (bars[k].to + from) / 2 : from));
  const kept = Float64Array.from(values).filter((value) => value >= min && value <= max);
  return binCounts(kept, [bars[0].from, ...inner, bars[bars.length - 1].to]);
}

/** A histogram with the same bars, counting only some of its values. */
export function histogramSoFar(whole: Histogram, values: number[]): Histogram {
  const counts = countsIn(whole, values);
  return { ...whole, bars: whole.bars.map((bar, k) => ({ ...bar, height: counts[k] })) };
}

/** The bar that counts one of a histogram's values, unless that is left out. */
export function barUnder(histogram: Histogram, value: number): Bar | undefined {
  return histogram.bars[countsIn(histogram, [value]).indexOf(1)];
}

export interface Tails {
  /** The tails lie below `low` and above `high`. Either may be infinite. */
  low: number;
  high: number;
  /** Whether a value on a limit is in the tail. */
  inclusive: boolean;
  label: string;
}

/** The bars, with the tails hatched. A bin across a limit is cut there. */
export function barLayers({ bars, spikes, domain }: Histogram, { low, high, inclusive, label }: Tails): Layer[] {
  const margin = (inclusive ? 1 : -1) * TIE * (domain[1] - domain[0]);
  const isInTail = ({ from, to }: Bar): boolean => (from + to) / 2 <= low + margin || (from + to) / 2 >= high - margin;
  const cut = (bar: Bar): Bar[] => {
    const edges = [bar.from, ...[low, high].filter((limit) => limit > bar.from && limit < bar.to), bar.to];
    return edges.slice(1).map((to, k) => ({ from: edges[k], to, height: bar.height }));
  };
  const pieces = (spikes ? bars : bars.flatMap(cut)).filter(({ height }) => height > 0);
  const tails = pieces.filter(isInTail);
  return [
    { kind: "bars", tone: "data", bars: pieces.filter((bar) => !isInTail(bar)) },
    { kind: "bars", tone: "alert", hatched: true, bars: tails, label: tails.length > 0 ? label : undefined },
  ];
}

/** From 0 to a little above the greatest height. */
export function heightDomain(heights: number[]): [number, number] {
  return [0, 1.08 * heights.reduce((most, height) => Math.max(most, height), 0)];
}
