import { numberOf } from "../../../cells/content";
import { uniqueNames } from "../../../cells/names";
import { ANY_NUMBER } from "../../../cells/options";
import { listed, shown } from "../../../cells/wording";
import { InputError } from "../../../core/input-error";
import { speltLabel, speltName } from "../../../functions/expressions/formula";
import { numericColumns, type DataColumn, type SelectedData } from "../../selection/selected-data";
import type { Operand } from "../calls";
import type { Form } from "../form";
import { tableOf } from "../ranges";

/** A wide table starts with no more columns ticked than the pane can show. */
const MOST_TICKED = 8;
/** Few distinct values suggest codes only with more rows than this, since in fewer, measurements have few too. */
const ROWS_TO_TELL_CODES = 30;

export interface ModelChoice {
  response: DataColumn;
  predictors: DataColumn[];
  /** The table and the model text, which stand for `y, x`. */
  operands: [Operand, string];
}

export function need(holds: boolean, remedy: string): void {
  if (!holds) throw new InputError(remedy);
}

/** The columns of numbers, of which there has to be one. */
export function numbersIn(data: SelectedData): DataColumn[] {
  const numeric = numericColumns(data);
  need(numeric.length > 0, "This needs a column of numbers. For labels alone, Bootstrap interval gives proportions.");
  return numeric;
}

export function numberTyped(label: string, typed: string): number {
  const value = ANY_NUMBER.parse(typed);
  if (value !== undefined) return value;
  throw new InputError(`${label} must be a plain number, such as 0 or -2.5; got ${shown(typed)}.`);
}

export function namesOf(columns: DataColumn[]): string {
  const names = columns.map(({ name }) => name);
  return listed(names, "and", 4);
}

export function modelText(response: DataColumn, terms: string[]): string {
  return `${speltName(response.modelName)} ~ ${terms.join(" + ") || "1"}`;
}

export function termOf({ modelName }: DataColumn): string {
  return speltName(modelName);
}

/** The condition that a column stands so to one of its levels, or to a number. */
export function comparisonText(column: DataColumn, value: string, sign = "="): string {
  return `${termOf(column)} ${sign} ${column.isCategory ? speltLabel(value) : numberOf(value)}`;
}

/** What a report calls a numeric predictor's coefficient. A column named "intercept" yields that label to the constant. */
export function slopeLabel({ modelName }: DataColumn): string {
  return uniqueNames([modelName], "intercept")[0];
}

/** Columns of codes, such as a year or a group's number, are seldom wanted unless they were picked out. */
function holdsCodes({ rows }: SelectedData, { levels }: DataColumn): boolean {
  return levels !== undefined && rows > ROWS_TO_TELL_CODES;
}

export function askVariables(form: Form, least: 1 | 2): DataColumn[] {
  const numeric = numbersIn(form.data);
  need(numeric.length >= least, "This needs two columns of numbers. Select more columns, or one cell of the table.");
  const sound = numeric.filter(
    (column) => !column.fault && (!form.data.table || column === form.clicked || !holdsCodes(form.data, column)),
  );
  const preferred = (sound.length >= least ? sound : numeric).slice(0, MOST_TICKED);
  const chosen = form.columns("variables", "Variables", numeric, preferred);
  need(chosen.length >= least, `Tick at least ${least === 1 ? "one variable" : "two variables"}.`);
  return chosen;
}

/** Asks for two different columns of numbers. Of more, it prefers the last measurements, since identifiers come first. */
export function askPair(form: Form, firstLabel = "First", secondLabel = "Second"): [DataColumn, DataColumn] {
  const numeric = numericColumns(form.data);
  need(numeric.length > 1, "This needs two columns of numbers. Select more columns, or one cell of the table.");
  const measured = numeric.length > 2 ? numeric.filter((column) => !holdsCodes(form.data, column)) : [];
  const first = form.column("first", firstLabel, numeric, form.clicked, measured.at(-1), numeric[0]);
  const others = numeric.filter((column) => column !== first);
  const partners = measured.filter((column) => column !== first);
  const likely = nearestBefore(form.data, first, partners.length > 0 ? partners : others);
  return [first, form.column("second", secondLabel, others, likely)];
}

export function askResponse(form: Form, among = numbersIn(form.data)): DataColumn {
  need(form.data.columns.length > 1, "A model needs a response and a predictor. Select two columns or more.");
  return form.column("response", "Response (y)", among);
}

/**
 * Asks for a response and its predictors. If the user selected columns, all the others start ticked; in a whole table,
 * only one neighbour of the response does.
 */
export function askModel(form: Form, responses?: DataColumn[]): ModelChoice {
  const { data } = form;
  const response = askResponse(form, responses);
  const others = data.columns.filter((column) => column !== response);
  const numeric = others.filter(({ isCategory }) => !isCategory);
  const preferred = data.table ? [nearestBefore(data, response, numeric.length > 0 ? numeric : others)] : others;
  const predictors = form.columns("predictors", "Predictors (x)", others, preferred);
  need(predictors.length > 0, "Tick at least one predictor.");
  return { response, predictors, operands: [tableOf(data), modelText(response, predictors.map(termOf))] };
}

/** The last candidate to the left of a column, or else the first. */
export function nearestBefore(data: SelectedData, column: DataColumn, candidates: DataColumn[]): DataColumn {
  const position = data.columns.indexOf(column);
  return candidates.findLast((candidate) => data.columns.indexOf(candidate) < position) ?? candidates[0];
}

/** Asks for the confidence level. 95% gives `null`, since it is the formulas' default. */
export function askLevel(form: Form): number | null {
  const level = form.word("level", "Confidence", { "0.95": "95%", "0.9": "90%", "0.99": "99%" });
  return level === "0.95" ? null : Number(level);
}
