import exp from "@stdlib/math-base-special-exp";
import ln from "@stdlib/math-base-special-ln";
import pow from "@stdlib/math-base-special-pow";
import type { Variable } from "../../cells/reading/variable";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { extendedProduct, extendedSum, type Extended } from "../../core/numeric/extended";
import { compareAmounts, compareLabels, mergedLabels, roundingOfSum, type Amounts, type Labels } from "./comparing";
import { columnsIn, isCondition, speltLabel, speltName, type Expression } from "./formula";

/** The columns that a model or an expression uses, on the rows where none is missing. */
export interface Frame {
  count: number;
  /** The variables, by their column's index in the table. */
  variables: Map<number, Variable>;
  /** Each row's index in the table that it came from. */
  rows: Int32Array;
  /** Set for rows to predict, on which nothing is fitted. */
  areNew?: true;
  /** Set for a model's rows, so that messages can speak of predictors. */
  ofModel?: true;
}

export function variableIn({ variables }: Frame, index: number): Variable {
  return variables.get(index) as Variable;
}

/** Where a row's cell in one of the model's columns is. */
export function placeIn(frame: Frame, index: number, row: number): string {
  return variableIn(frame, index).column.place(frame.rows[row]);
}

function heldIn(frame: Frame, index: number, row: number): string {
  const { values, levels, column } = variableIn(frame, index);
  return shown(levels ? column.cell(frame.rows[row]) : values[row]);
}

const MAX_REPEATED = 64;
const FUNCTIONS = { log: ln, sqrt: Math.sqrt, exp };
/** The two parts of the message for an expression that has no finite value. */
type Undefined = [remedy: string, cause: string];
const DOMAINS: Record<keyof typeof FUNCTIONS, Undefined> = {
  log: ["Leave out such rows, or shift the values, as in log(x + 1).", "log needs values above 0."],
  sqrt: ["Leave out such rows.", "sqrt needs values of 0 or more."],
  exp: ["Rescale the values.", "It is too large."],
};
const ARITHMETIC: Undefined = [
  "Leave out such rows, or rescale.",
  "It divides by 0, takes a root of a negative number or is too large.",
];

const negated = ({ values, tail }: Extended): Extended => ({
  values: values.map((v) => -v),
  tail: tail?.map((v) => -v),
});

/** The exponent, if the expression is a small whole power. Those are formed by multiplying, in extended precision. */
export function wholeExponent(expression: Expression): number | undefined {
  if (expression.kind !== "operation" || expression.operator !== "^" || expression.right.kind !== "number")
    return undefined;
  const { value } = expression.right;
  return Number.isInteger(value) && value >= 1 && value <= MAX_REPEATED ? value : undefined;
}

function wholePower(base: Extended, exponent: number): Extended {
  if (exponent === 1) return base;
  const half = wholePower(base, exponent >> 1);
  const square = extendedProduct(half, half);
  return exponent % 2 === 0 ? square : extendedProduct(square, base);
}

/** Below this, the further digits of extended precision underflow, and soon the number itself. */
const SMALLEST_HELD = 1e-290;

/** Refuses a product, a quotient or a power that is too small to hold on every row, though its `factors` are not 0. */
export function checkHeld(column: Extended, label: string, frame: Frame, factors: Extended[]): Extended {
  if (frame.areNew || !column.values.every((value) => Math.abs(value) < SMALLEST_HELD)) return column;
  if (!column.values.some((_, row) => factors.every(({ values }) => values[row] !== 0))) return column;
  throw new InputError(`Rescale the values: ${label} is too close to 0 to be held, in every row.`);
}

function operate(expression: Expression & { kind: "operation" }, frame: Frame): Extended {
  const held = (column: Extended, ...factors: Extended[]): Extended =>
    checkHeld(column, expression.label, frame, factors);
  const left = evaluate(expression.left, frame);
  const exponent = wholeExponent(expression);
  if (exponent) return held(wholePower(left, exponent), left);
  const right = evaluate(expression.right, frame);
  const { operator } = expression;
  if (operator === "*") return held(extendedProduct(left, right), left, right);
  if (operator === "+" || operator === "-") return extendedSum(left, operator === "+" ? right : negated(right));
  const values = left.values.map((x, i) => (operator === "/" ? x / right.values[i] : pow(x, right.values[i])));
  return held({ values }, left);
}

