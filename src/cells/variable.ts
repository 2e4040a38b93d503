import { InputError } from "../core/input-error";
import { isCellError } from "./cell";
import { Content, contentOf, folded, hasUnit, isAbsent, labelOf } from "./content";
import { MAX_LABELS } from "./limits";
import { tally } from "./scan";
import type { Column } from "./table";
import { grouped, shown } from "./wording";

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

interface Level {
  spelling: string;
  key: string;
  /** The key without its accents. */
  plain: string;
  index: number;
}

/** Alphabetical order that is the same in every locale: accents count only to break ties. */
function compareLevels(a: Level, b: Level): number {
  if (a.plain !== b.plain) return a.plain < b.plain ? -1 : 1;
  return a.key < b.key ? -1 : 1;
}

/** Levels ignore case and outer spaces, and keep the spelling first seen. */
function textLevels(column: Column): Required<Variable> {
  const [byCell, byKey] = [new Map<unknown, Level>(), new Map<string, Level>()];
  function levelOf(cell: unknown): Level {
    const spelling = labelOf(cell);
    const key = folded(spelling);
    const level = byKey.get(key) ?? { spelling, key, plain: key.normalize("NFD").replace(/\p{M}/gu, ""), index: 0 };
    byKey.set(key, level);
    byCell.set(cell, level);
    return level;
  }
  const ofRows = Array.from(column.contents, (content, row) =>
    isAbsent(content) ? undefined : (byCell.get(column.cell(row)) ?? levelOf(column.cell(row))),
  );
  const levels = [...byKey.values()].sort(compareLevels);
  levels.forEach((level, index) => (level.index = index));
  const values = column.values.map((_, row) => ofRows[row]?.index ?? NaN);
  return { column, values, levels: levels.map(({ spelling }) => spelling) };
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

/** Refuses a column of names or measurements as groups, before seconds go into sorting them. */
function checkLabelCount(column: Column): void {
  if (column.contents.length <= MAX_LABELS) return;
  const labels = new Set<unknown>();
  if (column.contents.every((_, row) => labels.add(column.cell(row)).size <= MAX_LABELS)) return;
  const name = column.header ? shown(column.header) : column.position + 1;
  throw new InputError(
    `Column ${name} of ${column.argument} has over ${grouped(MAX_LABELS)} different values, the limit for a category. ` +
      "Leave it out, or choose a column of groups.",
  );
}

/** As `readVariable`, where a category would be used and not just passed over. */
export function readUsed(column: Column): Variable {
  if (tally(column)[Content.Text] > MAX_LABELS) checkLabelCount(column);
  return readVariable(column);
}

/** Reads a column that the user has marked as a category: any text in it makes all its cells labels. */
export function readLabels(column: Column): Variable {
  refuseErrors(column);
  checkLabelCount(column);
  return column.contents.includes(Content.Text) ? textLevels(column) : readVariable(column);
}

/** Reads a column that has to hold numbers. */
export function readNumbers(column: Column): Variable {
  const variable = readUsed(column);
  if (!variable.levels) return variable;
  const row = column.contents.indexOf(Content.Text);
  throw new InputError(`${finding(column, row)}, but ${column.argument} must hold numbers. Select columns of numbers.`);
}

/** Reads a column as a category, even if it holds codes such as 1, 2, 3. */
export function readCategory(column: Column): Variable & { levels: string[] } {
  checkLabelCount(column);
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
