import { notAvailable, type CellError } from "../cells/cell";
import { completeRows, type Sample } from "../cells/complete-rows";
import type { Range } from "../cells/range";
import { readTable, uniqueNames } from "../cells/table";
import { readNumbers, readVariable, type Variable } from "../cells/variable";
import { counted, grouped, listed, shown } from "../cells/wording";
import { InputError } from "../core/input-error";
import { fittingCost, type Design } from "../core/regression/least-squares";
import { checkWork } from "./work-limit";

const MAX_TERMS = 500;

export interface Model {
  design: Design;
  /** A label for each coefficient, the intercept first. */
  terms: string[];
  /** Such as "mass ~ flipper". */
  text: string;
  sample: Sample;
}

/** A predictor's columns, as labels and a way to build them once the limits have been checked. */
interface Encoding {
  variable: Variable;
  labels: string[];
  columns(): Float64Array[];
}

/** A number is its own column. A category has an indicator for each level in the sample but, as in R, its baseline. */
function encode(variable: Variable, label: string, withBaseline: boolean): Encoding {
  const { column, values, levels } = variable;
  if (!levels) return { variable, labels: [label], columns: () => [values] };
  const seen = [...new Set(values)].sort((a, b) => a - b);
  const coded = withBaseline || seen.length === 1 ? seen : seen.slice(1);
  return {
    variable,
    labels: coded.map((code) => `${column.name}: ${levels[code]}`),
    columns: () => coded.map((code) => values.map((value) => Number(value === code))),
  };
}

function checkTermCount(encodings: Encoding[], terms: number): void {
  if (terms <= MAX_TERMS) return;
  const widest = encodings.reduce((a, b) => (b.labels.length > a.labels.length ? b : a));
  const remedy =
    widest.labels.length > 1
      ? `The text in ${shown(widest.variable.column.name)} alone makes ${grouped(widest.labels.length)}: leave it out.`
      : "Use fewer predictors.";
  throw new InputError(`The model has ${grouped(terms)} terms; the limit is ${MAX_TERMS}. ${remedy}`);
}

function modelText(response: Variable, predictors: Variable[], intercept: boolean): string {
  const spelt = ({ column: { name } }: Variable): string => (/^[\p{L}_][\p{L}\d_.]*$/u.test(name) ? name : `[${name}]`);
  return `${spelt(response)} ~ ${predictors.map(spelt).join(" + ")}${intercept ? "" : " - 1"}`;
}

/** Reads `y, x` side by side into the columns of a regression, on the complete rows. */
export function readModel(y: Range, x: Range, intercept: boolean): Model {
  const table = readTable({ y, x });
  const responses = table.columns.filter(({ argument }) => argument === "y");
  if (responses.length > 1) {
    throw new InputError(
      `y must be one column, the response; got ${counted(responses.length, "column")}. ` +
        "The response comes first and the predictors second: y, x.",
    );
  }
  const sample = completeRows(table, [readNumbers(responses[0]), ...table.columns.slice(1).map(readVariable)], 2);
  const [response, ...predictors] = sample.variables;
  const firstCategory = predictors.find(({ levels }) => levels);
  const encodings = predictors.map((variable) => {
    const label = predictors.length === 1 && !variable.column.header ? "slope" : variable.column.name;
    return encode(variable, label, !intercept && variable === firstCategory);
  });
  const labels = [...(intercept ? ["intercept"] : []), ...encodings.flatMap((encoding) => encoding.labels)];
  checkTermCount(encodings, labels.length);
  checkWork(sample.n, "row", fittingCost(1, labels.length));
  return {
    design: { response: response.values, predictors: encodings.flatMap((encoding) => encoding.columns()), intercept },
    terms: uniqueNames(labels),
    text: modelText(response, predictors, intercept),
    sample,
  };
}

export function redundantTerm(term: string): CellError {
  return notAvailable(`${shown(term)} is constant or a combination of earlier terms, so it cannot be estimated.`);
}

/** A note on the terms that were dropped, if any. */
export function redundancyNotes(terms: string[], kept: number[]): string[] {
  const dropped = terms.filter((_, j) => !kept.includes(j));
  if (dropped.length === 0) return [];
  return [`Left out as constant or a combination of earlier terms: ${listed(dropped, "and")}.`];
}
