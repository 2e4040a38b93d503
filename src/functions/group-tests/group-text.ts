import { folded, trimmed } from "../../cells/content";
import { findNamed } from "../../cells/names";
import { Misfit } from "../../cells/options";
import { isSingleCell, type Range } from "../../cells/range";
import { readTable } from "../../cells/reading/read-table";
import type { Column, Table } from "../../cells/reading/table";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import type { Factor, Formula } from "../expressions/formula";
import { holdsModelText, writtenSource, type ModelSource } from "../expressions/design/source";

const VERSUS = /\s+vs\.?\s+/i;

function holdsList(b: Range): boolean {
  return isSingleCell(b) && typeof b[0][0] === "string" && VERSUS.test(b[0][0]);
}

/** The columns that text such as "before vs after" picks from a table. Undefined if b is no such text. */
export function readListed(a: Range, b: Range | undefined): { table: Table; columns: Column[] } | undefined {
  if (!b || !holdsList(b)) return undefined;
  const unbracketed = (part: string): string =>
    trimmed(part)
      .replace(/^\[(.*)\]$/, "$1")
      .replaceAll("]]", "]");
  const wanted = String(b[0][0]).split(VERSUS).map(unbracketed);
  const table = readTable({ table: a }, { isHeaderText: (text) => text === folded(wanted[0]) });
  const names = table.columns.map(({ name }) => name);
  const columns = wanted.map((name) => {
    const found = findNamed(table.columns, name, (column) => column.name);
    if (found) return found;
    throw new InputError(`table has no column ${shown(name)}. Its columns are ${listed(names, "and")}.`);
  });
  return { table, columns };
}

/** Model text with one predictor. Undefined if b is no model text. */
export function readWritten(
  a: Range,
  b: Range | undefined,
): { source: ModelSource; formula: Formula; factor: Factor } | undefined {
  if (!b || !holdsModelText(b)) return undefined;
  const source = writtenSource(a, [String(b[0][0])]);
  const [formula] = source.formulas;
  const [factor, ...others] = formula.terms.flat();
  if (factor && others.length === 0 && factor.kind !== "powers") return { source, formula, factor };
  throw new InputError(
    `The model ${shown(formula.text)} must have one name after the ~, as in "y ~ group". For more, use LINANOVA.`,
  );
}

/** Refuses one number or word where the second sample belongs. */
export function refuseLoneValue(b: Range | undefined): void {
  if (!b || !isSingleCell(b) || holdsModelText(b) || holdsList(b)) return;
  const [[cell]] = b;
  throw new Misfit(
    `b must be a second sample, group labels or text such as "y ~ group"; got ${shown(cell)}.`,
    "b",
    cell,
  );
}
