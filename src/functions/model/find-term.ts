import { folded } from "../../cells/content";
import { LABEL, requireOption } from "../../cells/options";
import type { Range } from "../../cells/range";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { nearestName } from "./names";
import type { Model } from "./read-model";

/** A label without what model text and R spell differently. */
const loosely = (label: string): string =>
  folded(label)
    .replace(/[\s[\]]/g, "")
    .replace(/^i?\((.*)\)$/, "$1");

/** The index of the coefficient that `term` names. A lone predictor also answers to "slope". */
export function findTerm({ terms, formula, matrix }: Model, term: Range): number {
  const wanted = requireOption("term", term, LABEL);
  const first = Number(formula.intercept);
  const named = [folded, loosely]
    .map((key) => terms.findIndex((label) => key(label) === key(wanted)))
    .find((j) => j >= 0);
  if (named !== undefined) return named;
  const own = formula.terms.findIndex(
    (factors) => factors.length === 1 && loosely(factors[0].label) === loosely(wanted),
  );
  const columns = folded(wanted) === "slope" ? [...matrix.labels.keys()] : (matrix.columnsOfTerms[own] ?? []);
  if (columns.length === 1) return first + columns[0];
  const nearest = nearestName(wanted, terms);
  throw new InputError(
    `The model has no term ${shown(wanted)}.${nearest ? ` Did you mean ${shown(nearest)}?` : ""} Its terms are ${listed(terms, "and")}.`,
  );
}
