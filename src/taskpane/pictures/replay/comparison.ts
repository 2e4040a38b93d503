// One resample set against the data: what became of each row.
import { counted, grouped } from "../../../cells/wording";
import type { Guide, Resampling } from "./resampling";

/** Data with no more rows than this are listed. More are plotted. */
export const MOST_LISTED = 12;
/** A plot shows about this many rows at most, and the same ones for every resample. */
const MOST_PLOTTED = 400;

/** Clusters are named if there are no more than this. */
const MOST_NAMED = 12;

export interface Entry {
  /** The row of the data, from 0. */
  row: number;
  values: number[];
  /** How many times the resample has that row. */
  times: number;
  /** Whether a shuffle has changed it. */
  changed: boolean;
}

export interface Side {
  entries: Entry[];
  guides: Guide[];
}

export interface Comparison {
  original: Side;
  resample: Side;
  /** What the resample did, in a sentence. It counts every row, shown or not. */
  summary: string;
  /** Names the clusters drawn, if they are few. */
  drawn?: string;
  /** Says that rows are not shown, if some are not. */
  note?: string;
}

const CHANGES = {
  label: (some: string, all: string) => `It moves ${some} of the ${all} values to another group.`,
  partner: (some: string, all: string) => `It gives ${some} of the ${all} rows a different partner.`,
  sign: (some: string, all: string) => `It swaps ${some} of the ${all} pairs, so their differences change sign.`,
};

function drawnSummary({ clusters }: Resampling, times: Int32Array, drawn: number): string {
  const counts = clusters ? Int32Array.from(clusters, (row) => times[row]) : times;
  const where = (holds: (count: number) => boolean): string => grouped(counts.filter(holds).length);
  const size = clusters ? ` That makes ${counted(drawn, "row")}.` : "";
  return (
    `Of the ${counted(counts.length, clusters ? "cluster" : "row")}, it repeats ${where((count) => count > 1)} ` +
    `and leaves out ${where((count) => count === 0)}.${size}`
  );
}

function clustersDrawn({ clusters, clusterLabels }: Resampling, times: Int32Array): string | undefined {
  if (!clusters || !clusterLabels?.levels || clusters.length > MOST_NAMED) return undefined;
  const { values, levels } = clusterLabels;
  const named = (row: number): string => levels[values[row]] + (times[row] > 1 ? ` ×${times[row]}` : "");
  return `Drawn: ${clusters
    .filter((row) => times[row] > 0)
    .map(named)
    .join(", ")}.`;
}

/** Gives a function that compares a replicate's resample with the data. Replicates count from 0. */
export function comparer(resampling: Resampling): (replicate: number) => Comparison {
  const { fields, change, guides } = resampling;
  const table = fields.map(({ values }) => values);
  const n = table[0].length;
  const count = Math.min(n, MOST_PLOTTED);
  const shownRows = Array.from({ length: count }, (_, k) => Math.floor((k * n) / count));
  const originalGuides = guides?.of(table) ?? [];

  return (replicate) => {
    const { rows, columns } = resampling.at(replicate);
    const [times, places] = [new Int32Array(n), new Int32Array(n)];
    rows.forEach((row, place) => {
      times[row]++;
      places[row] = place;
    });
    const isChanged = (row: number): boolean => columns.some((column, j) => column[places[row]] !== table[j][row]);
    const entry = (row: number, from: Float64Array[], place: number): Entry => ({
      row,
      values: from.map((column) => column[place]),
      times: times[row],
      changed: from === columns && isChanged(row),
    });
    const listedRows = n <= MOST_LISTED ? [...rows] : shownRows.filter((row) => times[row] > 0);
    return {
      original: { entries: shownRows.map((row) => entry(row, table, row)), guides: originalGuides },
      resample: {
        entries: listedRows.map((row) => entry(row, columns, places[row])),
        guides: guides?.of(columns) ?? [],
      },
      summary:
        change === "drawn"
          ? drawnSummary(resampling, times, rows.length)
          : CHANGES[change](grouped(rows.filter(isChanged).length), grouped(n)),
      drawn: clustersDrawn(resampling, times),
      note: count < n ? `${count} of the ${grouped(n)} rows are shown. The statistic uses them all.` : undefined,
    };
  };
}
