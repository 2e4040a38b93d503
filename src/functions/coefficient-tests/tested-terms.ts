// The coefficients that a `term` argument names, where it may name several.
import { isEmpty, labelOf } from "../../cells/content";
import { namesMatching } from "../../cells/names";
import { cropped, filledExtent, shapeOf, type Range } from "../../cells/range";
import { counted } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { findTerm } from "../expressions/design/find-term";
import type { Model } from "../expressions/design/read-model";
import { MAX_TERMS, type Factor } from "../expressions/formula";

/** A name runs to the next comma outside brackets. */
const NAME = /(?:\[[^[\]]*\]|\([^()]*\)|[^,])+/g;

/** A term's label in one spelling, whatever its spaces, its [brackets] and the order of its factors. */
const termKey = (label: string): string =>
  label
    .replace(/[\s[\]]/g, "")
    .split(":")
    .sort()
    .join(":");

/** The coefficients of each of the formula's terms. */
export function coefficientsOfTerms({ formula, matrix }: Model): number[][] {
  return matrix.columnsOfTerms.map((columns) => columns.map((j) => j + Number(formula.intercept)));
}

/** All the coefficients of the formula's term of this name. Without factor(), a category answers to its column's name. */
function wholeTerm(model: Model, name: string): number[] | undefined {
  const { formula, source } = model;
  const spellings = [
    ({ label }: Factor): string => label,
    (factor: Factor): string => (factor.kind === "category" ? source.table.columns[factor.index].name : factor.label),
  ];
  const found = spellings
    .map((spelt) => formula.terms.map((factors) => termKey(factors.map(spelt).join(":"))))
    .map((keys) => namesMatching(keys, termKey(name)))
    .find(({ length }) => length === 1);
  return found && coefficientsOfTerms(model)[found[0]];
}

function checkCount(names: unknown[]): void {
  if (names.length <= MAX_TERMS) return;
  throw new InputError(
    `Select only the terms' names: term has ${counted(names.length, "name")}; the limit is ${MAX_TERMS}.`,
  );
}

/** One coefficient's name comes first, then a whole term's, and only then a list with commas. */
function coefficientsNamed(model: Model, cell: unknown): number[] {
  try {
    return [findTerm(model, [[cell]])];
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const text = labelOf(cell);
    const whole = wholeTerm(model, text);
    if (whole) return whole;
    const names = (text.match(NAME) ?? []).filter((name) => !isEmpty(name));
    if (names.length === 0 || names[0] === text) throw fault;
    checkCount(names);
    return [...new Set(names)].flatMap((name) => coefficientsNamed(model, name));
  }
}

/** The coefficients that a name, a list with commas, or a row or a column of those stands for, in the model's order. */
export function testedCoefficients(model: Model, term: Range): number[] {
  const { top, bottom, left, right } = filledExtent(term);
  if (bottom - top > 1 && right - left > 1) {
    throw new InputError(`term must be a name, or one row or one column of names; got a ${shapeOf(term)} range.`);
  }
  const cells = cropped(term)
    .flat()
    .filter((cell) => !isEmpty(cell));
  checkCount(cells);
  const named = (cells.length > 0 ? [...new Set(cells)] : [null]).flatMap((cell) => coefficientsNamed(model, cell));
  return [...new Set(named)].sort((a, b) => a - b);
}
