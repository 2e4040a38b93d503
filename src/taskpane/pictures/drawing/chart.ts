import * as Plot from "@observablehq/plot";
import { numberText } from "../../formatting/number-words";
import type { Axis, Chart } from "../figure";
import { markOf, specimenOf } from "./marks";
import { KEY_SIZE, plot, type Page } from "./page";
import { COLOURS } from "./palette";
import { textWidth, widestOf } from "./svg";

const TICK_ROOM = 10;
const UNIT: Plot.ScaleOptions = { domain: [0, 1], axis: null };

const tickText = (value: number): string => numberText(value, 14);

/** About `count` round values on an axis. Plot tells them only to a formatter, and the margins depend on their text. */
function ticksOf({ domain, whole, log }: Axis, count: number): number[] {
  if (log) return logTicks(domain, count);
  const ticks: number[] = [];
  Plot.plot({ x: { domain, ticks: count, tickFormat: (tick: number) => String(ticks.push(tick)) } });
  return whole ? ticks.filter(Number.isInteger) : ticks;
}

function logTicks([low, high]: [number, number], count: number): number[] {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const stride = Math.ceil(Math.log10(high / low) / count);
  const ticks: number[] = [];
  for (let power = first; power <= last; power += stride) {
    ticks.push(...(last - first > 3 ? [1] : [1, 2, 5]).map((digit) => Number(`${digit}e${power}`)));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

/** As many ticks as have room for their text side by side. */
function fittingTicks(axis: Axis, length: number): number[] {
  const ticks = ticksOf(axis, Math.round(length / 45));
  const spacing = (length * (ticks[1] - ticks[0])) / (axis.domain[1] - axis.domain[0]);
  const stride = Math.ceil((widestOf(ticks.map(tickText)) + TICK_ROOM) / spacing) || 1;
  const anchor = Math.max(ticks.indexOf(0), 0);
  return ticks.filter((_, k) => (k - anchor) % stride === 0);
}

/** How far a tick's text sticks out beyond one end of its axis. */
function overhang({ domain }: Axis, tick: number | undefined, end: number, length: number): number {
  if (tick === undefined) return 0;
  return Math.ceil(textWidth(tickText(tick)) / 2 - (length * Math.abs(end - tick)) / (domain[1] - domain[0])) + 2;
}

export function drawChart(page: Page, { x, y, layers, tall, short }: Chart, hatching: string): void {
  const { width } = page;
  const yTickCount = short ? 3 : 5;
  const yTicks = ticksOf(y, yTickCount);
  const finalTicks = y.finalDomain ? ticksOf({ ...y, domain: y.finalDomain }, yTickCount) : yTicks;
  const yTickRoom = widestOf(finalTicks.map(tickText)) + TICK_ROOM;
  const xTicks = fittingTicks(x, width - yTickRoom);
  const marginLeft = Math.max(yTickRoom, overhang(x, xTicks[0], x.domain[0], width - yTickRoom));
  const marginRight = Math.max(4, overhang(x, xTicks.at(-1), x.domain[1], width - yTickRoom));
  const scale = ({ domain, log }: Axis, ticks: number[]): Plot.ScaleOptions => ({
    type: log ? "log" : "linear",
    domain,
    ticks,
    tickFormat: tickText,
    tickSize: 4,
    label: null,
  });

  page.text(`↑ ${y.label}`);
  page.image(
    plot({
      width,
      height: tall ? 380 : short ? 115 : Math.round(Math.max(200, 0.6 * width)),
      marginTop: 8,
      marginBottom: 22,
      marginLeft,
      marginRight,
      x: scale(x, xTicks),
      y: scale(y, yTicks),
      marks: [
        Plot.ruleY(yTicks, { stroke: COLOURS.grid }),
        Plot.frame({ anchor: "bottom", stroke: COLOURS.faint }),
        ...layers.map((layer) => markOf(layer, hatching)),
      ],
    }),
  );
  page.text(x.label, { centre: (width + marginLeft - marginRight) / 2 });
  page.legend(
    layers.flatMap((layer) => {
      if (layer.label === undefined) return [];
      const key = plot({ ...KEY_SIZE, margin: 0, x: UNIT, y: UNIT, marks: [markOf(specimenOf(layer), hatching)] });
      return [{ key, label: layer.label }];
    }),
  );
}
