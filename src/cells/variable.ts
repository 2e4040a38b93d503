import { InputError } from "../core/input-error";
import { isCellError } from "./cell";
import { Content, contentOf, folded, hasUnit, isAbsent, labelOf } from "./content";
import { tally } from "./scan";
import type { Column } from "./table";
import { shown } from "./wording";

/** A checked column. */
export interface Variable {
  column: Column;
  /** The numbers, or for a category the index of each row's level. NaN where missing. */
  values: Float64Array;
  /** A category's levels, in alphabetical order. */
  levels?: string[];
}

/** "row 4 of data ("mass") holds "3..5"". */
function finding(column: Column, row: number): string {
  const place = column.place(row);
  const header = column.header ? ` (${shown(column.header)})` : "";
  return `${place[0].toUpperCase()}${place.slice(1)}${header} holds ${shown(column.cell(row))}`;
}

export function refuseErrors(column: Column): void {
  const row = column.contents.indexOf(Content.Error);
  if (row < 0) return;
  const cell = column.cell(row);
  const cause = isCellError(cell) && cell.message ? ` Its message: ${cell.message}` : "";
  throw new InputError(`${finding(column, row)}. Correct that cell, or if it marks a gap in data, clear it.${cause}`);
}

function refuseText(column: Column): never {
  const row = column.contents.findIndex((content) => content === Content.Text || content === Content.Misspelt);
  if (column.contents[row] === Content.Misspelt) {
    throw new InputError(
      `${finding(column, row)}, which is text that only looks like a number. ` +
        "Retype it as a plain number, or convert the column with NUMBERVALUE.",
    );
  }
  const headerAdvice =
    row === 0 && !column.header
      ? " If it is a header, every column needs one, in the same row, and it should start with a letter."
      : "";
  throw new InputError(
    `${finding(column, row)} in a column of numbers. Correct it, or if it marks a gap in data, type NA.${headerAdvice}`,
  );
}

/** Alphabetical order that is the same in every locale: accents count only to break ties. */
function compareLevels(a: string, b: string): number {
  const [plainA, plainB] = [a, b].map((key) => key.normalize("NFD").replace(/\p{M}/gu, ""));
  if (plainA !== plainB) return plainA < plainB ? -1 : 1;
  return a < b ? -1 : 1;
}

/** Levels ignore case and outer spaces, and keep the spelling first seen. */
function textLevels(column: Column): Required<Variable> {
  const keyOfCell = new Map<unknown, string>();
  const spellings = new Map<string, string>();
  column.contents.forEach((content, row) => {
    const cell = column.cell(row);
    if (isAbsent(content) || keyOfCell.has(cell)) return;
    const key = folded(labelOf(cell));
    keyOfCell.set(cell, key);
    if (!spellings.has(key)) spellings.set(key, labelOf(cell));
  });
  const sorted = [...spellings].sort(([a], [b]) => compareLevels(a, b));
  const indexOfKey = new Map<string | undefined, number>(sorted.map(([key], index) => [key, index]));
  const values = column.values.map((_, row) => indexOfKey.get(keyOfCell.get(column.cell(row))) ?? NaN);
  return { column, values, levels: sorted.map(([, spelling]) => spelling) };
}

/** Reads a column as numbers or as a category, and refuses what is neither. */
export function readVariable(column: Column): Variable {
  const counts = tally(column);
  refuseErrors(column);
  const [texts, misspelt] = [counts[Content.Text], counts[Content.Misspelt]];
  if (texts + misspelt === 0) return { column, values: column.values };
  if (counts[Content.Number] + misspelt >= texts) refuseText(column);
  const category = textLevels(column);
  // A few repeated doses are groups, but values that mostly differ, or stand among plain numbers, are measurements.
  const isMeasured = counts[Content.Number] > 0 || 2 * category.levels.length > texts;
  if (isMeasured && category.levels.every((level) => contentOf(level) !== Content.Text || hasUnit(level))) {
    throw new InputError(
      `${finding(column, column.contents.indexOf(Content.Text))}, a number with its unit. ` +
        "Put the unit in the header and keep plain numbers below it; factor() in model text makes them groups.",
    );
  }
  return category;
}

/** Reads a column that the user has marked as a category: any text in it makes all its cells labels. */
export function readLabels(column: Column): Variable {
  refuseErrors(column);
  return column.contents.includes(Content.Text) ? textLevels(column) : readVariable(column);
}

/** Reads a column that has to hold numbers. */
export function readNumbers(column: Column): Variable {
  const variable = readVariable(column);
  if (!variable.levels) return variable;
  const row = column.contents.indexOf(Content.Text);
  throw new InputError(`${finding(column, row)}, but ${column.argument} must hold numbers. Select columns of numbers.`);
}

/** Reads a column as a category, even if it holds codes such as 1, 2, 3. */
export function readCategory(column: Column): Variable & { levels: string[] } {
  const { values, levels } = readVariable(column);
  if (levels) return { column, values, levels };
  const firstRows = new Map<number, number>();
  values.forEach((code, row) => {
    if (!Number.isNaN(code) && !firstRows.has(code)) firstRows.set(code, row);
  });
  const sorted = [...firstRows].sort(([a], [b]) => a - b);
  const indexOfCode = new Map(sorted.map(([code], index) => [code, index]));
  return {
    column,
    values: values.map((code) => indexOfCode.get(code) ?? NaN),
    levels: sorted.map(([, row]) => labelOf(column.cell(row))),
  };
}

/** The variables that hold numbers. There has to be one. */
export function numericAmong(variables: Variable[]): Variable[] {
  const numeric = variables.filter(({ levels }) => !levels);
  if (numeric.some(({ values }) => values.some((value) => !Number.isNaN(value)))) return numeric;
  throw new InputError(`${variables[0].column.argument} holds no numbers. Select at least one column of numbers.`);
}

/** The values that are not missing. */
export function present(values: Float64Array): Float64Array {
  const kept = new Float64Array(values.length);
  let count = 0;
  for (let i = 0; i < values.length; i++) if (!Number.isNaN(values[i])) kept[count++] = values[i];
  return kept.subarray(0, count);
}
