import { Rectangle, type IRange } from "@univerjs/core";
import { serializeRange } from "@univerjs/engine-formula";
import { InputError } from "../../../core/input-error";
import { cellRange, type SheetView } from "../sheet-view";
import { columnsOf, headingOf, rowsOf, tableAround } from "../table";
import { sumsUpAbove, usesSomeRows } from "./sorted-formulas";

export interface SortRequest {
  selection: IRange;
  /** The column to sort by. */
  column: number;
  /** Whether the cells beside the selection stay where they are. */
  selectionOnly?: boolean;
  /** Set where the header is known, as it is under a filter. */
  headerRow?: number;
}

export interface SortPlan {
  range: IRange;
  headerRow?: number;
  /** The spilled results beside the rows, which cannot move with them. */
  resultsBeside: IRange[];
}

function spillRefusal(spill: IRange): InputError {
  const anchor = serializeRange(cellRange(spill.startRow, spill.startColumn));
  return new InputError(
    `Use =SORT(${anchor}#), or first copy ${serializeRange(spill)} and paste it as values (Ctrl+Shift+V). ` +
      `Those cells are the result of one formula, in ${anchor}, and cannot be sorted in place.`,
  );
}

/** Leaves out the columns at either side that hold nothing but spilled results. */
function withoutResults(view: SheetView, range: IRange): IRange {
  const typed = columnsOf(range).filter((column) =>
    rowsOf(range).some((row) => view.isFilled(row, column) && !view.isSpilled(row, column)),
  );
  return { ...range, startColumn: typed[0] ?? range.startColumn, endColumn: typed.at(-1) ?? range.endColumn };
}

/** Leaves out the rows at the bottom that sum up those above, such as a total and a mean. */
function withoutSummaries(view: SheetView, range: IRange): IRange {
  const sheet = view.sheet.getName();
  function sumsUp(row: number, column: number): boolean {
    const formula = view.formula(row, column);
    return Boolean(formula && sumsUpAbove(formula, row, { sheet, range }) && !view.formula(range.startRow, column));
  }
  let { endRow } = range;
  while (endRow > range.startRow && columnsOf(range).some((column) => sumsUp(endRow, column))) endRow--;
  return { ...range, endRow };
}

function checkFormulas(view: SheetView, range: IRange): void {
  const block = { sheet: view.sheet.getName(), range };
  for (const row of rowsOf(range)) {
    const column = columnsOf(range).find((own) => usesSomeRows(view.formula(row, own) ?? "", block));
    if (column === undefined) continue;
    throw new InputError(
      `First copy the formulas like ${serializeRange(cellRange(row, column))} and paste them as values (Ctrl+Shift+V). ` +
        "That formula uses only some of the rows, so sorting would change its answer.",
    );
  }
}

/** The cells that a sort should move: whole rows of the table, under its header. An InputError says why there are none. */
export function planSort(view: SheetView, { selection, column, selectionOnly, headerRow }: SortRequest): SortPlan {
  const isOneRow = selection.startRow === selection.endRow;
  if (selectionOnly && isOneRow) {
    throw new InputError(
      "Select the cells to sort by themselves, over several rows. Or sort whole rows, which keeps each together.",
    );
  }
  const filled = view.used(isOneRow ? tableAround(view, selection) : selection);
  if (!filled) throw new InputError("Select a cell of the table to sort. The selection is empty.");
  const table = tableAround(view, filled);
  const heading = headerRow === undefined ? headingOf(view, table) : { headerRow, start: headerRow + 1 };
  const { startColumn, endColumn } = selectionOnly ? selection : table;
  const { startRow, endRow } = isOneRow ? table : selection;
  const rows = { startRow: Math.max(startRow, heading.start), endRow: Math.min(endRow, table.endRow) };
  const whole = { ...rows, startColumn, endColumn };

  const spills = view.spills().filter((spill) => Rectangle.intersects(spill, whole));
  const typed = withoutResults(view, whole);
  const key = { ...rows, startColumn: column, endColumn: column };
  const inTheWay = spills.find((spill) => Rectangle.intersects(spill, typed) || Rectangle.intersects(spill, key));
  if (inTheWay) throw spillRefusal(inTheWay);

  const range = withoutSummaries(view, typed);
  if (range.endRow <= range.startRow) throw new InputError("Select at least two rows of data to sort.");
  if (!Rectangle.intersects(range, key)) throw new InputError("Select a cell in the column to sort by.");
  if (view.sheet.getMergeData().some((merged) => Rectangle.intersects(merged, range)))
    throw new InputError(`Unmerge the cells in ${serializeRange(range)}. Merged cells cannot be sorted.`);
  checkFormulas(view, range);
  return { range, headerRow: heading.headerRow, resultsBeside: spills };
}
