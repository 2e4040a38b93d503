import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { textAtScale } from "../../formatting/number-words";
import { domainOf } from "../axes";
import { GOLDEN_RATIO } from "../thinning";
import type { Comparison, Entry, Side } from "./comparison";
import type { Field, Resampling } from "./resampling";

/** More levels than this have no room for their names. */
const MOST_NAMED = 4;
/** How much of the room between two levels their points are spread over. */
const SPREAD = 0.7;
/** Beyond this many points, they are drawn small. */
const CROWD = 60;

interface Scale {
  name: string;
  /** Where a value lies, from 0 to 1. A category's points are spread about their level, each row by its own amount. */
  share(value: number, row?: number): number;
  /** The labels along the axis: the levels, or the least and the greatest value. */
  labels: string[];
  hasLevels: boolean;
}

function scaleOf({ name, values, levels }: Field, step: number, symmetric = false): Scale {
  if (levels) {
    const share = (value: number, row?: number): number =>
      (value + 0.5 + (row === undefined ? 0 : SPREAD * (((row * step) % 1) - 0.5))) / levels.length;
    return { name, share, labels: levels.length <= MOST_NAMED ? levels : [], hasLevels: true };
  }
  const ends = domainOf(values, 0);
  const [least, most] = symmetric ? domainOf([...ends, ...ends.map((end) => -end)], 0) : ends;
  const [low, high] = domainOf([least, most], 0.06);
  const labels = [least, most].map(textAtScale(most - least));
  return { name, share: (value) => (value - low) / (high - low), labels, hasLevels: false };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

type Look = "plain" | "left-out" | "marked";

/** One row's mark. Each look has a shape of its own as well as a colour, and a repeated row's area shows how often. */
function Mark({ x, y, look, radius }: { x: string; y: string; look: Look; radius: number }): JSX.Element {
  if (look !== "marked") return <circle class={look} cx={x} cy={y} r={radius} />;
  const half = 1.3 * radius;
  return (
    <svg x={x} y={y} overflow="visible">
      <path class="marked" d={`M${-half} 0L0 ${-half}L${half} 0L0 ${half}Z`} />
    </svg>
  );
}

function Plot({ side, isOriginal, up, across, radius }: PlotProps): JSX.Element {
  const lookOf = ({ times, changed }: Entry): Look => {
    if (isOriginal) return times === 0 ? "left-out" : "plain";
    return times > 1 || changed ? "marked" : "plain";
  };
  const height = (value: number, row?: number): string => percent(1 - up.share(value, row));
  return (
    <svg class="replay-plot" aria-hidden="true">
      {side.entries.map((entry) => (
        <Mark
          key={entry.row}
          x={percent(across.share(entry.values.at(1) ?? entry.row + 1, entry.row))}
          y={height(entry.values[0], entry.row)}
          look={lookOf(entry)}
          radius={isOriginal ? radius : radius * Math.sqrt(entry.times)}
        />
      ))}
      {side.guides.map(([from, to], k) => (
        <line
          key={`guide ${k}`}
          x1={percent(from.x === undefined ? 0 : across.share(from.x))}
          x2={percent(to.x === undefined ? 1 : across.share(to.x))}
          y1={height(from.y)}
          y2={height(to.y)}
        />
      ))}
    </svg>
  );
}

interface PlotProps {
  side: Side;
  isOriginal: boolean;
  up: Scale;
  across: Scale;
  radius: number;
}

function Labels({ scale, direction }: { scale: Scale; direction: "up" | "across" }): JSX.Element {
  return (
    <div class={`replay-labels ${direction}${scale.hasLevels ? " levels" : ""}`}>
      {scale.labels.map((label, k) => (
        <span key={k}>{label}</span>
      ))}
    </div>
  );
}

const MARKED = { drawn: "repeated", label: "from another group", partner: "new partner", sign: "swapped" };

function Key({ look, children }: { look: Look | "line"; children: string }): JSX.Element {
  return (
    <span>
      <svg width="14" height="12">
        {look === "line" ? <line x1="0" x2="14" y1="6" y2="6" /> : <Mark x="7" y="6" look={look} radius={3.5} />}
      </svg>
      {children}
    </span>
  );
}

interface Props {
  resampling: Resampling;
  comparison: Comparison;
  titles: [string, string];
}

/** The data plotted beside the resample, on the same axes. A lone column is plotted against its row numbers. */
export function ComparisonPlots({ resampling, comparison, titles }: Props): JSX.Element {
  const { fields, change, guides } = resampling;
  const [up, across] = useMemo(() => {
    const rowNumbers = { name: "row", values: Float64Array.of(1, fields[0].values.length) };
    return [scaleOf(fields[0], Math.SQRT2, change === "sign"), scaleOf(fields.at(1) ?? rowNumbers, GOLDEN_RATIO)];
  }, [fields, change]);
  const sides = [comparison.original, comparison.resample];
  const radius = comparison.original.entries.length > CROWD ? 1.7 : 3;
  return (
    <div role="img" aria-label={`${titles.join(" beside ")}: ${up.name} against ${across.name}.`}>
      <div class="replay-plots">
        <span />
        {titles.map((title, k) => (
          <strong key={k}>{title}</strong>
        ))}
        <Labels scale={up} direction="up" />
        {sides.map((side, k) => (
          <Plot key={k} side={side} isOriginal={k === 0} up={up} across={across} radius={radius} />
        ))}
        <span />
        <Labels scale={across} direction="across" />
        <Labels scale={across} direction="across" />
      </div>
      <p class="replay-keys">
        <span>
          ↑ {up.name}, → {across.name}
        </span>
        {change === "drawn" && <Key look="left-out">left out</Key>}
        <Key look="marked">{MARKED[change]}</Key>
        {guides && <Key look="line">{guides.name}</Key>}
      </p>
    </div>
  );
}
