// From parsed statistic text to the core's record. Each condition and row expression is evaluated once, here.
import { uniqueNames } from "../../cells/names";
import { counted, grouped, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { gathered, sequence } from "../../core/numeric/vector";
import type { Measure, SummariesRecord, Summary } from "../../core/resampling/bootstrap/summaries";
import type { Arithmetic, SummaryTerm } from "../../core/resampling/bootstrap/summaries-arithmetic";
import { findTerm } from "./design/find-term";
import { modelMatrix } from "./design/model-matrix";
import type { Model } from "./design/read-model";
import { evaluate, evaluateCondition, variableIn, type Frame } from "./evaluate";
import type { Expression, Formula } from "./formula";
import { columnsOfCall } from "./statistic-columns";
import type { ParsedStatistics, SummaryCall } from "./statistic-parser";

/** The most values that the summaries' columns may hold together, set by memory. */
const MAX_VALUES = 25_000_000;

type NamedTerms = Pick<Model, "formula" | "matrix" | "terms">;

/** A summary before its columns are evaluated. */
interface Planned {
  rows?: Int32Array;
  /** Its number of columns. */
  width: number;
  model?: NamedTerms;
  measure(): Measure;
}

/** The frame with only a call's columns, on some of its rows. */
function frameOn(frame: Frame, call: SummaryCall, rows: Int32Array): Frame {
  const variables = columnsOfCall(call).map((index) => {
    const variable = variableIn(frame, index);
    return [index, { ...variable, values: gathered(variable.values, rows) }] as const;
  });
  return { count: rows.length, rows: rows.map((row) => frame.rows[row]), variables: new Map(variables) };
}

function rowsMeeting(condition: Expression, frame: Frame): Int32Array {
  const truths = evaluateCondition(condition, frame);
  const rows = sequence(frame.count).filter((row) => truths[row] === 1);
  if (rows.length > 0) return rows;
  throw new InputError(`Change the condition ${shown(condition.label)}: none of the complete rows meets it.`);
}

function checkRowCount({ label, condition }: SummaryCall, count: number, least: number): void {
  if (count >= least) return;
  throw new InputError(
    `${condition ? "Widen the condition" : "Select more rows"}: ${shown(label)} has ` +
      `${counted(count, "complete row")}, and needs at least ${least}.`,
  );
}

/** As in R, a model's levels and its baseline are those of the rows that meet the condition. */
function namedTerms(formula: Formula, frame: Frame): NamedTerms {
  const matrix = modelMatrix(formula, { ...frame, ofModel: true });
  const { labels } = matrix;
  const terms = formula.intercept ? ["intercept", ...uniqueNames(labels, "intercept")] : uniqueNames(labels);
  return { formula, matrix, terms };
}

function modelMeasure(kind: "r2" | "coefficients", { formula, matrix }: NamedTerms, rows: Frame): Measure {
  const frame: Frame = { ...rows, ofModel: true };
  const response = evaluate(formula.response, frame).values;
  return { kind, design: { response, predictors: matrix.predictors(frame), intercept: formula.intercept } };
}

function valuesMeasure(call: Extract<SummaryCall, { values: unknown }>, frame: Frame): Measure {
  const evaluated = call.values.map((value) => evaluate(value, frame));
  const columns = evaluated.map(({ values }) => values);
  switch (call.name) {
    case "mean":
    case "sd":
    case "variance":
      return { kind: "moment", moment: call.name, columns };
    case "median":
      return { kind: "order", statistic: 0.5, columns };
    case "quantile":
      return { kind: "order", statistic: call.probability, columns };
    case "iqr":
      return { kind: "order", statistic: "iqr", columns };
    case "sum":
      return { kind: "sum", columns };
    case "cov":
      return { kind: "covariance", columns };
    case "cor":
      return { kind: "correlation", columns };
    case "slope":
      return { kind: "coefficients", design: { response: columns[0], predictors: [evaluated[1]], intercept: true } };
  }
}

/** The fewest rows that leave a summary any scatter to resample, where one is not enough. */
const LEAST_ROWS: Partial<Record<SummaryCall["name"], number>> = {
  sd: 2,
  variance: 2,
  iqr: 2,
  cov: 2,
  cor: 3,
  slope: 3,
};

/** Arguments are evaluated only on `rows`, so that mean(log(x) where x > 0) has a value. */
function planSummary(call: SummaryCall, whole: Frame, rows: Int32Array | undefined): Planned {
  const frame = (): Frame => (rows ? frameOn(whole, call, rows) : whole);
  const count = rows?.length ?? whole.count;
  if (!("formula" in call)) {
    checkRowCount(call, count, LEAST_ROWS[call.name] ?? 1);
    return { rows, width: call.values.length, measure: () => valuesMeasure(call, frame()) };
  }
  const model = namedTerms(call.formula, frame());
  checkRowCount(call, count, model.terms.length + 1);
  const kind = call.name === "r2" ? "r2" : "coefficients";
  return { rows, width: model.terms.length + 1, model, measure: () => modelMeasure(kind, model, frame()) };
}

function checkWidth(width: number, n: number): void {
  if (width * n <= MAX_VALUES) return;
  throw new InputError(
    `Use fewer summaries in one formula, or at most ${counted(Math.floor(MAX_VALUES / width), "row")}. ` +
      `On ${counted(n, "row")} these pass the limit of ${grouped(MAX_VALUES)} values.`,
  );
}

/** Makes a value once for each key. Keys are told apart by their structure, since two can share a label. */
function remembered<Value>(known: Map<string, Value>, key: unknown, make: () => Value): Value {
  const text = JSON.stringify(key);
  const value = known.get(text) ?? make();
  known.set(text, value);
  return value;
}

function termOf(call: SummaryCall, { model }: Planned): number {
  if (call.name === "coef") return findTerm(model as Model, [[call.term]]);
  return call.name === "slope" ? 1 : 0;
}

function arithmeticOf(expression: Expression, leaves: SummaryTerm[]): Arithmetic {
  if (expression.kind === "column") return { ...leaves[expression.index], label: expression.label };
  if (expression.kind === "transform") return { ...expression, argument: arithmeticOf(expression.argument, leaves) };
  if (expression.kind !== "operation") return expression as Expression & { kind: "number" };
  return { ...expression, left: arithmeticOf(expression.left, leaves), right: arithmeticOf(expression.right, leaves) };
}

/** The record of some statistics on a frame. Like calls share a summary, as do the coefficients of one model. */
export function summariesRecord({ calls, statistics }: ParsedStatistics, frame: Frame): SummariesRecord {
  const [subsets, plans] = [new Map<string, Int32Array>(), new Map<string, Planned>()];
  const leaves = calls.map((call): SummaryTerm => {
    const { condition } = call;
    const rows = condition && remembered(subsets, condition, () => rowsMeeting(condition, frame));
    const planned = remembered(plans, { ...call, label: "", term: "" }, () => planSummary(call, frame, rows));
    const all = [...plans.values()];
    checkWidth(
      all.reduce((total, { width }) => total + width, 0),
      frame.count,
    );
    return { kind: "summary", summary: all.indexOf(planned), term: termOf(call, planned) };
  });
  return {
    kind: "summaries",
    n: frame.count,
    summaries: [...plans.values()].map(({ rows, measure }): Summary => ({ ...measure(), rows })),
    statistics: statistics.map((statistic) => arithmeticOf(statistic, leaves)),
  };
}
