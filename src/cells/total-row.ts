import { InputError } from "../core/input-error";
import { Content, folded, labelOf } from "./content";
import type { ScannedColumn } from "./scan";
import { shown } from "./wording";

const SUMMARY_LABEL = /^(?:(?:grand |sub)?totals?|sums?|(?<mean>means?|averages?|avg))\b/;
/** How far from the bottom such a row is looked for. */
const LAST_ROWS = 8;
/** Allows for a summary that was typed in, rounded. */
const TOLERANCE = 0.005;

function summaryLabel(column: ScannedColumn, row: number): RegExpExecArray | null {
  return column.contents[row] === Content.Text ? SUMMARY_LABEL.exec(folded(labelOf(column.cell(row)))) : null;
}

function summarisesAbove({ values }: ScannedColumn, row: number, isMean: boolean): boolean {
  const above = values.subarray(0, row).filter((value) => !Number.isNaN(value));
  const summary = above.reduce((total, value) => total + value, 0) / (isMean ? above.length : 1);
  return above.length > 1 && Math.abs(values[row] - summary) <= TOLERANCE * Math.abs(summary);
}

/** Refuses a row near the bottom that is labelled as a total or a mean, and is one: it is no observation. */
export function refuseTotalRow(columns: ScannedColumn[], rows: number): void {
  for (let row = Math.max(2, rows - LAST_ROWS); row < rows; row++) {
    for (const labels of columns) {
      const label = summaryLabel(labels, row);
      if (!label) continue;
      // A rating such as "average" turns up in other rows too.
      if (labels.contents.some((_, i) => i !== row && summaryLabel(labels, i)?.input === label.input)) continue;
      if (!columns.some((column) => summarisesAbove(column, row, label.groups?.mean !== undefined))) continue;
      throw new InputError(
        `${shown(labels.cell(row))} in ${labels.place(row)} sums up the rows above it. End the range before that row.`,
      );
    }
  }
}
