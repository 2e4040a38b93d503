import type { Cell, Grid } from "../../cells/cell";
import { keepingBlanks, literal, stackText } from "../../cells/wording";
import { joinAdjacent } from "../../workbook/areas";
import { located, locatedColumns } from "../../workbook/located";
import type { ColumnCells } from "../selection/selected-data";
import { BLOCK_NAME } from "../settings/settings-block";
import type { Area } from "../../workbook/workbook";

/** Excel's limit on text between quotes in a formula. */
const LONGEST_TEXT = 255;

export const SETTINGS = { name: BLOCK_NAME } as const;

/** An argument that needs no calculation. `null` is an omitted one; `columns` stand side by side, and a `list` in one column. */
export type CellOperand = number | string | boolean | null | { columns: ColumnCells[] } | { list: (string | number)[] };

export type Operand = CellOperand | typeof SETTINGS | Call;

/** One description of a formula, from which both its text and its preview are made. */
export interface Call {
  id: string;
  operands: Operand[];
}

export function callOf(id: string, ...operands: Operand[]): Call {
  return { id, operands: operands.slice(0, operands.findLastIndex((operand) => operand !== null) + 1) };
}

export function takesSettings({ operands }: Call): boolean {
  return operands.some((operand) => operand === SETTINGS || (isCall(operand) && takesSettings(operand)));
}

/** Whether a call's data come straight from their cells. Through TIDYDATA or KEEPROWS, they no longer line up. */
export function isLevelWithData({ operands }: Call): boolean {
  return !operands.some(isCall);
}

export function isCall(operand: Operand): operand is Call {
  return typeof operand === "object" && operand !== null && "id" in operand;
}

/** A call as the text of a formula. `reference` spells an area as the formula's sheet needs it. */
export function formulaText(call: Call, reference: (area: Area) => string): string {
  function spell(operand: Operand): string {
    if (operand === null) return "";
    if (typeof operand === "string") return quoted(operand);
    if (typeof operand !== "object") return String(operand).toUpperCase();
    if ("name" in operand) return operand.name;
    if ("columns" in operand) return rangeText(operand.columns, reference);
    if ("list" in operand) return columnOf(operand.list);
    return `${operand.id}(${operand.operands.map(spell).join(", ")})`;
  }
  return `=${spell(call)}`;
}

/** Text in quotes for a formula. Above Excel's limit it is joined with & from pieces, cut between whole characters. */
function quoted(text: string): string {
  const pieces = text.length > LONGEST_TEXT ? (text.match(/.{1,125}/gsu) ?? []) : [text];
  return pieces.map(literal).join(" & ");
}

/** A list as a column: an array constant, or VSTACK if it has long text, or text with a comma or semicolon. */
function columnOf(list: (string | number)[]): string {
  const items = list.map((item) => (typeof item === "string" ? quoted(item) : String(item)));
  const isConstant = (item: string | number): boolean =>
    typeof item === "number" || (item.length <= LONGEST_TEXT && !/[,;]/.test(item));
  return list.length > 1 && list.every(isConstant) ? `{${items.join("; ")}}` : stackText(items);
}

/** Columns as one range if they are adjacent, or else in HSTACK, with blanks as "" since it would make them 0. */
function rangeText(columns: ColumnCells[], reference: (area: Area) => string): string {
  const ranges = joinAdjacent(columns.map(({ area }) => area)).map(reference);
  if (ranges.length === 1) return ranges[0];
  return `HSTACK(${ranges.map((range) => keepingBlanks(range)).join(", ")})`;
}

/** What a formula hands over for an argument. */
export function valueOf(operand: CellOperand): Cell | Grid {
  if (operand === null || typeof operand !== "object") return operand;
  return "columns" in operand ? sideBySide(operand.columns) : operand.list.map((item) => [item]);
}

export function sideBySide(columns: ColumnCells[]): Grid {
  const [{ area, cells: first }] = columns;
  if (columns.length === 1) return located(first.slice(), area, { from: area.sheet });
  const grid = first.map((_, row) => columns.map(({ cells }) => cells[row][0]));
  return locatedColumns(
    grid,
    area,
    columns.map((column) => column.area.column),
  );
}
