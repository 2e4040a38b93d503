// Names the rows that the user has chosen to leave out, so that a formula still finds them after an edit or a sort.
import type { Grid } from "../../cells/cell";
import { folded } from "../../cells/content";
import { doubtedText } from "../../cells/doubts/dropped-rows";
import { areaAt } from "../../workbook/areas";
import type { Area } from "../../workbook/workbook";
import type { SelectedCells } from "./selected-cells";

/** A column's cells, from the header to the table's last row. The area is a row if the selection is one. */
export interface ColumnCells {
  area: Area;
  cells: Grid;
}

/** A row that is looked up by a label that no other row has. `position` is where it stands now, from 1. */
interface Lookup {
  label: string;
  among: Area;
  position: number;
}

/** An entry of TIDYDATA's `drop`. */
export type Dropping = string | number | Lookup;

/** The selection's rows that the columns' areas hold: from the first, up to the second. */
type Span = [number, number];

/** The most rows to look up by label. More could take a formula past Excel's limit on its length. */
const MOST_LOOKED_UP = 30;

export function columnsOf({ grid, sheet, row, sheetColumns }: SelectedCells, [first, end]: Span): ColumnCells[] {
  return sheetColumns.map((column, j) => ({
    area: areaAt({ sheet, row: row + first, column }, end - first),
    cells: grid.slice(first, end).map((values) => [values[j]]),
  }));
}

function lookupOf(cells: SelectedCells, number: number, [first, end]: Span): Lookup | undefined {
  const { grid, sheetColumns } = cells.wider ?? cells;
  const rows = grid.slice(first, end);
  const isLabel = (cell: unknown, j: number): boolean =>
    typeof cell === "string" &&
    /\p{L}/u.test(cell) &&
    rows.filter((row) => typeof row[j] === "string" && folded(row[j]) === folded(cell)).length === 1;
  const j = rows.length > 1 ? grid[number - 1].findIndex(isLabel) : -1;
  if (j < 0) return undefined;
  const among = areaAt({ sheet: cells.sheet, row: cells.row + first, column: sheetColumns[j] }, end - first);
  return { label: String(grid[number - 1][j]), among, position: number - first };
}

/**
 * The entries that drop these rows, which count from 1 at the top of the selection. The rows in doubt go by their labels
 * if all have one, and otherwise as "doubted". Others, such as a row of units, go by label or else by number.
 */
export function droppings(cells: SelectedCells, numbers: number[], doubted: number[], span: Span): Dropping[] {
  const lookups = numbers.map((number) =>
    numbers.length <= MOST_LOOKED_UP ? lookupOf(cells, number, span) : undefined,
  );
  const inDoubt = new Set(doubted);
  const lacksLabel = numbers.some((number, k) => inDoubt.has(number) && !lookups[k]);
  const entries = numbers.map((number, k) =>
    lacksLabel && inDoubt.has(number) ? doubtedText(inDoubt.size) : (lookups[k] ?? number - span[0]),
  );
  return [...new Set(entries)];
}