/** Refuses the first row at which a column is not a finite number. */
export function checkFinite(
  column: Extended,
  label: string,
  frame: Frame,
  sources: number[],
  [remedy, cause] = ARITHMETIC,
): Extended {
  const row = column.values.findIndex((value) => !Number.isFinite(value));
  if (row < 0) return column;
  const [index] = sources;
  const where =
    index === undefined ? "" : ` at ${placeIn(frame, index, row)}, which holds ${heldIn(frame, index, row)}`;
  throw new InputError(`${remedy} ${label} has no value${where}. ${cause}`);
}

/** The frame with only an expression's columns, on the rows where `truths` equals `wanted`. */
function frameWhere(frame: Frame, expression: Expression, truths: Float64Array, wanted: number): Frame {
  const places = new Int32Array(truths.length);
  let count = 0;
  for (let row = 0; row < truths.length; row++) if (truths[row] === wanted) places[count++] = row;
  const kept = places.subarray(0, count);
  const variables = [...new Set(columnsIn(expression))].map((index): [number, Variable] => {
    const variable = variableIn(frame, index);
    return [index, { ...variable, values: new Float64Array(count).map((_, k) => variable.values[kept[k]]) }];
  });
  return { ...frame, count, rows: kept.map((row) => frame.rows[row]), variables: new Map(variables) };
}

/** Takes the next of `ifTrue` for each true row, and the next of `ifFalse` for each false one. */
function interleaved(truths: Float64Array, ifTrue: Float64Array, ifFalse: Float64Array): Float64Array {
  let [trues, falses] = [0, 0];
  return truths.map((truth) => (truth ? ifTrue[trues++] : ifFalse[falses++]));
}

/** The condition of an if(), and each branch's value on its own rows alone, so that if(x > 0, log(x), 0) has one. */
function branches<Value>(
  { condition, left, right }: Expression & { kind: "choice" },
  frame: Frame,
  valueOf: (branch: Expression, frame: Frame) => Value,
): [truths: Float64Array, ifTrue: Value, ifFalse: Value] {
  const truths = evaluateCondition(condition, frame);
  return [
    truths,
    valueOf(left, frameWhere(frame, left, truths, 1)),
    valueOf(right, frameWhere(frame, right, truths, 0)),
  ];
}

/** Whether an expression gives labels rather than numbers. Refuses an if() that would give some of each. */
export function givesLabels(expression: Expression, frame: Frame): boolean {
  if (expression.kind === "column") return variableIn(frame, expression.index).levels !== undefined;
  if (expression.kind !== "choice") return expression.kind === "text";
  const { left, right } = expression;
  const isText = givesLabels(left, frame);
  if (isText === givesLabels(right, frame)) return isText;
  const [text, number] = isText ? [left, right] : [right, left];
  throw new InputError(
    `Give if() two numbers or two labels: ${text.label} is text and ${number.label} is a number. ` +
      "Labels go in single quotes, and names with spaces in [brackets].",
  );
}

/** The label on each row, for an expression that `givesLabels`. */
export function evaluateLabels(expression: Expression, frame: Frame): Labels {
  if (expression.kind === "text") return { values: new Float64Array(frame.count), levels: [expression.text] };
  if (expression.kind === "choice") {
    const [truths, ifTrue, ifFalse] = branches(expression, frame, evaluateLabels);
    const { levels, codes } = mergedLabels(ifTrue, ifFalse);
    return { values: interleaved(truths, ...codes), levels };
  }
  const [index] = columnsIn(expression);
  const { values, levels = [], column } = variableIn(frame, index);
  const unknown = values.indexOf(-1);
  if (unknown < 0) return { values, levels, column };
  throw new InputError(
    `Correct ${placeIn(frame, index, unknown)}: the level ${heldIn(frame, index, unknown)} is not in the data, ` +
      `which hold ${listed(levels, "and", 12)}.`,
  );
}

/** As `evaluate`, keeping track of the rounding in sums and differences. */
function amountsOf(expression: Expression, frame: Frame): Amounts {
  if (expression.kind !== "operation" || !"+-".includes(expression.operator)) return evaluate(expression, frame);
  const [left, right] = [amountsOf(expression.left, frame), amountsOf(expression.right, frame)];
  const sum = extendedSum(left, expression.operator === "+" ? right : negated(right));
  return { ...checkFinite(sum, expression.label, frame, columnsIn(expression)), rounding: roundingOfSum(left, right) };
}

