// Turns columns of the selection into a formula's ranges, such that it reads them as the pane reads the whole table.
import { Content } from "../../cells/content";
import { inspectTable } from "../../cells/reading/read-table";
import { tally } from "../../cells/reading/scan";
import type { Column } from "../../cells/reading/table";
import type { DataColumn, SelectedData } from "../selection/selected-data";
import { sideBySide, type Operand } from "./calls";
import { keptRange, type AnalysedData } from "./kept-rows";
import { tidied } from "./tidying";

/** Whether a formula given just these parts would find the same header, rows and gaps, and no doubt. */
function readsAlike({ rows, hasHeader, tidying }: SelectedData, parts: DataColumn[][]): boolean {
  const table = inspectTable(Object.fromEntries(parts.map((columns, k) => [`part ${k}`, sideBySide(columns)])));
  const columns = parts.flat();
  const start = columns[0].cells.flat().length - rows;
  // Without a header, empty cells at the top are passed over, which comes to the same.
  const isBlankAbove = table.sources.every(({ extent }) => extent.top >= table.start);
  const sameStart = hasHeader ? table.headerRow === 0 && table.start === start : start === 0 && isBlankAbove;
  const isAlike = (own: Column, j: number): boolean => {
    const counts = tally(own);
    const gaps = counts[Content.Empty] + counts[Content.Missing] + rows - table.rows;
    const isAnswered = own.doubtfulMarker !== undefined && !columns[j].doubt;
    return !isAnswered && (!tidying.missing || columns[j].fault !== undefined || gaps === columns[j].gaps);
  };
  return (
    sameStart && table.doubts.length === 0 && table.columns.length === columns.length && table.columns.every(isAlike)
  );
}

/** Each group of columns as an argument, with all its rows. If plain ranges would be read unlike the table, all go through TIDYDATA. */
export function rangesOf(data: SelectedData, parts: DataColumn[][]): Operand[] {
  const isWhole = parts.length === 1 && parts[0].length === data.columns.length;
  if ((isWhole && !data.needsTidying) || readsAlike(data, parts)) return parts.map((columns) => ({ columns }));
  return parts.map((columns) => tidied(data, columns));
}

export function rangeOf(data: AnalysedData, columns: DataColumn[]): Operand {
  return data.kept ? keptRange(data.kept, columns) : rangesOf(data, [columns])[0];
}

/** The table, as the argument from which text picks columns by name. */
export function tableOf(data: AnalysedData): Operand {
  return data.kept?.sources[0].call ?? rangeOf(data, data.columns);
}
