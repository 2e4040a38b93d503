// Which of a table's columns statistic text uses, and how each is read.
import type { Table } from "../../cells/reading/table";
import { readLabels, readUsed, type Variable } from "../../cells/reading/variable";
import { readPredictor } from "./design/predictors";
import { columnsAsValues, columnsIn, predictorColumns, type Expression } from "./formula";
import { readCompared } from "./frame";
import type { SummaryCall } from "./statistic-parser";

/** A call's expressions, apart from a model's predictors. */
function expressionsOf(call: SummaryCall): Expression[] {
  return [...("formula" in call ? [call.formula.response] : call.values), ...(call.condition ? [call.condition] : [])];
}

/** The columns that a call names. */
export function columnsOfCall(call: SummaryCall): number[] {
  const predictors = "formula" in call ? predictorColumns(call.formula) : [];
  return [...new Set([...expressionsOf(call).flatMap(columnsIn), ...predictors])];
}

/** The columns that the calls name, by their indices in the table, each read as its uses demand. */
export function readColumnsOfCalls(table: Table, calls: SummaryCall[]): Map<number, Variable> {
  const formulas = calls.flatMap((call) => ("formula" in call ? [call.formula] : []));
  const factors = formulas.flatMap(({ terms }) => terms.flat());
  const categories = new Set(factors.flatMap((factor) => (factor.kind === "category" ? [factor.index] : [])));
  const predictors = new Set(formulas.flatMap((formula) => predictorColumns(formula, columnsAsValues)));
  const values = new Set(calls.flatMap(expressionsOf).flatMap(columnsAsValues));
  const read = (index: number): Variable => {
    const column = table.columns[index];
    if (categories.has(index)) return readLabels(column);
    if (predictors.has(index)) return readPredictor(column);
    return values.has(index) ? readUsed(column) : readCompared(column);
  };
  return new Map([...new Set(calls.flatMap(columnsOfCall))].map((index) => [index, read(index)]));
}
