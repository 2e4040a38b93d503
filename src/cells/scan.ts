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

/** Classifies the first `height` cells of each column that holds anything. */
export function scanColumns({ argument, range, extent, horizontal }: Source, height: number): ScannedColumn[] {
  const { left, right, bottom } = extent;
  const values = Array.from({ length: right - left }, () => new Float64Array(height).fill(NaN, bottom));
  const contents = values.map(() => new Uint8Array(height).fill(Content.Empty, bottom));
  for (let i = 0; i < bottom; i++) {
    const row = range[i];
    for (let j = 0; j < values.length; j++) {
      const cell = row[left + j];
      if (typeof cell === "number" && Number.isFinite(cell)) {
        values[j][i] = cell;
      } else {
        contents[j][i] = contentOf(cell);
        values[j][i] = contents[j][i] === Content.Number ? numberOf(cell) : NaN;
      }
    }
  }
  return values.map((_, j) => ({
    argument,
    position: left + j,
    values: values[j],
    contents: contents[j],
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
  return {
    ...column,
    values: column.values.subarray(start),
    contents: column.contents.subarray(start),
    selectedRows: column.selectedRows - start,
    cell: (row) => column.cell(start + row),
    place: (row) => column.place(start + row),
  };
}

/** How many cells there are of each `Content`. */
export function tally({ contents }: ScannedColumn): Int32Array {
  const counts = new Int32Array(Object.keys(Content).length);
  for (let i = 0; i < contents.length; i++) if (contents[i] !== Content.Number) counts[contents[i]]++;
  counts[Content.Number] = contents.length - counts.reduce((total, count) => total + count);
  return counts;
}

export function isFilled({ contents }: ScannedColumn, row: number): boolean {
  return contents[row] !== Content.Empty;
}
