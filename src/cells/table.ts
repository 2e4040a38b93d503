import { InputError } from "../core/input-error";
import { Content, folded, labelOf } from "./content";
import { findHeading, recursBelow, type Heading } from "./header";
import { checkSize } from "./limits";
import { filledExtent, type Range } from "./range";
import { below, scanColumns, type ScannedColumn, type Source } from "./scan";
import { refuseTotalRow } from "./total-row";
import { counted, grouped, shown } from "./wording";
import { refuseYearHeader } from "./year-header";

/** A variable's cells, from the first row under the header. They are checked only when it is used. */
export interface Column extends ScannedColumn {
  /** As typed, or "" where there is none. */
  header: string;
  /** The header, or else x, x1, x2, …; unique in its table. */
  name: string;
}

export interface Table {
  /** Columns with neither a header nor data are left out. */
  columns: Column[];
  /** The number of rows under the header, down to the last that holds anything. */
  rows: number;
  /** Where the first of those rows is in the range. */
  start: number;
  headerRow?: number;
  /** Set where the table is all text, so that its header may as well be data. */
  headerInDoubt?: boolean;
  /** Whether the one variable was given as a row. */
  horizontal: boolean;
}

export interface TableOptions {
  /** Read a single row as one observation of several variables, not as one variable. */
  rowIsObservation?: boolean;
  /** Recognises a folded word that is known to be in the header. */
  isHeaderText?(text: string): boolean;
  /** Let a row of totals through, where nothing is computed from the rows. */
  allowTotals?: boolean;
}

function orient(argument: string, range: Range, { rowIsObservation }: TableOptions): Source {
  const extent = filledExtent(range);
  const { top, bottom, left, right } = extent;
  if (bottom === 0) throw new InputError(`${argument} is empty. Select the cells that hold the data.`);
  const isRow = bottom - top === 1 && (right - left > 1 || (range.length === 1 && range[0].length > 1));
  if (isRow && !rowIsObservation) {
    checkSize(argument, right - left, 1);
    const upright = Array.from(range[top], (cell) => [cell]);
    return { argument, range: upright, extent: { top: left, bottom: right, left: 0, right: 1 }, horizontal: true };
  }
  checkSize(argument, bottom - top, right - left);
  return { argument, range, extent, horizontal: false };
}

/** Beside a variable in a row, several more may come as rows of the same length, as they may in LINEST. */
function alongside(first: Source, argument: string, range: Range, options: TableOptions): Source {
  const source = orient(argument, range, options);
  if (!first.horizontal || source.horizontal || range[0].length !== first.range.length) return source;
  const turned = range[0].map((_, j) => range.map((row) => row[j]));
  return { argument, range: turned, extent: filledExtent(turned), horizontal: true };
}

/** Ranges of unequal height are taken only where they differ by empty rows at the bottom, as A:A and B1:B40 may. */
function checkHeights([first, ...others]: Source[]): void {
  const other = others.find(
    ({ range, extent }) => range.length !== first.range.length && extent.bottom !== first.extent.bottom,
  );
  if (!other) return;
  const size = ({ argument, range, extent, horizontal }: Source): string =>
    `${argument} has ${counted(range.length, horizontal ? "value" : "row")}` +
    (extent.bottom < range.length ? ` (filled to ${grouped(extent.bottom)})` : "");
  const remedy =
    first.horizontal === other.horizontal
      ? "Select the same rows in both, with the header in both or in neither."
      : "Give both the same length, with several variables in columns (TRANSPOSE turns rows into columns).";
  throw new InputError(`${size(first)} but ${size(other)}. ${remedy}`);
}

/**
 * Refuses labels that start a row above or below the numbers beside them. No number gives that away, but the first
 * label is out of character and one range ends a row early.
 */
function checkLabelsAlign(sources: Source[], columns: ScannedColumn[], { headerRow, start }: Heading): void {
  const bottoms = sources.map(({ extent }) => extent.bottom);
  const [least, most] = [Math.min(...bottoms), Math.max(...bottoms)];
  if (most - least !== 1) return;
  const row = headerRow ?? start;
  const [side] = sources.filter(({ extent }) => extent.bottom === (headerRow === undefined ? most : least));
  const own = columns.filter(({ argument }) => argument === side.argument);
  const isOdd = (column: ScannedColumn): boolean =>
    column.contents[row] === Content.Text && recursBelow(column, row) === (headerRow !== undefined);
  if (!own.every(isOdd)) return;
  throw new InputError(
    `${side.argument} seems to start ${headerRow === undefined ? "with" : "without"} a header, at ${shown(own[0].cell(row))}, ` +
      "unlike the range beside it. Select the same rows in both, with the header in both.",
  );
}

/** Gives repeated names a number: x, x (2). */
export function uniqueNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let copy = 2; taken.has(folded(unique)); copy++) unique = `${name} (${copy})`;
    taken.add(folded(unique));
    return unique;
  });
}

function named(columns: Omit<Column, "name">[]): Column[] {
  const byArgument = columns.map(({ argument }) => argument);
  const names = columns.map(({ header, argument }, j) => {
    if (header) return header;
    const first = byArgument.indexOf(argument);
    if (byArgument.lastIndexOf(argument) > first) return `x${j - first + 1}`;
    return argument === "y" || argument === "groups" ? argument : "x";
  });
  return uniqueNames(names).map((name, j) => ({ ...columns[j], name }));
}

/** Reads ranges side by side as one table. The keys are the arguments' names, for messages. */
export function readTable(ranges: Record<string, Range>, options: TableOptions = {}): Table {
  const [[firstArgument, firstRange], ...others] = Object.entries(ranges);
  const first = orient(firstArgument, firstRange, options);
  const sources = [first, ...others.map(([argument, range]) => alongside(first, argument, range, options))];
  checkHeights(sources);
  const height = Math.max(...sources.map(({ extent }) => extent.bottom));
  const holdsData = ({ contents }: ScannedColumn): boolean => contents.some((content) => content !== Content.Empty);
  const scanned = sources.flatMap((source) => scanColumns(source, height)).filter(holdsData);
  const heading = findHeading(scanned, options.isHeaderText);
  checkLabelsAlign(sources, scanned, heading);
  const { headerRow, start } = heading;
  const columns = scanned
    .map((column) => ({
      ...below(column, start),
      header: headerRow === undefined ? "" : labelOf(column.cell(headerRow)),
    }))
    .filter((column) => column.header !== "" || holdsData(column));
  const bare = sources.find(({ argument }) => !columns.some((column) => column.argument === argument));
  if (bare) throw new InputError(`${bare.argument} holds only a title. Select the cells that hold the data.`);
  refuseYearHeader(columns.filter((column) => column.header === ""));
  if (!options.allowTotals) refuseTotalRow(columns, height - start);
  return { ...heading, columns: named(columns), rows: height - start, horizontal: sources[0].horizontal };
}

/** The row that holds a table's names, if one does. It refuses nothing. */
export function findHeaderRow(range: Range): number | undefined {
  const extent = filledExtent(range);
  if (extent.bottom === 0) return undefined;
  return findHeading(scanColumns({ argument: "the file", range, extent, horizontal: false }, extent.bottom)).headerRow;
}
