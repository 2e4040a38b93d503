import { Content, folded, isAbsent, labelOf } from "./content";
import { isFilled, tally, type ScannedColumn } from "./scan";

/** What stands above the data. */
export interface Heading {
  headerRow?: number;
  /** Set where the table is all text, so that its first row may as well be data. */
  headerInDoubt?: boolean;
  /** The first row below any titles and header. */
  start: number;
}

/** Mostly numbers, allowing for a header. */
function holdsNumbers(column: ScannedColumn): boolean {
  const counts = tally(column);
  const numbers = counts[Content.Number] + counts[Content.Misspelt];
  return numbers > 0 && numbers >= counts[Content.Text] - 1;
}

/** Text that cannot be taken for a mistyped number, as "5kg", "1O" and "<5" can. */
function isName(column: ScannedColumn, row: number): boolean {
  if (column.contents[row] !== Content.Text) return false;
  const text = labelOf(column.cell(row));
  return !/\d/.test(text) || /^\p{L}/u.test(text) || (text.match(/\p{L}/gu)?.length ?? 0) > 3;
}

/** A number or an error, which no header holds. The words "true" and "false" may be names. */
function isValue(column: ScannedColumn, row: number): boolean {
  const content = column.contents[row];
  if (isAbsent(content) || content === Content.Text) return false;
  const cell = column.cell(row);
  return !(typeof cell === "string" && ["true", "false"].includes(folded(cell)));
}

function recursBelow(column: ScannedColumn, row: number): boolean {
  if (column.contents[row] !== Content.Text) return false;
  const text = folded(labelOf(column.cell(row)));
  return column.contents.some(
    (content, i) => i > row && content === Content.Text && folded(labelOf(column.cell(i))) === text,
  );
}

function hasDataFrom({ contents }: ScannedColumn, row: number): boolean {
  return contents.subarray(row).some((content) => content !== Content.Empty);
}

function nextFilledRow(columns: ScannedColumn[], from: number): number {
  let row = from;
  while (row < columns[0].contents.length && !columns.some((column) => isFilled(column, row))) row++;
  return row;
}

function headedAt(headerRow: number): Heading {
  return { headerRow, start: headerRow + 1 };
}

/** With no numbers to go by, the first full row is the header, unless its words turn up again as values. */
function headingOfText(columns: ScannedColumn[], top: number): Heading {
  const row = columns[0].contents.findIndex((_, i) => columns.every((column) => isFilled(column, i)));
  const isData = (column: ScannedColumn): boolean => column.contents[row] !== Content.Text || recursBelow(column, row);
  if (row < 0 || columns.some(isData)) return { start: top };
  return { ...headedAt(row), headerInDoubt: true };
}

/** The rows above the first row of numbers that could be the header. */
function candidateRows(numeric: ScannedColumn[], top: number): { full: number[]; partial: number[] } {
  const rows: number[] = [];
  let firstMixed = Infinity;
  let row = top;
  for (; row < numeric[0].contents.length; row++) {
    if (!numeric.some((column) => isName(column, row))) {
      if (numeric.every((column) => isAbsent(column.contents[row]))) continue;
      break;
    }
    if (numeric.some((column) => isValue(column, row))) firstMixed = Math.min(firstMixed, row);
    else rows.push(row);
  }
  const inUse = numeric.filter((column) => hasDataFrom(column, row));
  return {
    full: rows.filter((i) => inUse.every((column) => !isAbsent(column.contents[i]))),
    // A row of text and numbers is a title ("Date", 45000) only if a full header follows; otherwise it is data.
    partial: rows.filter((i) => i < firstMixed),
  };
}

/** Finds the header: the last row of names over the columns of numbers. Whatever is above it is a title. */
export function findHeading(columns: ScannedColumn[]): Heading {
  const top = nextFilledRow(columns, 0);
  const numeric = columns.filter(holdsNumbers);
  if (numeric.length === 0) return headingOfText(columns, top);
  const { full, partial } = candidateRows(numeric, top);
  const [row, previous] = (full.length > 0 ? full : partial).slice(-2).reverse();
  if (row === undefined) return { start: top };

  // In "unknown", "Adelie" under "mass", "species", the level gives away a row of data with a stray word.
  const previousIsHeader = previous !== undefined && columns.every((column) => isFilled(column, previous));
  if (previousIsHeader && columns.some((column) => recursBelow(column, row))) return headedAt(previous);

  const start = nextFilledRow(columns, row + 1);
  const standsAlone = start > row + 1 && columns.filter((column) => isFilled(column, row)).length === 1;
  const isTitle = standsAlone && columns.filter((column) => hasDataFrom(column, start)).length > 1;
  return isTitle ? { start } : headedAt(row);
}
