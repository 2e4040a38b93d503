import { counted, grouped } from "../../../cells/wording";
import { those, type Chart, type Layer, type Replay } from "../figure";
import { barUnder, histogramSoFar } from "../histogram";

/** Until this share of the replicates is drawn, their bars are too low to see, so each has a dot. */
const DOTTED_SHARE = 0.02;
const MOST_DOTTED = 500;

/** The chart once the first `count` replicates have been drawn, on the finished chart's axes. */
export function frameOf(finished: Chart, replay: Replay, count: number, falling: boolean): Chart {
  const { noun, values } = replay;
  const drawn = values.slice(0, count);
  const histogram = histogramSoFar(replay.histogram, drawn);
  const dotsAt = (some: number[]): { x: number; y: number }[] =>
    some.flatMap((x) => {
      const bar = barUnder(histogram, x);
      return bar ? { x, y: bar.height } : [];
    });
  const latest: Layer = {
    kind: "dots",
    tone: "ink",
    symbol: "drop",
    falling,
    points: dotsAt(drawn.slice(-1)),
    label: `Latest ${noun}`,
  };
  if (count === values.length) return { ...finished, layers: [...finished.layers, latest] };
  const isDotted = count > 1 && count <= Math.min(MOST_DOTTED, DOTTED_SHARE * values.length);
  return {
    ...finished,
    description: `${finished.x.label}: a histogram of ${grouped(count)} of the ${counted(values.length, noun)}.`,
    notes: [],
    layers: those<Layer>(
      ...replay.layersOf(histogram),
      isDotted && { kind: "dots", tone: "data", points: dotsAt(drawn.slice(0, -1)), label: "Earlier ones" },
      latest,
    ),
  };
}

/** What one replicate came to, in a sentence. Replicates count from 0. */
export function valueSentence({ x }: Chart, { values, histogram, text }: Replay, replicate: number): string {
  const value = values[replicate];
  if (Number.isNaN(value)) return "It could not be fitted, so it adds nothing to the chart.";
  const offChart = barUnder(histogram, value) ? "" : ", which is off the chart";
  return `${x.label}: ${text(value)}${offChart}.`;
}
