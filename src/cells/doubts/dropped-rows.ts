// Spells the rows that a TIDYDATA formula drops, so that it drops the same ones after the sheet is edited or sorted.
import { folded, labelOf } from "../content";
import type { Table } from "../reading/table";

/** TIDYDATA's word for whatever is in doubt. */
export const DOUBTED = "doubted";
/** The most labels to list. More could take a formula past Excel's limit on its length. */
const MOST_LABELS = 30;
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
  const { start, judgement } = table;
  const labels = judgement.summaries.flatMap(({ row, label }): [number, string][] =>
    label ? [[start + row + 1, labelOf(label.column.cell(row))]] : [],
  );
  if (labels.length === 0) return new Map();
  const index = rowsByLabel(table);
  const texts = [...new Set(labels.map(([, label]) => label))];
  const exact = new Set(texts.filter((label) => index.get(folded(label))?.every(({ row }) => drop.has(row))));
  return new Map(labels.filter(([, label]) => exact.has(label)));
}

/** Negative numbers for dropped rows at the end of a calculated array, -1 being the last. */
function fromEnd({ sources }: Table, drop: Set<number>): Map<number, number> {
  const counts = new Map<number, number>();
  const [{ extent }] = sources;
  if (sources.some((other) => other.extent.bottom !== extent.bottom)) return counts;
  for (let row = extent.bottom; drop.has(row); row--) counts.set(row, row - extent.bottom - 1);
  return counts;
}

/** The rows between the header and the data, such as units. Given the whole table, TIDYDATA passes over them itself. */
export function isUnderHeader({ headerRow, start }: Table, row: number): boolean {
  return headerRow !== undefined && row > headerRow + 1 && row <= start;
}

/**
 * The entries of TIDYDATA's `drop` that follow an edit or a sort. Rows in doubt go by their labels if all have one, and
 * otherwise, or to be `brief`, as "doubted". Only titles go by number.
 */
export function lastingEntries(table: Table, rows: number[], brief = false): (string | number)[] {
  const drop = new Set(rows);
  const names = labelsOf(table, drop);
  const doubted = doubtedRows(table);
  const isMany = new Set(names.values()).size > MOST_LABELS;
  if (doubted.every((row) => drop.has(row)) && (brief || isMany || doubted.some((row) => !names.has(row)))) {
    for (const row of doubted) names.set(row, doubtedText(doubted.length));
  }
  return [...new Set(rows.filter((row) => !isUnderHeader(table, row)).map((row) => names.get(row) ?? row))];
}

/** The entries of `drop` for a calculated array: numbers, or for a lone array any labels. */
export function numberedEntries(table: Table, rows: number[]): (string | number)[] {
  const drop = new Set(rows);
  const labels = table.sources.length === 1 ? labelsOf(table, drop) : [];
  const names = new Map<number, string | number>([...fromEnd(table, drop), ...labels]);
  return [...new Set(rows.map((row) => names.get(row) ?? row))];
}
