import { Content, contentOf, numberOf } from "./content";
import type { Extent, Range } from "./range";

/** One column of a range, with every cell classified. */
export interface ScannedColumn {
  /** The argument that it came from. */
  argument: string;
  /** Its index in that argument. */
  position: number;
  /** NaN where a cell holds no number. */
  values: Float64Array;
  /** A `Content` for each cell. */
  contents: Uint8Array;
  /** The rows whose cell is anything but a number, so that clean columns need not be searched. */
  oddRows: number[];
  /** How many rows were selected, empty ones at the bottom too. */
  selectedRows: number;
  cell(row: number): unknown;
  /** Where a cell is, in the user's terms: "row 3, column 2 of data". */
  place(row: number): string;
}

/** A range with its variables in columns. */
export interface Source {
  argument: string;
  range: Range;
  extent: Extent;
  /** Whether the user gave it as a row. */
  horizontal: boolean;
}

/** So many rows stay in cache while each of their columns is read. */
const BLOCK_ROWS = 256;

/** Copies a column's cells while they are plain numbers, and gives the row at which it stopped. */
function copyNumbers(range: Range, column: number, values: Float64Array, start: number, end: number): number {
  const last = Math.min(end, range.length);
  let i = start;
  for (; i < last; i++) {
    const cell = range[i][column];
    if (typeof cell !== "number" || !Number.isFinite(cell)) break;
    values[i] = cell;
  }
  return i;
}

/** Classifies the first `height` cells of each column that holds anything. */
export function scanColumns({ argument, range, extent, horizontal }: Source, height: number): ScannedColumn[] {
  const { left, right } = extent;
  const values = Array.from({ length: right - left }, () => new Float64Array(height));
  const contents = values.map(() => new Uint8Array(height));
  const oddRows = values.map((): number[] => []);
  for (let start = 0; start < height; start += BLOCK_ROWS) {
    const end = Math.min(start + BLOCK_ROWS, height);
    values.forEach((column, j) => {
      for (
        let i = copyNumbers(range, left + j, column, start, end);
        i < end;
        i = copyNumbers(range, left + j, column, i + 1, end)
      ) {
        const cell = range[i]?.[left + j];
        contents[j][i] = contentOf(cell);
        column[i] = numberOf(cell);
        if (contents[j][i] !== Content.Number) oddRows[j].push(i);
      }
    });
  }
  return values.map((_, j) => ({
    argument,
    position: left + j,
    values: values[j],
    contents: contents[j],
    oddRows: oddRows[j],
    selectedRows: range.length,
    cell: (row) => range[row]?.[left + j],
    place(row) {
      if (horizontal) return `column ${row + 1} of ${argument}`;
      return `row ${row + 1}${range[0].length > 1 ? `, column ${left + j + 1}` : ""} of ${argument}`;
    },
  }));
}

/** The same column from row `start` on. Places still count from the top of the range. */
export function below(column: ScannedColumn, start: number): ScannedColumn {
  if (start === 0) return column;
  return {
    ...column,
    oddRows: column.oddRows.filter((row) => row >= start).map((row) => row - start),
    values: column.values.subarray(start),
    contents: column.contents.subarray(start),
    selectedRows: column.selectedRows - start,
    cell: (row) => column.cell(start + row),
    place: (row) => column.place(start + row),
  };
}

/** How many cells there are of each `Content`. */
export function tally({ contents, oddRows }: ScannedColumn): Int32Array {
  const counts = new Int32Array(Object.keys(Content).length);
  for (const row of oddRows) counts[contents[row]]++;
  counts[Content.Number] = contents.length - oddRows.length;
  return counts;
}

export function isFilled({ contents }: ScannedColumn, row: number): boolean {
  return contents[row] !== Content.Empty;
}
