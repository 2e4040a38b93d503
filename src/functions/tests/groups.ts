import { completeRows, rowsByLevel } from "../../cells/complete-rows";
import { Content, folded, isAbsent, trimmed } from "../../cells/content";
import type { Correction } from "../../cells/options";
import { isSingleCell, type Range } from "../../cells/range";
import { isFilled } from "../../cells/scan";
import { readTable, uniqueNames, type Column, type Table } from "../../cells/table";
import { present, readCategory, readNumbers, readVariable, type Variable } from "../../cells/variable";
import { counted, listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { evaluate } from "../model/evaluate";
import { frameOf } from "../model/read-model";
import { holdsModelText, writtenSource } from "../model/source";
import { looksLikeSettingsBlock } from "../settings";
import { refuseCodes } from "./group-codes";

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

/** The columns that text such as "before vs after" names. */
function columnsListed(text: string, table: Table): Column[] {
  return text.split(/\s+vs\.?\s+/i).map((part) => {
    const name = trimmed(part)
      .replace(/^\[(.*)\]$/, "$1")
      .replaceAll("]]", "]");
    const found = table.columns.find((column) => folded(column.name) === folded(name));
    if (found) return found;
    throw new InputError(
      `table has no column ${shown(name)}. Its columns are ${listed(
        table.columns.map((c) => c.name),
        "and",
      )}.`,
    );
  });
}

function listIn(b: Range | undefined): string | undefined {
  const cell = b && isSingleCell(b) ? b[0][0] : undefined;
  return typeof cell === "string" && /\svs\.?\s/i.test(cell) ? cell : undefined;
}

/** The response and the one predictor of model text. */
function readWritten(
  a: Range,
  text: string,
): ReturnType<typeof frameOf> & { source: ReturnType<typeof writtenSource> } {
  const source = writtenSource(a, [text]);
  const [{ terms }] = source.formulas;
  if (terms.length !== 1 || terms[0].length !== 1 || terms[0][0].kind === "powers") {
    throw new InputError(
      `The model ${shown(text)} must have one name after the ~, as in "y ~ group". For more, use LINANOVA.`,
    );
  }
  return { source, ...frameOf(source, 2) };
}

function writtenGroups(reader: GroupReader, a: Range, text: string): Groups {
  const { source, frame, sample } = readWritten(a, text);
  const [
    {
      response,
      terms: [[factor]],
    },
  ] = source.formulas;
  const by = factor.kind === "value" ? factor.expression : factor;
  if (!("index" in by))
    throw new InputError(`The groups must be a plain column; got ${factor.label}. Write "y ~ group".`);
  const { table } = source;
  if (response.kind === "column")
    return splitByLevel(table, reader.read(table.columns[response.index]), table.columns[by.index]);
  const values = new Float64Array(table.rows).fill(NaN);
  evaluate(response, frame).values.forEach((value, k) => (values[sample.rows[k]] = value));
  return splitByLevel(table, { ...sample.variables[0], values }, table.columns[by.index]);
}

function checkOneColumn({ columns }: Table): Column {
  if (columns.length === 1) return columns[0];
  throw new InputError(
    `${columns[0].argument} must be one column when a second range is given; got ${counted(columns.length, "column")}. ` +
      'To pick from a table, write table, "y ~ group".',
  );
}

function holdsLabels(table: Table): boolean {
  return table.headerInDoubt === true || readVariable(table.columns[0]).levels !== undefined;
}

/** Two columns side by side, one of them labels, or else a sample in each column. */
function groupsInTable(reader: GroupReader, table: Table): Groups {
  const { columns } = table;
  const labels = columns.length === 2 ? columns.findLast((column) => readVariable(column).levels) : undefined;
  if (labels) return splitByLevel(table, reader.read(columns[columns[0] === labels ? 1 : 0]), labels);
  const variables = columns.map(reader.read);
  if (variables.length === 2) refuseCodes(reader.id, variables);
  return separately(variables.map((variable) => ({ variable, table, name: variable.column.name })));
}

/** Refuses one number or word where the second sample belongs: it is an option in the wrong place. */
export function refuseLoneValue(b: Range | undefined, correct: Correction): void {
  if (!b || !(isSingleCell(b) || looksLikeSettingsBlock(b)) || holdsModelText(b) || listIn(b)) return;
  const meant = correct(b);
  throw new InputError(
    `b must be a second sample, group labels or text such as "y ~ group"; got ${isSingleCell(b) ? shown(b[0][0]) : "settings"}.` +
      (meant ? ` Did you mean ${meant}?` : ""),
  );
}

/** Independent samples: two ranges, one range with a column each, values and labels, or a table and text. */
export function readGroups(reader: GroupReader, a: Range, b: Range | undefined): Groups {
  const [first, second] = reader.names;
  if (!b) return groupsInTable(reader, readTable({ [first]: a }));
  if (holdsModelText(b)) return writtenGroups(reader, a, String(b[0][0]));
  const list = listIn(b);
  if (list) {
    const table = readTable({ table: a });
    return separately(
      columnsListed(list, table).map((column) => ({ variable: reader.read(column), table, name: column.name })),
    );
  }
  const tables = [readTable({ [first]: a }), readTable({ [second]: b })];
  const columns = tables.map(checkOneColumn);
  if (tables.some(holdsLabels)) return groupsInTable(reader, readTable({ [first]: a, [second]: b }));
  const variables = columns.map(reader.read);
  refuseCodes(reader.id, variables);
  return separately(
    variables.map((variable, g) => ({ variable, table: tables[g], name: columns[g].header || reader.names[g] })),
  );
}

/** Two columns of numbers on the same rows. A row with a gap in either is skipped. */
export function readPairs(a: Range, b: Range | undefined): Groups {
  if (b && holdsModelText(b)) {
    const { source, frame, sample } = readWritten(a, String(b[0][0]));
    const [
      {
        response,
        terms: [[factor]],
      },
    ] = source.formulas;
    if (factor.kind !== "value")
      throw new InputError(`Pairs need two columns of numbers, not ${factor.label}. Write "after ~ before".`);
    const groups = [response, factor.expression].map((side) => ({
      name: side.label,
      values: evaluate(side, frame).values,
    }));
    return { groups, skipped: sample.skipped };
  }
  const list = listIn(b);
  const table = readTable(b && !list ? { a, b } : { a });
  const columns = list ? columnsListed(list, table) : table.columns;
  if (columns.length !== 2) {
    throw new InputError(`Pairs need two columns of numbers, side by side; got ${counted(columns.length, "column")}.`);
  }
  const { variables, skipped } = completeRows(table, columns.map(readNumbers), 2);
  const names = uniqueNames(columns.map(({ header, name, argument }) => header || (b && !list ? argument : name)));
  return { groups: variables.map(({ values }, g) => ({ name: names[g], values })), skipped };
}
