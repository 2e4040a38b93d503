import { Content, contentOf, folded, labelOf, numberOf } from "../content";
import { placeOf } from "../places";
import type { Range } from "../range";
import { isTidy, type Source } from "./source";

/** One column of a range, with every cell classified. */
export interface ScannedColumn {
  source: Source;
  /** The name of the argument that the column came from. */
  argument: string;
  /** The column's index in that argument, from 0. */
  position: number;
  /** Each cell's number, or NaN where it holds none. */
  values: Float64Array;
  /** A `Content` for each cell. */
  contents: Uint8Array;
  /** The rows whose cell is anything but a number, so that clean columns need not be searched. */
  oddRows: number[];
  /** How many rows were selected, empty ones at the bottom too. */
  selectedRows: number;
  cell(row: number): unknown;
  /** Where a cell is, in the user's terms: "D20", or "row 3, column 2 of data". */
  place(row: number, byAddress?: boolean): string;
}

/** Rows are read in blocks of this many, which stay in the processor's cache while each column is read. */
const BLOCK_ROWS = 256;
/** Labels repeat, so the classes of this many different cells are remembered. */
const REMEMBERED_CELLS = 2000;

/** Copies a column's cells while they are plain numbers, and gives the row at which it stopped. */
function copyNumbers(
  range: Range,
  column: number,
  values: Float64Array,
  start: number,
  end: number,
  hasText: boolean,
): number {
  const last = Math.min(end, range.length);
  let i = start;
  for (; i < last; i++) {
    // Once an index has met a row with text, V8 boxes the numbers of every other row. `at` is a little slower, and does not.
    const cell = hasText ? range[i].at(column) : range[i][column];
    if (typeof cell !== "number" || !Number.isFinite(cell)) break;
    values[i] = cell;
  }
  return i;
}

/** Classifies the first `height` cells of each column within a source's extent. */
export function scanColumns(source: Source, height: number): ScannedColumn[] {
  const { argument, upright, extent, turnedFrom } = source;
  const { left, right } = extent;
  const values = Array.from({ length: right - left }, () => new Float64Array(height));
  const contents = values.map(() => new Uint8Array(height));
  const oddRows = values.map((): number[] => []);
  const hasText = upright[extent.top].some((cell) => typeof cell !== "number");
  const known = new Map<unknown, Content>();
  function classify(cell: unknown): Content {
    const content = contentOf(cell);
    if (known.size < REMEMBERED_CELLS) known.set(cell, content);
    return content;
  }
  for (let start = 0; start < height; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, height);
    values.forEach((column, j) => {
      for (
        let i = copyNumbers(upright, left + j, column, start, end, hasText);
        i < end;
        i = copyNumbers(upright, left + j, column, i + 1, end, hasText)
      ) {
        const cell = upright[i]?.[left + j];
        const content = (contents[j][i] = known.get(cell) ?? classify(cell));
        column[i] = content === Content.Number ? numberOf(cell) : NaN;
        if (content !== Content.Number) oddRows[j].push(i);
      }
    });
  }
  return values.map((_, j) => ({
    source,
    argument,
    position: left + j,
    values: values[j],
    contents: contents[j],
    oddRows: oddRows[j],
    selectedRows: upright.length,
    cell: (row) => upright[row]?.[left + j],
    place(row, byAddress) {
      // TIDYDATA's result has no address, and users forget its title row, so count from its header.
      const isUnseen = !source.range.origin && turnedFrom === undefined && isTidy(source);
      if (isUnseen) return `row ${row - extent.top - 1} under the header of the tidied ${argument}`;
      const [down, across] = turnedFrom === undefined ? [row, left + j] : [turnedFrom + left + j, row];
      return placeOf(source, down, across, byAddress);
    },
  }));
}

/** The same column from row `start` up to `end`. Places still count from the top of the range. */
export function between(column: ScannedColumn, start: number, end = column.contents.length): ScannedColumn {
  if (start === 0 && end === column.contents.length) return column;
  return {
    ...column,
    oddRows: column.oddRows.filter((row) => row >= start && row < end).map((row) => row - start),
    values: column.values.subarray(start, end),
    contents: column.contents.subarray(start, end),
    selectedRows: column.selectedRows - start,
    cell: (row) => column.cell(start + row),
    place: (row, byAddress) => column.place(start + row, byAddress),
  };
}

/** How many cells there are of each `Content`, from row `start` on. */
export function tally({ contents, oddRows }: ScannedColumn, start = 0): Int32Array {
  const counts = new Int32Array(Content.Error + 1);
  counts[Content.Number] = Math.max(0, contents.length - start);
  for (const row of oddRows) {
    if (row < start) continue;
    counts[contents[row]]++;
    counts[Content.Number]--;
  }
  return counts;
}

/**
 * How often each text occurs among a column's cells of one `Content`, in the order first seen. Texts that fail `test`
 * are left out.
 */
export function textCounts(
  column: ScannedColumn,
  content: Content,
  test?: (text: string) => boolean,
): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of column.oddRows) {
    const cell = column.contents[row] === content && column.cell(row);
    if (typeof cell === "string" && (!test || test(cell))) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return counts;
}

/** A cell as a folded label. */
export function textAt(column: ScannedColumn, row: number): string {
  return folded(labelOf(column.cell(row)));
}

export function isFilled({ contents }: ScannedColumn, row: number): boolean {
  return contents[row] !== Content.Empty;
}

export function isFilledRow(columns: ScannedColumn[], row: number): boolean {
  return columns.some((column) => isFilled(column, row));
}

/** The first row from `from` on that holds anything, or else the number of rows. */
export function nextFilledRow(columns: ScannedColumn[], from: number): number {
  let row = from;
  while (row < columns[0].contents.length && !isFilledRow(columns, row)) row++;
  return row;
}

export function hasDataFrom({ contents }: ScannedColumn, row: number): boolean {
  return contents.subarray(row).some((content) => content !== Content.Empty);
}
