// Comparisons, row by row. Each gives 1 where it holds and 0 where it does not.
import { Advice } from "../../cells/advice";
import { contentOf, isAbsent, spaced } from "../../cells/content";
import { apartByCase } from "../../cells/judgement/letter-case";
import { namesMatching } from "../../cells/names";
import { levelKey } from "../../cells/reading/levels";
import type { Column } from "../../cells/reading/table";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import type { Extended } from "../../core/numeric/extended";
import { speltLabel, type Comparator, type Expression } from "./formula";

/** A label on each row, as its index among `levels`. */
export interface Labels {
  values: Float64Array;
  levels: string[];
  /** The column, if the labels are simply its own. */
  column?: Column;
}

/** Whether each comparison holds where the left side is lower, equal and higher. */
const OUTCOMES: Record<Comparator, [number, number, number]> = {
  "=": [0, 1, 0],
  "<>": [1, 0, 1],
  "<": [1, 0, 0],
  "<=": [1, 1, 0],
  ">": [0, 0, 1],
  ">=": [0, 1, 1],
};

/** Excel compares numbers by their first 15 digits. */
function agreeInExcel(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-14 * Math.abs(a) && a.toPrecision(15) === b.toPrecision(15);
}

/** A number on each row, and for a sum how far the rounding of its parts may have moved it. */
export interface Amounts extends Extended {
  rounding?: Float64Array;
}

/** The most by which a sum of these two may be out, given that each is a decimal rounded to binary. */
export function roundingOfSum(a: Amounts, b: Amounts): Float64Array {
  const own = ({ values, rounding }: Amounts, row: number): number =>
    rounding ? rounding[row] : Number.EPSILON * Math.abs(values[row]);
  return a.values.map((_, row) => own(a, row) + own(b, row));
}

/** Numbers are equal if Excel would say so, or if rounding in a sum explains their difference, as in 4.3 - 4.2 = 0.1. */
export function compareAmounts(a: Amounts, operator: Comparator, b: Amounts): Float64Array {
  const [lower, equal, higher] = OUTCOMES[operator];
  return a.values.map((left, row) => {
    const right = b.values[row];
    const rounding = (a.rounding?.[row] ?? 0) + (b.rounding?.[row] ?? 0);
    if (Math.abs(left - right) <= rounding || agreeInExcel(left, right)) return equal;
    return left < right ? lower : higher;
  });
}

/** Two sets of labels under one list of levels, in which only labels that are spelt alike are one level. */
export function mergedLabels(
  a: Labels,
  b: Labels,
  keyOf = spaced,
): { levels: string[]; codes: [Float64Array, Float64Array] } {
  const levels: string[] = [];
  const known = new Map<string, number>();
  const recoded = (side: Labels): Float64Array => {
    const codes = side.levels.map((level) => {
      const key = keyOf(level);
      if (!known.has(key)) known.set(key, levels.push(level) - 1);
      return known.get(key) as number;
    });
    return side.values.map((value) => codes[value]);
  };
  return { levels, codes: [recoded(a), recoded(b)] };
}

/** Whether case tells labels apart: in tidied data, within either side, or where it is evidently the point. */
function caseMatters(sides: Labels[]): boolean {
  const isExact = ({ levels, column }: Labels): boolean =>
    column?.table.markRow !== undefined || (!!column && new Set(levels.map(levelKey)).size < levels.length);
  const spellings = sides.flatMap(({ levels }) => levels.map((level): [string, number] => [spaced(level), 1]));
  return sides.some(isExact) || apartByCase(new Map(spellings)).length > 0;
}

/** The level that a typed label means. One that means none is refused, since it is most likely a slip. */
function levelMeant(text: string, { levels }: Labels, subject: string): number {
  const exact = namesMatching(levels, text);
  const found = exact.length > 0 ? exact : namesMatching(levels.map(levelKey), levelKey(text));
  if (found.length === 1) return found[0];

  const onGaps = isAbsent(contentOf(text)) ? " A gap is no label, and meets no condition." : "";
  const choices = (found.length > 0 ? found.map((k) => levels[k]) : levels).map(speltLabel);
  const fault = `${shown(subject)} has no label ${speltLabel(text)}.${onGaps}`;
  throw new Advice(() => [12, 6, 3, 1].map((most) => `${fault} Write ${listed(choices, "or", most)}.`));
}

/** Compares labels as a category's levels are told apart. */
export function compareLabels(
  { label, left, operator, right }: Expression & { kind: "comparison" },
  a: Labels,
  b: Labels,
): Float64Array {
  if (operator !== "=" && operator !== "<>") {
    throw new InputError(
      `Compare text with = or <>, and join several comparisons with or. Labels have no order, so ${label} has no answer.`,
    );
  }
  const [different, same] = OUTCOMES[operator];
  const [typed, other, labels] = right.kind === "text" ? [right, left, a] : [left, right, b];
  if (typed.kind === "text") {
    const level = levelMeant(typed.text, labels, other.label);
    return labels.values.map((value) => (value === level ? same : different));
  }
  const [first, second] = mergedLabels(a, b, caseMatters([a, b]) ? spaced : levelKey).codes;
  return first.map((code, row) => (code === second[row] ? same : different));
}
