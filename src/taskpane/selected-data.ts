import { toCol } from "@borgar/fx";
import type { Grid } from "../cells/cell";
import { isEmpty } from "../cells/content";
import { checkSize } from "../cells/limits";
import { isEmptyRow } from "../cells/range";
import { splitReport } from "../cells/report-parts";
import { readTable } from "../cells/table";
import { InputError } from "../core/input-error";
import { areaAt, contains, endRow, intersect, joinAdjacent, localReference } from "./areas";
import { profileColumn, type ColumnProfile } from "./column-profile";
import { findNumberBeyond, findTableAround } from "./table-around";
import type { Area, CellAddress, Workbook } from "./workbook";

export interface DataColumn extends ColumnProfile {
  /** Its header, or else "column B". */
  name: string;
  /** What model text calls it: its header, or else x1, x2… */
  modelName: string;
  /** From the header to the table's last row. It is a row where the selection is one. */
  area: Area;
  cells: Grid;
}

export interface SelectedData {
  columns: DataColumn[];
  /** Below the header. */
  rows: number;
  hasHeader: boolean;
  /** The table that was found around a single selected cell. */
  table?: Area;
  /** A number that an empty row parts from that table. */
  leftOut?: CellAddress;
}

/** The data, or why the selection gives none. */
export type SelectionReading = SelectedData | { problem: string };

const NO_DATA = "Select the cells that hold your data, or any one cell in a table.";

export function isOneCell(selection: Area[]): boolean {
  return selection.length === 1 && selection[0].rows === 1 && selection[0].columns === 1;
}

/** Reads a selection as the formulas would. A single cell stands for the table around it. */
export async function readSelection(workbook: Workbook, selection: Area[]): Promise<SelectionReading> {
  const used = await workbook.usedArea(selection[0].sheet);
  if (used === null) return { problem: NO_DATA };
  let table: Area | undefined;
  try {
    if (!isOneCell(selection)) return await readAreas(workbook, selection, used);
    table = await findTableAround(workbook, selection[0], used);
    const data = await readAreas(workbook, [table], used);
    return { ...data, table, leftOut: await findNumberBeyond(workbook, table, used) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // A refusal counts rows and columns from the corner of a table that the user did not select, and cannot see.
    const where = table && !isOneCell([table]) ? ` The selection stands for the table ${localReference(table)}.` : "";
    return { problem: error.message + where };
  }
}

async function readAreas(workbook: Workbook, selection: Area[], used: Area): Promise<SelectedData> {
  const areas = selection.flatMap((area) => intersect(area, used) ?? []);
  if (areas.length === 0) throw new InputError(NO_DATA);
  const { sheet } = used;
  const row = Math.min(...areas.map((area) => area.row));
  const rows = Math.max(...areas.map(endRow)) - row;
  const spanned = areas.flatMap((area) => Array.from({ length: area.columns }, (_, index) => area.column + index));
  const sheetColumns = [...new Set(spanned)].sort((a, b) => a - b);
  checkSize("The selection", rows, sheetColumns.length);

  const grid: Grid = Array.from({ length: rows }, () => []);
  for (const area of joinAdjacent(sheetColumns.map((column) => areaAt({ sheet, row, column }, rows)))) {
    (await workbook.read(area)).forEach((cells, index) => grid[index].push(...cells));
  }
  if (areas.length > 1) checkSameRows(grid, areas, row, sheetColumns);
  if (grid.every(isEmptyRow)) throw new InputError(NO_DATA);
  if (splitReport(grid).footer.length > 0)
    throw new InputError(`This is a result, which the Picture tab draws. ${NO_DATA}`);

  const table = readTable({ "the selection": grid });
  const [first, end] = [table.headerRow ?? table.start, table.start + table.rows];
  const columns = table.columns.map((column): DataColumn => {
    const traits = { ...profileColumn(column), modelName: column.name };
    if (table.horizontal) {
      const index = grid.findIndex((cells) => !isEmptyRow(cells));
      const area = areaAt({ sheet, row: row + index, column: sheetColumns[first] }, 1, end - first);
      if (sheetColumns[end - 1] - sheetColumns[first] !== end - 1 - first) {
        throw new InputError("The selected cells of this row are not side by side. Select one unbroken range.");
      }
      return { name: column.header || `row ${area.row + 1}`, area, cells: [grid[index].slice(first, end)], ...traits };
    }
    const area = areaAt({ sheet, row: row + first, column: sheetColumns[column.position] }, end - first);
    const cells = grid.slice(first, end).map((values) => [values[column.position]]);
    return { name: column.header ? column.name : `column ${toCol(area.column)}`, area, cells, ...traits };
  });
  if (columns.every(({ isCategory }) => isCategory)) {
    throw new InputError("The selection holds no column of numbers. Select at least one.");
  }
  return { columns, rows: table.rows, hasHeader: table.headerRow !== undefined };
}

/** Rows pair the columns' values, so areas may differ only by empty cells, as A:A and C1:C40 do. */
function checkSameRows(grid: Grid, areas: Area[], top: number, sheetColumns: number[]): void {
  grid.forEach((cells, index) => {
    cells.forEach((cell, position) => {
      const address = { sheet: areas[0].sheet, row: top + index, column: sheetColumns[position] };
      if (isEmpty(cell) || areas.some((area) => contains(area, address))) return;
      throw new InputError(
        `The selected areas leave out ${localReference(address)}, so they do not make one table. ` +
          "Select the same unbroken rows in each column.",
      );
    });
  });
}

/** Columns of numbers, including those with a faulty cell. */
export function numericColumns(data: SelectedData): DataColumn[] {
  return data.columns.filter(({ isCategory }) => !isCategory);
}