function compare(expression: Expression & { kind: "comparison" }, frame: Frame): Float64Array {
  const { left, operator, right } = expression;
  const [leftIsText, rightIsText] = [givesLabels(left, frame), givesLabels(right, frame)];
  if (!leftIsText && !rightIsText) return compareAmounts(amountsOf(left, frame), operator, amountsOf(right, frame));
  if (leftIsText && rightIsText)
    return compareLabels(expression, evaluateLabels(left, frame), evaluateLabels(right, frame));
  const [text, number] = leftIsText ? [left, right] : [right, left];
  const remedy =
    text.kind === "text"
      ? "Write a number without quotes, and a column's name in [brackets]."
      : "Put a label in single quotes.";
  throw new InputError(`${remedy} ${expression.label} compares text (${text.label}) with a number (${number.label}).`);
}

/** The right side is worked out only where the left leaves the answer open, so x > 0 and log(x) < 1 has a value. */
function join({ left, operator, right }: Expression & { kind: "logic" }, frame: Frame): Float64Array {
  const truths = evaluateCondition(left, frame);
  const open = Number(operator === "and");
  const rest = evaluateCondition(right, frameWhere(frame, right, truths, open));
  let next = 0;
  return truths.map((truth) => (truth === open ? rest[next++] : truth));
}

/** 1 on each row where a condition is true, and 0 where it is false. A column of TRUE and FALSE, or 1 and 0, is one. */
export function evaluateCondition(expression: Expression, frame: Frame): Float64Array {
  const name = expression.kind === "column" ? speltName(expression.label) : expression.label;
  const refuse = (example: string): never => {
    throw new InputError(`Write a comparison, such as ${name} = ${example}: ${name} is not TRUE or FALSE by itself.`);
  };
  if (givesLabels(expression, frame)) refuse(speltLabel(evaluateLabels(expression, frame).levels[0]));
  const { values } = evaluate(expression, frame);
  const other = isCondition(expression) ? undefined : values.find((value) => value !== 0 && value !== 1);
  return other === undefined ? values : refuse(String(other));
}

function refuseLabels(expression: Expression, frame: Frame): never {
  if (expression.kind !== "column") {
    const remedy = frame.ofModel ? "Make a column of these labels with KEEPCOLS first" : "Use numbers here";
    throw new InputError(`${remedy}: ${expression.label} gives text where numbers are needed.`);
  }
  const { values, levels = [], column } = variableIn(frame, expression.index);
  const level = levels[values[0]] ?? levels[0];
  const place = frame.count > 0 ? ` in ${placeIn(frame, expression.index, 0)}` : "";
  const [remedy, need] = frame.ofModel
    ? [
        "Use text only as a predictor, by itself or in an interaction, or as a yes/no response in the binomial family.",
        "the model needs numbers",
      ]
    : [`Use text in a comparison, such as ${speltName(column.name)} = ${speltLabel(level)}.`, "numbers are needed"];
  throw new InputError(`${remedy} ${shown(column.name)} holds text, such as ${shown(level)}${place}, where ${need}.`);
}

/** An expression's number on each row. A condition gives 1 or 0. */
export function evaluate(expression: Expression, frame: Frame): Extended {
  const checked = (column: Extended, cause?: Undefined): Extended => {
    // A quotient without a value is the fault of its divisor, so that is the cell to name.
    const divisor = expression.kind === "operation" && expression.operator === "/" ? columnsIn(expression.right) : [];
    return checkFinite(column, expression.label, frame, [...divisor, ...columnsIn(expression)], cause);
  };
  if (expression.kind === "text" || givesLabels(expression, frame)) refuseLabels(expression, frame);
  switch (expression.kind) {
    case "column":
      return { values: variableIn(frame, expression.index).values };
    case "number":
    case "truth":
      return checked({ values: new Float64Array(frame.count).fill(expression.value) });
    case "operation":
      return checked(operate(expression, frame));
    case "transform": {
      const { transform, argument } = expression;
      const column = { values: evaluate(argument, frame).values.map((value) => FUNCTIONS[transform](value)) };
      return checked(transform === "exp" ? checkHeld(column, expression.label, frame, []) : column, DOMAINS[transform]);
    }
    case "comparison":
      return { values: compare(expression, frame) };
    case "logic":
      return { values: join(expression, frame) };
    case "not":
      return { values: evaluateCondition(expression.argument, frame).map((truth) => 1 - truth) };
    case "choice":
      return { values: interleaved(...branches(expression, frame, (branch, rows) => evaluate(branch, rows).values)) };
  }
}
