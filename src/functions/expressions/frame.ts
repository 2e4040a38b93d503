// From a table to the rows and columns on which expressions are evaluated.
import { Content, folded } from "../../cells/content";
import { completeRows, type Sample } from "../../cells/reading/complete-rows";
import type { TableOptions } from "../../cells/reading/read-table";
import { tally } from "../../cells/reading/scan";
import type { Column, Table } from "../../cells/reading/table";
import { mixesCodesAndWords, readLabels, readUsed, type Variable } from "../../cells/reading/variable";
import type { Frame } from "./evaluate";
import { columnsAsValues, columnsIn, type Expression } from "./formula";
import { Tokens } from "./tokens";

/** How to read the table that a text is about: the first name in the text has to be in the header. */
export function optionsForText(text: string, noun: string): TableOptions {
  const tokens = new Tokens(text, noun);
  for (let token = tokens.next(); token.kind !== "end"; token = tokens.next()) {
    const name = folded(token.text);
    const isNegation = name === "not" && ["word", "quoted"].includes(tokens.peek().kind);
    if (token.kind === "quoted" || (token.kind === "word" && !tokens.sees("(") && !isNegation))
      return { rowIsObservation: true, isHeaderText: (header) => header === name };
  }
  return { rowIsObservation: true };
}

/** Reads a column that is only compared with labels. That marks it as a category, as factor() does. */
export function readCompared(column: Column): Variable {
  return tally(column)[Content.Number] === 0 || mixesCodesAndWords(column) ? readLabels(column) : readUsed(column);
}

/** A sample as a frame. `indices` gives the column of each of its variables. */
export function frameFrom({ n, rows, variables }: Sample, indices: number[]): Frame {
  return { count: n, rows, variables: new Map(indices.map((index, k) => [index, variables[k]])) };
}

/** The columns that these expressions name, on the rows where none has a gap. Refuses fewer than `leastRows`. */
export function frameFor(table: Table, expressions: Expression[], leastRows: number): { sample: Sample; frame: Frame } {
  const used = [...new Set(expressions.flatMap(columnsIn))];
  const asValues = new Set(expressions.flatMap(columnsAsValues));
  const variables = used.map((index) => (asValues.has(index) ? readUsed : readCompared)(table.columns[index]));
  const sample = completeRows(table, variables, leastRows);
  return { sample, frame: frameFrom(sample, used) };
}
