// What COLSTATS summarises: each column, or each group's part of it.
import { Doubted } from "../../cells/doubts/remedies";
import { checkSize } from "../../cells/limits";
import type { Range } from "../../cells/range";
import { completeRows } from "../../cells/reading/complete-rows";
import { readTable } from "../../cells/reading/read-table";
import { isFilledRow } from "../../cells/reading/scan";
import type { Column, Table } from "../../cells/reading/table";
import {
  numericAmong,
  present,
  readCategory,
  readNumbers,
  readVariable,
  type Category,
  type Variable,
} from "../../cells/reading/variable";
import { InputError } from "../../core/input-error";
import { holdsModelText, writtenSource } from "../expressions/design/source";
import { groupingColumn, writtenResponse } from "../group-tests/group-text";

/** One column of the result: a variable, or one group's part of it. */
export interface Part {
  label: string;
  isText: boolean;
  /** NaN where missing. */
  values: Float64Array;
  /** Why the variable cannot be read, if it cannot. */
  fault?: InputError;
}

export interface Parts {
  parts: Part[];
  skipped: number;
  notes: string[];
}

type Attempted = Variable & Pick<Part, "fault">;

/** Whether a fault may mean that a row is no data, which would make every column's summary wrong. */
function doubtsRow(fault: InputError): boolean {
  const ways = fault instanceof Doubted ? fault.doubts.flatMap(({ advised, other }) => [advised, other]) : [];
  return ways.some((way) => way?.choices.header !== undefined || way?.choices.drop !== undefined);
}

function attempted(column: Column): Attempted {
  try {
    return readVariable(column);
  } catch (fault) {
    if (!(fault instanceof InputError) || doubtsRow(fault)) throw fault;
    return { column, values: column.values.map(() => NaN), fault };
  }
}

/** Refuses variables of which none has numbers to summarise, for the first one's fault if any has one. */
function checkSomeNumbers(variables: Attempted[]): void {
  const fault = variables.find((variable) => variable.fault)?.fault;
  if (fault && variables.every(({ levels, values }) => levels || present(values).length === 0)) throw fault;
  numericAmong(variables);
}

/** The rows of each combination of levels that occurs, with the first category changing slowest. */
function combinations(categories: Category[], rows: Int32Array): { levels: string[]; rows: number[] }[] {
  let found = [{ levels: [] as string[], rows: Array.from(rows) }];
  for (const { values, levels } of categories) {
    found = found.flatMap((combination) => {
      const members = new Map<number, number[]>();
      for (const row of combination.rows) {
        const own = members.get(values[row]);
        if (own) own.push(row);
        else members.set(values[row], [row]);
      }
      return [...members]
        .sort(([a], [b]) => a - b)
        .map(([code, own]) => ({ levels: [...combination.levels, levels[code]], rows: own }));
    });
    checkSize("The result", 1, 1 + found.length);
  }
  return found;
}

function splitByGroup(table: Table, wholes: Part[], columns: Column[], height: number): Parts {
  const categories = columns.map(readCategory);
  const { rows, skipped, notes } = completeRows(table, categories, 1);
  const groups = combinations(categories, rows);
  checkSize("The result", height, 1 + wholes.length * groups.length);
  const parts = wholes.flatMap((part) =>
    groups.map((group) => ({
      ...part,
      label: `${part.label}: ${group.levels.join(", ")}`,
      values: Float64Array.from(group.rows, (row) => part.values[row]),
    })),
  );
  const losesData = categories.some(({ column, values }) =>
    column.oddRows.some((row) => Number.isNaN(values[row]) && isFilledRow(table.columns, row)),
  );
  return { parts, skipped, notes: [...notes, ...(losesData ? ["Rows without a group are skipped."] : [])] };
}

interface Chosen {
  table: Table;
  variables: Attempted[];
  /** The columns to group by. */
  by: Column[];
}

function chosenByText(data: Range, text: string): Chosen {
  const source = writtenSource(data, [text], "data");
  const { table, formulas } = source;
  const by = formulas[0].terms.flat().map((factor) => groupingColumn(table, factor));
  return { table, variables: [writtenResponse(source, readNumbers)], by: [...new Set(by)] };
}

function chosenByRanges(data: Range, groups: Range | undefined): Chosen {
  const table = readTable(groups ? { data, groups } : { data });
  const variables = table.columns.filter(({ argument }) => argument === "data").map(attempted);
  const by = table.columns.filter(({ argument }) => argument === "groups");
  if (by.length < 2) return { table, variables, by };
  throw new InputError(
    `groups must be one column; got ${by.length}. For several, write =COLSTATS(table, "y ~ a + b").`,
  );
}

/** `height` is the number of rows that the result will have. */
export function readParts(data: Range, groups: Range | undefined, height: number): Parts {
  const { table, variables, by } =
    groups && holdsModelText(groups) ? chosenByText(data, String(groups[0][0])) : chosenByRanges(data, groups);
  checkSomeNumbers(variables);
  const wholes = variables.map(({ column, values, levels, fault }) => ({
    label: column.name,
    isText: levels !== undefined,
    values,
    fault,
  }));
  const split =
    by.length > 0 ? splitByGroup(table, wholes, by, height) : { parts: wholes, skipped: 0, notes: table.notes };
  return { ...split, notes: [...split.notes, ...variables.flatMap(({ levels, note }) => (!levels && note) || [])] };
}
