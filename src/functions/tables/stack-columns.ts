import type { Cell, Grid } from "../../cells/cell";
import { Content, contentOf, isAbsent } from "../../cells/content";
import { finding } from "../../cells/doubts/cell-doubts";
import { checkSize } from "../../cells/limits";
import { levelKey } from "../../cells/reading/levels";
import { nextFilledRow } from "../../cells/reading/scan";
import { TIDY_MARK } from "../../cells/reading/source";
import type { Table } from "../../cells/reading/table";
import { readUsed } from "../../cells/reading/variable";
import { shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { marked } from "./rereading";

/** Whether the columns hold labels. A mixture with numbers is refused. */
function holdsLabels({ columns }: Table): boolean {
  const variables = columns.map(readUsed);
  const labels = variables.find(({ levels }) => levels);
  const numbers = variables.find(({ levels, values }) => !levels && values.some((value) => !Number.isNaN(value)));
  if (!labels || !numbers) return labels !== undefined;
  const row = labels.values.findIndex((value) => !Number.isNaN(value));
  throw new InputError(
    "Select only the groups' columns, or pick them with KEEPCOLS. " +
      `${finding(labels.column, row)}, but ${shown(numbers.column.name)} holds numbers.`,
  );
}

/** Whether names would stay apart as labels. NA would be a gap, and T and t might be one level. */
function areDistinctLabels(names: string[]): boolean {
  return !names.some((name) => isAbsent(contentOf(name))) && new Set(names.map(levelKey)).size === names.length;
}

/** Each column's cells under one another, beside its name. Empty cells at a column's foot only mean a smaller group. */
export function stackColumns(table: Table): Grid {
  // Among labels, only the stacked column shows whether "-" is a gap or a level.
  const keepsMarkers = holdsLabels(table);
  const isGap = (content: number): boolean => (keepsMarkers ? content === Content.Empty : isAbsent(content));
  const { columns, markRow } = table;
  const start = nextFilledRow(columns, 0);
  const ends = columns.map(({ contents }) => contents.findLastIndex((content) => content !== Content.Empty) + 1);
  const count = ends.reduce((total, end) => total + Math.max(0, end - start), 0);
  if (count === 0) throw new InputError("Select the values too: data holds only a header.");
  checkSize("The result", count + 1, 2);
  const rows: Grid = [["group", "value"]];
  columns.forEach(({ name, cell, contents }, j) => {
    for (let row = start; row < ends[j]; row++) rows.push([name, isGap(contents[row]) ? "" : (cell(row) as Cell)]);
  });
  if (markRow !== undefined) return [[TIDY_MARK, ""], ...rows];
  if (areDistinctLabels(columns.map(({ name }) => name))) return rows;
  const values = marked(
    rows.map(([, value]) => [value]),
    table,
  );
  return [[TIDY_MARK, ""], ...rows.map(([name], i) => [name, values[i + 1]?.[0] ?? ""])];
}
