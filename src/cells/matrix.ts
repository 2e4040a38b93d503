import { InputError } from "../core/input-error";
import type { Range } from "./range";
import { readTable } from "./table";
import { readNumbers, readVariable } from "./variable";

/** How far a matrix reaches one way: as selected, and to its last filled cell. Labels are not counted. */
export interface Reach {
  selected: number;
  filled: number;
}

export interface Matrix {
  rows: Reach;
  columns: Reach;
  /** NaN where a cell is missing. */
  at(row: number, column: number): number;
}

/** Reads numbers that keep their places, with or without a label row and a label column. */
export function readMatrix(argument: string, range: Range): Matrix {
  const table = readTable({ [argument]: range }, { rowIsObservation: true });
  const [first, ...others] = table.columns;
  const hasLabels = others.length > 0 && readVariable(first).levels !== undefined;
  const numeric = (hasLabels ? others : table.columns).map(readNumbers);
  if (table.rows === 0) throw new InputError(`${argument} holds no numbers. Select a number or a range of numbers.`);

  // Without labels to mark where the matrix starts, an empty first row or column is a gap in it.
  const labelled = table.headerRow !== undefined;
  const top = labelled ? table.start : 0;
  const left = hasLabels || labelled ? numeric[0].column.position : 0;
  const values = new Map(numeric.map((variable) => [variable.column.position - left, variable.values]));
  return {
    rows: { selected: range.length - top, filled: table.start + table.rows - top },
    columns: { selected: range[0].length - left, filled: numeric[numeric.length - 1].column.position + 1 - left },
    at: (row, column) => values.get(column)?.[row + top - table.start] ?? NaN,
  };
}
