import { isEmpty } from "./content";

/** Where a range stands in its workbook. Rows and columns count from 0. */
export interface Origin {
  /** What goes before an address, such as "Marks!". Empty on the formula's own sheet. */
  prefix: string;
  row: number;
  column: number;
  /** Each column's place in the sheet, where they are not side by side. */
  columns?: number[];
  /** The range as a formula spells it. */
  reference?: string;
}

/** An argument as a host delivers it: rows of cells, each yet to be checked. Its origin serves only to name cells. */
export type Range = unknown[][] & { origin?: Origin };

/** Where the filled cells of a range lie. `bottom` and `right` are one past the last. */
export interface Extent {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function isEmptyRow(row: readonly unknown[]): boolean {
  return row.every(isEmpty);
}

/** The smallest rectangle that holds a range's filled cells. It is all zeros for an empty range. */
export function filledExtent(range: Range): Extent {
  let bottom = range.length;
  while (bottom > 0 && isEmptyRow(range[bottom - 1])) bottom--;
  if (bottom === 0) return { top: 0, bottom: 0, left: 0, right: 0 };
  let top = 0;
  while (isEmptyRow(range[top])) top++;
  let left = Infinity;
  let right = 0;
  for (let i = top; i < bottom; i++) {
    // An index could have V8 box the numbers of a row, which would slow down `scanColumns`.
    const row = range[i];
    for (let j = 0; j < left && j < row.length; j++) if (!isEmpty(row.at(j))) left = j;
    for (let j = row.length; j > right; j--) if (!isEmpty(row.at(j - 1))) right = j;
  }
  return { top, bottom, left, right };
}

/** The range without its empty edges. */
export function cropped(range: Range): Range {
  const { top, bottom, left, right } = filledExtent(range);
  return range.slice(top, bottom).map((row) => Array.from({ length: right - left }, (_, j) => row[left + j] ?? null));
}

export function isSingleCell(range: Range): boolean {
  return range.length === 1 && range[0].length === 1;
}

/** A range's size for a message, rows first: "3 x 2". */
export function shapeOf(range: Range): string {
  return `${range.length} x ${range[0].length}`;
}
