import { InputError } from "../../core/input-error";
import { refuseFor } from "../doubts/cell-doubts";
import { Content, labelOf } from "../content";
import { findHeading, recursBelow } from "../judgement/heading";
import { judge, type Judgement, type JudgeOptions } from "../judgement/judge";
import { uniqueNames } from "../names";
import { referenceOf } from "../places";
import { filledExtent, type Range } from "../range";
import { rowDoubts, rowNotes } from "../doubts/row-doubts";
import { between, hasDataFrom, scanColumns, type ScannedColumn } from "./scan";
import { isHorizontal, isTidy, orient, sideBySide, standing, type Source } from "./source";
import { shown } from "../wording";
import type { Column, Table } from "./table";

export interface TableOptions extends JudgeOptions {
  /** Read a single row as one observation of several variables, not as one variable. */
  rowIsObservation?: boolean;
}

function scan(sources: Source[]): ScannedColumn[] {
  const height = Math.max(...sources.map(({ extent }) => extent.bottom));
  return sources.flatMap((source) => scanColumns(source, height)).filter((column) => hasDataFrom(column, 0));
}

/**
 * Refuses labels that start a row above or below the numbers beside them. No number gives that away, but the first
 * label is out of character and one range ends a row early.
 */
function checkLabelsAlign(sources: Source[], columns: ScannedColumn[], { headerRow, start, markRow }: Judgement): void {
  const bottoms = sources.map(({ extent }) => extent.bottom);
  const [least, most] = [Math.min(...bottoms), Math.max(...bottoms)];
  if (most - least !== 1 || markRow !== undefined) return;
  const row = headerRow ?? start;
  const [side] = sources.filter(({ extent }) => extent.bottom === (headerRow === undefined ? most : least));
  const own = columns.filter(({ source }) => source === side);
  const isOdd = (column: ScannedColumn): boolean =>
    column.contents[row] === Content.Text && recursBelow(column, row) === (headerRow !== undefined);
  if (!own.every(isOdd)) return;
  throw new InputError(
    `Select the same rows in both, with the header in both: ${referenceOf(side)} seems to start ` +
      `${headerRow === undefined ? "with" : "without"} a header, at ${shown(own[0].cell(row))}, unlike the range beside it.`,
  );
}

function namesOf(columns: Pick<Column, "header" | "argument">[]): string[] {
  const byArgument = columns.map(({ argument }) => argument);
  const names = columns.map(({ header, argument }, j) => {
    if (header) return header;
    const first = byArgument.indexOf(argument);
    if (byArgument.lastIndexOf(argument) > first) return `x${j - first + 1}`;
    return argument === "y" || argument === "groups" ? argument : "x";
  });
  return uniqueNames(names);
}

function tableOf(sources: Source[], scanned: ScannedColumn[], options: JudgeOptions): Table {
  const judgement = judge(sources, scanned, options);
  const { headerRow, headerInDoubt, markRow, start, end, body, doubtfulMarkers } = judgement;
  const table: Table = {
    sources,
    judgement,
    headerRow,
    headerInDoubt,
    markRow,
    start,
    rows: end - start,
    height: scanned[0].contents.length,
    horizontal: isHorizontal(sources[0]),
    columns: [],
    doubts: [],
    notes: [],
  };
  const columns = body
    .map((column, j) => ({
      ...column,
      table,
      header: headerRow === undefined ? "" : labelOf(scanned[j].cell(headerRow)),
      doubtfulMarker: doubtfulMarkers.get(column),
    }))
    .filter((column) => column.header !== "" || hasDataFrom(column, 0));
  const bare = sources.find((source) => !columns.some((column) => column.source === source));
  if (bare) throw new InputError(`Select the cells that hold the data: ${referenceOf(bare)} holds only a title.`);
  table.columns = namesOf(columns).map((name, j) => ({ ...columns[j], name }));
  table.doubts = rowDoubts(table);
  table.notes = rowNotes(table);
  return table;
}

/** Judges ranges side by side as one table, and leaves its doubts to the caller. The keys are the arguments' names. */
export function inspectTable(ranges: Record<string, Range>, options: TableOptions = {}): Table {
  const sources = sideBySide(ranges, options.rowIsObservation);
  const scanned = scan(sources);
  const table = tableOf(sources, scanned, options);
  checkLabelsAlign(sources, scanned, table.judgement);
  return table;
}

export function refuseDoubts(table: Table): Table {
  if (table.doubts.length > 0) refuseFor(table, table.doubts);
  return table;
}

/** As `inspectTable`, where a doubt is a refusal. */
export function readTable(ranges: Record<string, Range>, options: TableOptions = {}): Table {
  return refuseDoubts(inspectTable(ranges, options));
}

/**
 * Judges ranges whose rows do not belong together, and which may differ in length. Those that start alike are judged
 * as one table, since 10 over one sample and 20 over the other tell more than either does. Gives each range's table.
 */
export function inspectSamples(ranges: Record<string, Range>): Table[] {
  const sources = Object.entries(ranges).map(([argument, range]) => orient(argument, range));
  const scanned = scan(sources);
  const own = sources.map((source) => scanned.filter((column) => column.source === source));
  const starts = sources.map((source, k) => {
    const { headerRow, start, headerInDoubt } = findHeading(own[k]);
    return headerInDoubt ? k : [headerRow, start, isHorizontal(source), isTidy(source)].join();
  });
  if (new Set(starts).size > 1) {
    const ownRows = (column: ScannedColumn): ScannedColumn => between(column, 0, column.source.extent.bottom);
    return sources.map((source, k) => tableOf([source], own[k].map(ownRows), {}));
  }
  const table = tableOf(sources, scanned, {});
  return sources.map(() => table);
}

/** Judges ranges that start in the same row as one table, whatever their lengths. */
export function inspectJointly(ranges: Record<string, Range>, options: JudgeOptions): Table {
  const sources = standing(ranges);
  return tableOf(sources, scan(sources), options);
}

/** The row that holds a table's names, if one does or may. It refuses nothing. */
export function findHeaderRow(range: Range): number | undefined {
  if (filledExtent(range).bottom === 0) return undefined;
  const sources = [orient("the file", range, true)];
  return judge(sources, scan(sources), {}).headerRow;
}
