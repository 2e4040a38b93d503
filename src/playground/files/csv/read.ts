import { toCol } from "@borgar/fx";
import type { ICellData } from "@univerjs/core";
import { filledExtent } from "../../../cells/range";
import { findHeaderRow } from "../../../cells/table";
import { counted, listed } from "../../../cells/wording";
import { InputError } from "../../../core/input-error";
import { bookOf } from "../../book-data";
import { toCellData } from "../../cell-data";
import type { OpenedFile } from "../opened-file";
import { findDecimalMarks } from "./decimal-mark";
import { readIsoDate, readNumber } from "./numbers";
import { DELIMITERS, type CsvOptions, type DecimalMark } from "./options";
import { filledWidth, readRows, usualWidth } from "./rows";

/** The header is looked for in so many rows. */
const HEADING_ROWS = 200;
const OTHER_DATE = /^\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b/;
const DATE_COLUMN_PIXELS = 140;

/** A delimiter inside an unquoted value shifts all that follows it into the wrong columns. */
function checkWidths(rows: string[][], headerRow: number | undefined, delimiter: string): void {
  const width = headerRow === undefined ? usualWidth(rows) : rows[headerRow].length;
  const long = rows.findIndex((row, index) => index > (headerRow ?? -1) && filledWidth(row) > width);
  if (long < 0) return;
  const name = Object.entries(DELIMITERS).find(([, character]) => character === delimiter)?.[0] ?? delimiter;
  throw new InputError(
    `Row ${long + 1} has ${filledWidth(rows[long])} values, but ${headerRow === undefined ? "most rows have" : `the header in row ${headerRow + 1} has`} ` +
      `${width}. Put quotation marks around any value that holds a ${name}, or give every column a name.`,
  );
}

/** Excel's rules for a sheet's name. */
function sheetName(stem: string): string {
  const name = stem
    .replace(/[[\]:*?/\\']/g, " ")
    .slice(0, 31)
    .trim();
  return name === "" || name.toLowerCase() === "history" ? "Data" : name;
}

/** Reads a text table into one sheet. A field that looks like a formula stays text. */
export function readCsv(bytes: Uint8Array, stem: string, options: CsvOptions): OpenedFile {
  const { rows, delimiter } = readRows(bytes, options);
  const headerRow = findHeaderRow(rows.slice(0, HEADING_ROWS));
  checkWidths(rows, headerRow, delimiter);
  const { marks, notes } = options.decimal ? { marks: [], notes: [] as string[] } : findDecimalMarks(rows, delimiter);
  const markOf = (column: number): DecimalMark => options.decimal ?? marks[column];

  const textDates = new Set<string>();
  const columnData: Record<number, { w: number }> = {};

  function toCell(text: string, column: number): ICellData {
    const field = text.trim();
    const date = readIsoDate(field);
    const reading = date ?? readNumber(field, markOf(column));
    if (date) columnData[column] = { w: DATE_COLUMN_PIXELS };
    if (!reading && OTHER_DATE.test(field)) textDates.add(toCol(column));
    const { v, t } = toCellData(reading?.value ?? (/^(true|false)$/i.test(field) ? /^t/i.test(field) : text));
    return reading?.format ? { v, t, s: { n: { pattern: reading.format } } } : { v, t };
  }

  const skipped = options.skipTitles ? (headerRow ?? filledExtent(rows).top) : 0;
  const cellData: Record<number, Record<number, ICellData>> = {};
  rows.slice(skipped).forEach((fields, row) =>
    fields.forEach((text, column) => {
      if (text !== "") (cellData[row] ??= {})[column] = toCell(text, column);
    }),
  );

  if (skipped > 0) notes.push(`Left out ${counted(skipped, "row")} above the table, which now starts in row 1.`);
  if (!options.delimiter && delimiter === DELIMITERS.semicolon && usualWidth(rows) === 1) {
    notes.push("Read the file as one column, with its commas inside the numbers.");
  }
  if (textDates.size > 0) {
    const columns = listed([...textDates], "and");
    notes.push(`The dates in column ${columns} stay text. Write them as 2024-03-31 to have them read as dates.`);
  }
  return {
    data: bookOf([{ name: sheetName(stem), cellData, columnData }]),
    stored: [],
    notes,
    lost: [],
  };
}
