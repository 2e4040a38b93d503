import type { Cell, Grid } from "../../../cells/cell";
import { refuseErrors } from "../../../cells/doubts/cell-doubts";
import { completeRows, indexOfRows } from "../../../cells/reading/complete-rows";
import { folded, isAbsent, labelOf } from "../../../cells/content";
import { readTable } from "../../../cells/reading/read-table";
import { tabulate } from "../../../cells/results/layout";
import { findNamed, namesMatching } from "../../../cells/names";
import type { Range } from "../../../cells/range";
import type { Column, Table } from "../../../cells/reading/table";
import { readNumbers, type Variable } from "../../../cells/reading/variable";
import { counted, listed, shown } from "../../../cells/wording";
import { InputError } from "../../../core/input-error";
import type { NewRows } from "../../../core/regression/design";
import { variableIn, type Frame } from "../evaluate";
import { predictorColumns } from "../formula";
import { frameFrom } from "../frame";
import type { Model } from "./read-model";

export const PREDICTION_HEADER = ["fit", "mean lower", "mean upper", "prediction lower", "prediction upper"];

export interface NewData {
  /** The rows without gaps. */
  rows: NewRows;
  /** Lays out the predictions: a header, then `cells(k)` for the kth complete new row and an empty row for each gap. */
  layOut(header: string[], cells: (k: number) => Cell[]): Grid;
}

/** Finds the column of new_x for each predictor: by header where it and the data both have one, otherwise in order. */
function matchColumns({ source }: Model, wanted: Column[], table: Table): Column[] {
  const names = listed(
    wanted.map(({ name }) => name),
    "and",
  );
  const isKnown = (column: Column): boolean => wanted.some(({ name }) => folded(name) === folded(column.header));
  const hasNames = source.written || wanted.some(({ header }) => header !== "") || table.columns.some(isKnown);
  const byName = table.headerRow !== undefined && hasNames;
  if (byName) {
    return wanted.map(({ name }) => {
      // Where the model has both T and t, neither may stand in for the other.
      const found = findNamed(table.columns, name, (column) => column.name);
      const meant = found && findNamed(source.table.columns, found.name, (column) => column.name);
      if (found && (meant?.name ?? name) === name) return found;
      throw new InputError(`new_x has no column ${shown(name)}. Its header has to name ${names}.`);
    });
  }
  if (source.written && wanted.length > 1)
    throw new InputError(`With model text, new_x needs a header that names ${names}.`);
  if (table.columns.length === wanted.length) return table.columns;
  throw new InputError(
    `new_x has ${counted(table.columns.length, "column")} but the model uses ${wanted.length}: ${names}.`,
  );
}

/** Reads a column of new_x as its predictor was read: as numbers, or by the same levels. An unknown level gets −1. */
function readLike({ levels }: Variable, column: Column): Variable {
  if (!levels) return readNumbers(column);
  refuseErrors(column);
  const codes = new Map<unknown, number>();
  // A marker such as "-" or NA is a gap here only if the data do not have it as a level.
  const codeOf = (row: number): number => {
    const found = namesMatching(levels, labelOf(column.cell(row)));
    return found.length === 1 ? found[0] : isAbsent(column.contents[row]) ? NaN : -1;
  };
  const values = column.values.map((_, row) => {
    const code = codes.get(column.cell(row)) ?? codeOf(row);
    codes.set(column.cell(row), code);
    return code;
  });
  return { column, values, levels };
}

export function readNewData(model: Model, range: Range): NewData {
  const used = predictorColumns(model.formula);
  if (used.length === 0)
    throw new InputError("The model has no predictor to read from new_x. Add one, or use MEANTEST.");
  const known = used.map((index) => variableIn(model.frame, index));
  const wanted = known.map(({ column }) => column);
  const isLevel = (text: string): boolean =>
    known.some(({ levels }) => levels?.some((level) => folded(level) === text));
  const table = readTable(
    { new_x: range },
    {
      rowIsObservation: used.length > 1,
      rowsAre: "cases",
      isHeaderText: (text) => !isLevel(text) && wanted.some(({ name }) => folded(name) === text),
    },
  );
  const sample = completeRows(
    table,
    matchColumns(model, wanted, table).map((column, k) => readLike(known[k], column)),
    1,
  );
  const frame: Frame = { ...frameFrom(sample, used), areNew: true, ofModel: true };
  // Without a header, empty rows at the top are gaps, and the result still lines up beside the new rows.
  const lead = table.headerRow === undefined ? table.start : 0;
  return {
    rows: { count: sample.n, predictors: model.matrix.predictors(frame) },
    layOut(header, cells) {
      const places = indexOfRows(sample, table.rows);
      let row: Cell[] = [];
      return tabulate(1 + lead + table.rows, header.length, (i, j) => {
        if (i === 0) return header[j];
        const k = places[i - 1 - lead] ?? -1;
        if (j === 0) row = k < 0 ? [] : cells(k);
        return row[j] ?? "";
      });
    },
  };
}
