// Spells the rows that a TIDYDATA formula drops, so that it drops the same ones after the sheet is edited or sorted.
import { folded, labelOf } from "../content";
import type { Source } from "../reading/source";
import type { Table } from "../reading/table";

/** TIDYDATA's word for whatever is in doubt. */
export const DOUBTED = "doubted";
const COUNTED_DOUBTS = new RegExp(`^(?:(\\d+) )?${DOUBTED}$`);

/**
 * The word for what is in doubt, with its count. An address would not follow a sort, so TIDYDATA finds the rows afresh,
 * and the count lets it refuse if it finds more or fewer.
 */
export const doubtedText = (count: number): string => `${count} ${DOUBTED}`;

/** Reads "doubted" or "2 doubted". Undefined for any other entry. */
export function readDoubted(entry: unknown): { count?: number } | undefined {
  const match = typeof entry === "string" && COUNTED_DOUBTS.exec(folded(labelOf(entry)));
  return match ? { count: match[1] === undefined ? undefined : Number(match[1]) } : undefined;
}

/** The rows, from 1, that hold each folded text in any column. */
export function rowsByLabel({ columns, start }: Table): Map<string, { row: number; text: string }[]> {
  const index = new Map<string, { row: number; text: string }[]>();
  for (const column of columns) {
    for (const row of column.oddRows) {
      const text = labelOf(column.cell(row));
      const key = folded(text);
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push({ row: start + row + 1, text });
    }
  }
  return index;
}

/** The rows, from 1, that a table's doubts advise leaving out. */
export function doubtedRows({ doubts }: Table): number[] {
  return doubts.flatMap(({ advised }) => advised?.choices.drop ?? []);
}

/** The summaries that stand beside other columns' data, each with its row from 1. */
export function doubtedCells({ judgement, start }: Table): { row: number; value: number }[] {
  return judgement.summaries
    .filter(({ isPartial }) => isPartial)
    .flatMap(({ row, columns }) => columns.map(({ values }) => ({ row: start + row + 1, value: values[row] })));
}

/**
 * The labels by which summary rows can be dropped, by row. A label that rows of data have too, such as a rating
 * "Average", is left out, since it would take those rows with it.
 */
function labelsOf(table: Table, drop: Set<number>): Map<number, string> {
  const { sources, start, judgement } = table;
  // Ranges stay in line only if each loses the same rows, and a label stands in just one of them.
  const labels = judgement.summaries.flatMap(({ row, label }): [number, string][] =>
    label && sources.length === 1 ? [[start + row + 1, labelOf(label.column.cell(row))]] : [],
  );
  if (labels.length === 0) return new Map();
  const index = rowsByLabel(table);
  const texts = [...new Set(labels.map(([, label]) => label))];
  const exact = new Set(texts.filter((label) => index.get(folded(label))?.every(({ row }) => drop.has(row))));
  return new Map(labels.filter(([, label]) => exact.has(label)));
}

/** Negative numbers for dropped rows at the end of a calculated array, -1 being the last. */
function fromEnd({ sources }: Table, { extent }: Source, drop: Set<number>): Map<number, number> {
  const counts = new Map<number, number>();
  if (sources.some((other) => other.extent.bottom !== extent.bottom)) return counts;
  for (let row = extent.bottom; drop.has(row); row--) counts.set(row, row - extent.bottom - 1);
  return counts;
}

/**
 * The entries of TIDYDATA's `drop` for one of a table's ranges. Rows in doubt go by their labels if all have one, and
 * otherwise as "doubted". The rows of a heading go by number, and so do a calculated array's unless `brief` is set.
 */
export function dropEntries(table: Table, source: Source, rows: number[], brief: boolean): (string | number)[] {
  const drop = new Set(rows);
  const names = new Map<number, string | number>([...fromEnd(table, source, drop), ...labelsOf(table, drop)]);
  const doubted = doubtedRows(table);
  const isPlaced = table.sources.every(({ range }) => range.origin?.reference);
  const lacksLabel = doubted.some((row) => typeof names.get(row) !== "string");
  if (doubted.every((row) => drop.has(row)) && (brief || (isPlaced && lacksLabel))) {
    for (const row of doubted) names.set(row, doubtedText(doubted.length));
  }
  const isNeeded = (row: number): boolean => row <= source.upright.length || readDoubted(names.get(row)) !== undefined;
  return [...new Set(rows.filter(isNeeded).map((row) => names.get(row) ?? row))];
}
