import { counted, grouped } from "../../../cells/wording";
import { those, type Axis, type Bar, type Chart, type Histogram, type Layer, type Point, type Replay } from "../figure";
import { barUnder, heightDomain, histogramSoFar } from "../histogram";

/** Each replicate has a dot while there are no more than this, and no stack is higher than the second. */
const MOST_DOTTED = 200;
const HIGHEST_STACK = 20;
/** The heights that the count axis passes through, times 1, 10, 100 and so on. */
const STEPS = [5, 10, 20];

/** The count axis for these bars: the least step that holds them, and never more than the finished chart's. */
function countAxis(finished: Axis, tallest: number): Axis {
  const stepFrom = (scale: number): number =>
    STEPS.map((step) => step * scale).find((step) => step >= tallest) ?? stepFrom(10 * scale);
  const [, top] = heightDomain([stepFrom(1)]);
  return { ...finished, domain: [0, Math.min(top, finished.domain[1])], finalDomain: finished.domain };
}

/** A dot for each value on the chart, in the middle of the unit that it adds to its bar. */
function stackedDots(histogram: Histogram, values: number[]): Point[] {
  const heights = new Map<Bar, number>();
  return values.flatMap((x) => {
    const bar = barUnder(histogram, x);
    if (!bar) return [];
    const below = heights.get(bar) ?? 0;
    heights.set(bar, below + 1);
    return { x, y: below + 0.5 };
  });
}

/** The chart once the first `count` replicates have been drawn, in the finished chart's bins and on its x axis. */
export function frameOf(finished: Chart, replay: Replay, count: number, falling: boolean): Chart {
  const { noun, values } = replay;
  const drawn = values.slice(0, count);
  const histogram = histogramSoFar(replay.histogram, drawn);
  const tallest = Math.max(...histogram.bars.map(({ height }) => height));
  const latestBar = count > 0 ? barUnder(histogram, drawn[count - 1]) : undefined;
  const latest: Layer = {
    kind: "dots",
    tone: "ink",
    symbol: "drop",
    falling,
    points: latestBar ? [{ x: drawn[count - 1], y: latestBar.height - 0.5 }] : [],
    label: `Latest ${noun}`,
  };
  if (count === values.length) return { ...finished, layers: [...finished.layers, latest] };
  const isDotted = count > 1 && count <= MOST_DOTTED && tallest <= HIGHEST_STACK;
  return {
    ...finished,
    description: `${finished.x.label}: a histogram of ${grouped(count)} of the ${counted(values.length, noun)}.`,
    notes: [],
    y: countAxis(finished.y, tallest),
    layers: those<Layer>(
      ...replay.layersOf(histogram),
      isDotted && {
        kind: "dots",
        tone: "data",
        points: stackedDots(histogram, drawn.slice(0, -1)),
        label: "Earlier ones",
      },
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
