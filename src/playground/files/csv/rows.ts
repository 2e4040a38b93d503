import Papa from "papaparse";
import { checkSize } from "../../../cells/limits";
import { InputError } from "../../../core/input-error";
import { checkCellCount } from "../limits";
import { readNumber } from "./numbers";
import { CsvQuestion, DELIMITERS, type CsvOptions } from "./options";

const SAMPLE_ROWS = 200;
/** Excel reads such a first line as naming the delimiter. */
const DELIMITER_LINE = /^"?sep=(.)"?\n/i;

/** How many fields there are up to the last that holds anything. */
export function filledWidth(row: string[]): number {
  return row.findLastIndex((field) => field.trim() !== "") + 1;
}

/** The commonest number of fields, and the larger of two that are as common. */
export function usualWidth(rows: string[][]): number {
  const counts = new Map<number, number>();
  for (const row of rows) if (filledWidth(row) > 0) counts.set(row.length, (counts.get(row.length) ?? 0) + 1);
  return [...counts].sort(([widthA, a], [widthB, b]) => b - a || widthB - widthA)[0]?.[0] ?? 0;
}

function sample(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS }).data.filter((row) => filledWidth(row) > 0);
}

/** One name over lines such as 3,5. */
function isOneColumnOfDecimals(text: string): boolean {
  const [first = "", ...rest] = sample(text, DELIMITERS.semicolon).map((row) => row.join(DELIMITERS.semicolon));
  const withCommas = rest.filter((line) => line.includes(","));
  return !first.includes(",") && withCommas.length > 0 && withCommas.every((line) => readNumber(line.trim(), "comma"));
}

/**
 * Of the delimiters that split most rows, the one that leaves the largest share of numbers, and then of regular rows.
 * Papa Parse's own guess prefers the one that gives most fields, and so takes decimal commas for delimiters.
 */
function findDelimiter(text: string): string {
  const share = <Item>(items: Item[], test: (item: Item) => unknown): number =>
    items.filter(test).length / items.length;
  const candidates = Object.values(DELIMITERS).map((delimiter) => {
    const rows = sample(text, delimiter);
    const width = usualWidth(rows);
    const regular = rows.filter((row) => row.length === width);
    const fields = rows.flat().map((field) => field.trim());
    const numbers = share(fields, (field) => field === "" || readNumber(field, "point") || readNumber(field, "comma"));
    return { delimiter, width, numbers: Math.round(10 * numbers), regular: regular.length / rows.length };
  });
  const [best] = candidates
    .filter(({ width }) => width > 1)
    .sort((a, b) => b.numbers - a.numbers || b.regular - a.regular);
  const delimiter = best?.delimiter ?? DELIMITERS.comma;
  return delimiter === DELIMITERS.comma && isOneColumnOfDecimals(text) ? DELIMITERS.semicolon : delimiter;
}

function decode(bytes: Uint8Array, encoding = "utf-8"): string {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // As a stream, because Node 20 otherwise reads Windows-1252 as Latin-1 and loses the euro sign.
    const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
    if (!text.includes("\0")) return text;
  } catch {
    // Asked about below.
  }
  throw new CsvQuestion(`The file is not ${encoding.toUpperCase()} text. Save it as "CSV UTF-8", or say what it is.`, [
    { option: "encoding", value: "windows-1252", label: "Excel's plain CSV (Western)" },
    { option: "encoding", value: "utf-16le", label: "Excel's Unicode Text" },
  ]);
}

/** The file's fields, as text. */
export function readRows(bytes: Uint8Array, options: CsvOptions): { rows: string[][]; delimiter: string } {
  const whole = decode(bytes, options.encoding).replace(/\r\n?/g, "\n");
  const text = whole.replace(DELIMITER_LINE, "");
  const chosen = options.delimiter && DELIMITERS[options.delimiter];
  const delimiter = chosen ?? DELIMITER_LINE.exec(whole)?.[1] ?? findDelimiter(text);

  const rows: string[][] = [];
  let cells = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    step({ data: row, errors }) {
      if (errors.length > 0) {
        throw new InputError(
          `Row ${rows.length + 1} has a quotation mark that is not closed. Close it, and double any that is part of the text.`,
        );
      }
      cells += Math.max(filledWidth(row), row.length > 1 || row[0] ? 1 : 0);
      checkCellCount(cells, "csv");
      checkSize("The file", rows.push(row), 1);
      checkSize(`Row ${rows.length}`, 1, filledWidth(row));
    },
  });
  rows.length = rows.findLastIndex((row) => filledWidth(row) > 0) + 1;
  if (rows.length === 0) throw new InputError("The file holds no data. Save or download it again.");
  return { rows, delimiter };
}
