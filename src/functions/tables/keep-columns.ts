import type { Cell, Grid } from "../../cells/cell";
import { isAbsent } from "../../cells/content";
import { checkSize } from "../../cells/limits";
import { uniqueNames } from "../../cells/names";
import type { Range } from "../../cells/range";
import { indexOfRows } from "../../cells/reading/complete-rows";
import { readTable } from "../../cells/reading/read-table";
import type { Column, Table } from "../../cells/reading/table";
import { perRow, tabulate } from "../../cells/results/layout";
import { InputError } from "../../core/input-error";
import { evaluate, evaluateLabels, givesLabels, type Frame } from "../expressions/evaluate";
import { isCondition, type Expression } from "../expressions/formula";
import { frameFor, optionsForText, refuseGapCodes } from "../expressions/frame";
import { ExpressionParser } from "../expressions/parse-expression";
import { Tokens } from "../expressions/tokens";
import { keepingHeader } from "./rereading";

const NOUN = "columns";

type Cells = (row: number) => Cell;

/** A column's cells with its gaps empty. Errors, slips and an NA in doubt stay, for the next function to refuse. */
function copied({ cell, contents, doubtfulMarker }: Column): Cells {
  return (row) => (isAbsent(contents[row]) && doubtfulMarker === undefined ? "" : (cell(row) as Cell));
}

function cellsOn(frame: Frame, expression: Expression): Cells {
  if (givesLabels(expression, frame)) {
    const { values, levels } = evaluateLabels(expression, frame);
    return (row) => levels[values[row]];
  }
  const { values } = evaluate(expression, frame);
  return isCondition(expression) ? (row) => values[row] === 1 : (row) => values[row];
}

/** An expression's cells, with a gap wherever one of its own columns has one. */
function computed(table: Table, expression: Expression): Cells {
  const { sample, frame } = frameFor(table, [expression], 0);
  refuseGapCodes(expression, frame, frame.rows);
  const [places, cells] = [indexOfRows(sample, table.rows), cellsOn(frame, expression)];
  return (row) => (places[row] < 0 ? "" : cells(places[row]));
}

export function keepColumns(range: Range, text: string): Grid {
  // A total would be hard to find without its label or in logarithms, so every doubt is raised here.
  const table = readTable({ table: range }, optionsForText(text, NOUN));
  const names = table.columns.map(({ name }) => name);
  const items = new ExpressionParser(new Tokens(text, NOUN), names).list();
  const negated = items.find(
    ({ name, text: typed, expression }) =>
      name === undefined && /^[-−]\s*(?:\[.*\]|[\p{L}\p{N}_.]+)$/u.test(typed) && expression.kind === "operation",
  );
  if (negated) {
    throw new InputError(
      `List the columns to keep: a minus drops none. To negate one, name it, as in "${negated.text} as loss".`,
    );
  }
  checkSize("The result", table.height, items.length);
  const header = uniqueNames(
    items.map(({ expression, name, text: typed }) => name ?? (expression.kind === "column" ? expression.label : typed)),
  );
  const columns = items.map(({ expression }) =>
    expression.kind === "column" ? copied(table.columns[expression.index]) : computed(table, expression),
  );
  const entry = (row: number, column: number): Cell => columns[column](row);
  if (table.headerRow !== undefined) return keepingHeader(perRow(table, header, entry), table);
  if (items.every(({ name }) => name === undefined)) return perRow(table, header, entry);
  return keepingHeader(
    tabulate(table.rows + 1, header.length, (i, j) => (i === 0 ? header[j] : entry(i - 1, j))),
    table,
  );
}
