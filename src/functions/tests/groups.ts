import { completeRows, rowsByLevel } from "../../cells/complete-rows";
import { Content, folded, isAbsent } from "../../cells/content";
import type { Range } from "../../cells/range";
import { isFilled } from "../../cells/scan";
import { readTable, uniqueNames, type Column, type Table } from "../../cells/table";
import { present, readCategory, readUsed, type Variable } from "../../cells/variable";
import { counted } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { evaluate } from "../model/evaluate";
import { speltName } from "../model/formula";
import { frameOf } from "../model/read-model";
import { refuseCodes } from "./group-codes";
import { readListed, readWritten } from "./group-text";

export interface Group {
  name: string;
  values: Float64Array;
}

/** Samples to compare, or the two sides of pairs. */
export interface Groups {
  groups: Group[];
  /** Values or rows that were left out as missing. */
  skipped: number;
}

export interface GroupReader {
  /** The function and its first two arguments' names, for messages. */
  id: string;
  names: [string, string];
  /** Reads a column of observations. */
  read(column: Column): Variable;
  /** Set where several groups are expected, so that any run of small whole numbers could be their codes. */
  manyCodes?: boolean;
}

/** Gaps inside a column count as skipped, unless their whole row is empty. A shorter column has none at its end. */
function gapsIn(column: Column, { columns }: Table): number {
  const end = column.contents.findLastIndex((content) => content !== Content.Empty) + 1;
  return column.contents
    .subarray(0, end)
    .filter((content, row) => isAbsent(content) && columns.some((other) => isFilled(other, row))).length;
}

function separately(parts: { variable: Variable; table: Table; name: string }[]): Groups {
  const names = uniqueNames(parts.map(({ name }) => name));
  return {
    groups: parts.map(({ variable }, g) => ({ name: names[g], values: present(variable.values) })),
    skipped: parts.reduce((total, { variable, table }) => total + gapsIn(variable.column, table), 0),
  };
}

/** A group for each label that has values, in alphabetical order. */
export function splitByLevel(table: Table, variable: Variable, labels: Column): Groups {
  const category = readCategory(labels);
  const { rows, skipped } = completeRows(table, [variable, category], 2);
  const groups = rowsByLevel(category, rows).map((members, g) => ({
    name: category.levels[g],
    values: Float64Array.from(members, (row) => variable.values[row]),
  }));
  return { groups: groups.filter(({ values }) => values.length > 0), skipped };
}

function writtenGroups(
  reader: GroupReader,
  { source, formula, factor }: NonNullable<ReturnType<typeof readWritten>>,
): Groups {
  const { table } = source;
  const { response } = formula;
  const by = factor.kind === "value" ? factor.expression : factor;
  if (!("index" in by) || "baseline" in by) {
    throw new InputError('The groups must be a plain column, as in "y ~ group". They are taken in alphabetical order.');
  }
  const labels = table.columns[by.index];
  if (response.kind === "column") return splitByLevel(table, reader.read(table.columns[response.index]), labels);
  const { frame, sample } = frameOf({ ...source, formulas: [{ ...formula, terms: [] }] }, 2);
  const values = new Float64Array(table.rows).fill(NaN);
  evaluate(response, frame).values.forEach((value, k) => (values[sample.rows[k]] = value));
  const oddRows = sample.variables.flatMap(({ column }) => column.oddRows);
  return splitByLevel(table, { column: { ...sample.variables[0].column, oddRows }, values }, labels);
}

function checkOneColumn({ columns }: Table): Column {
  if (columns.length === 1) return columns[0];
  throw new InputError(
    `${columns[0].argument} must be one column when a second range is given; got ${counted(columns.length, "column")}. ` +
      'To pick from a table, write table, "y ~ group".',
  );
}

/** Whether two columns hold the same labels, and so two samples of outcomes. */
function shareLabels(columns: Column[]): boolean {
  const [first, second] = columns.map((column) => readUsed(column).levels?.map(folded).join("\n"));
  return first !== undefined && first === second;
}

/** Two columns side by side, one of them labels, or else a sample in each column. */
function groupsInTable(reader: GroupReader, table: Table): Groups {
  const { columns } = table;
  const texts =
    columns.length === 2 && !shareLabels(columns) ? columns.filter((column) => readUsed(column).levels) : [];
  if (texts.length === 2 && texts[0].argument === texts[1].argument) {
    const model = columns.map(({ name }) => speltName(name)).join(" ~ ");
    throw new InputError(
      `Both columns hold labels. Say which is the outcome, before the ~, as in =${reader.id}(table, "${model}").`,
    );
  }
  const labels = texts.at(-1);
  if (labels) return splitByLevel(table, reader.read(columns[columns[0] === labels ? 1 : 0]), labels);
  const variables = columns.map(reader.read);
  if (variables.length === 2 && !shareLabels(columns)) refuseCodes(reader, variables);
  return separately(variables.map((variable) => ({ variable, table, name: variable.column.name })));
}

function groupsInRanges(reader: GroupReader, ranges: Range[]): Groups {
  const { names } = reader;
  const tables = ranges.map((range, g) => readTable({ [names[g]]: range }));
  const columns = tables.map(checkOneColumn);
  const areOutcomes = shareLabels(columns);
  if (!areOutcomes && tables.some(({ headerInDoubt }, g) => headerInDoubt || readUsed(columns[g]).levels)) {
    return groupsInTable(reader, readTable({ [names[0]]: ranges[0], [names[1]]: ranges[1] }));
  }
  const variables = columns.map(reader.read);
  if (!areOutcomes) refuseCodes(reader, variables);
  return separately(
    variables.map((variable, g) => ({ variable, table: tables[g], name: columns[g].header || names[g] })),
  );
}

/** Independent samples: two ranges, one range with a column each, values and labels, or a table and text. */
export function readGroups(reader: GroupReader, a: Range, b: Range | undefined): Groups {
  if (!b) return groupsInTable(reader, readTable({ [reader.names[0]]: a }));
  const written = readWritten(a, b);
  if (written) return writtenGroups(reader, written);
  const listed = readListed(a, b);
  if (!listed) return groupsInRanges(reader, [a, b]);
  return separately(
    listed.columns.map((column) => ({ variable: reader.read(column), table: listed.table, name: column.name })),
  );
}
