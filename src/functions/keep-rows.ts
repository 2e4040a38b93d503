import type { Cell, Grid } from "../cells/cell";
import { Content, contentOf, folded, isAbsent, labelOf, numberOf } from "../cells/content";
import { orientedLike, tabulate } from "../cells/layout";
import { readVariable } from "../cells/variable";
import type { Column, Table } from "../cells/table";
import { counted, listed, shown } from "../cells/wording";
import { InputError } from "../core/input-error";

function findColumn({ columns, headerRow }: Table, wanted: unknown): Column {
  const found =
    columns.find(({ name }) => headerRow !== undefined && folded(name) === folded(labelOf(wanted))) ??
    columns.find(({ position }) => position + 1 === wanted);
  if (found) return found;
  const headers = listed(columns.map(({ name }) => name));
  const choices = headerRow === undefined ? "a number, as the table has no header" : `a number or ${headers}`;
  const width = counted(columns[columns.length - 1].position + 1, "column");
  throw new InputError(`table has ${width} and none is ${shown(wanted)}. column must be ${choices}.`);
}

function rowsWhere(table: Table, keep: (row: number) => boolean): number[] {
  return Array.from({ length: table.rows }, (_, row) => row).filter(keep);
}

/** The table's header and the given rows, with the cells as they were. */
function excerpt(table: Table, rows: number[]): Grid {
  const { columns, headerRow } = table;
  const body = tabulate(rows.length, columns.length, (i, j) => columns[j].cell(rows[i]) as Cell);
  return orientedLike(table, headerRow === undefined ? body : [columns.map(({ header }) => header), ...body]);
}

export function keepCompleteRows(table: Table): Grid {
  table.columns.forEach(readVariable);
  const rows = rowsWhere(table, (row) => !table.columns.some(({ contents }) => isAbsent(contents[row])));
  if (rows.length === 0) throw new InputError("table has no row without a gap. Leave out its emptiest column.");
  return excerpt(table, rows);
}

/** Numbers match as numbers, text as levels do, and a missing marker such as "NA" matches the gaps. */
export function keepMatchingRows(table: Table, wanted: unknown, value: unknown): Grid {
  const column = findColumn(table, wanted);
  // A mistyped number or an error here would otherwise lose its row unseen.
  const { levels, values } = readVariable(column);
  const target = levels ? levels.findIndex((level) => folded(level) === folded(labelOf(value))) : numberOf(value);
  const wantsGaps = contentOf(value) === Content.Missing;
  const rows = rowsWhere(table, (row) => (wantsGaps ? Number.isNaN(values[row]) : values[row] === target));
  if (rows.length > 0) return excerpt(table, rows);
  const seen = levels ?? [...new Set(values)].filter((number) => !Number.isNaN(number)).map(String);
  throw new InputError(
    `No row of table has ${shown(value)} in column ${shown(wanted)}. It holds ${listed(seen, "and", 12) || "nothing"}.`,
  );
}
