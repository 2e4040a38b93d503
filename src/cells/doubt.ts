// What the judgement cannot settle, and the TIDYDATA formulas by which the user can.
import { Advice, type Rewrite } from "./advice";
import { Content, folded, labelOf } from "./content";
import { referenceOf } from "./places";
import { textCounts } from "./scan";
import { isHorizontal, type Source } from "./source";
import type { Table } from "./table";
import { capitalised, keepingBlanks, listed, literal } from "./wording";

/** TIDYDATA's arguments. Rows count from 1 at the top of the range. */
export interface Choices {
  /** 0 for none. */
  header?: number;
  drop?: number[];
  missing?: (string | number)[];
}

/** One way to settle a doubt. */
export interface Way {
  /** Such as "leave out row 20". */
  action: string;
  choices: Choices;
}

export interface Doubt {
  /** A sentence for each row or cell in doubt, which names it. */
  causes: string[];
  /** Absent where the best remedy is to edit a cell, which the cause then says. */
  advised?: Way;
  other?: Way;
}

/** TIDYDATA's word for all the rows in doubt, which stands for a list too long for a message. */
export const DOUBTED = "doubted";
/** Its word for the markers that are gaps unasked, so that a list of `missing` can add to them. */
export const USUAL = "usual";
const MOST_LISTED = 6;

/** Later choices of a header win, and lists add up. */
export function merged(...all: Choices[]): Choices {
  const missing = all.some((choices) => choices.missing) ? all.flatMap((choices) => choices.missing ?? []) : undefined;
  return {
    header: all.findLast(({ header }) => header !== undefined)?.header,
    drop: [...new Set(all.flatMap(({ drop = [] }) => drop))].sort((a, b) => a - b),
    missing: missing && [...new Set(missing)],
  };
}

/** The header that the judgement found, as TIDYDATA's argument. */
export function headerChoice({ headerRow }: Table): number {
  return headerRow === undefined ? 0 : headerRow + 1;
}

/** The choices with all that the judgement has settled spelt out, so that they hold for any of the table's columns. */
export function speltOut(table: Table, choices: Choices): Choices & Required<Pick<Choices, "header" | "drop">> {
  const judged = headerChoice(table);
  const header = choices.header ?? judged;
  // Titles over a table without a header, or units and metadata under one.
  const last = header === judged ? table.start : header === 0 ? judged - 1 : 0;
  const isFilled = (row: number): boolean =>
    table.sources.some(({ upright }) => upright[row - 1]?.some((cell) => labelOf(cell) !== ""));
  const above = Array.from({ length: last - header }, (_, k) => header + 1 + k).filter(isFilled);
  const { drop = [], missing } = merged({ drop: above }, choices);
  const hasMarkers = table.columns.some((column) => textCounts(column, Content.Missing).size > 0);
  return { header, drop, missing: missing && hasMarkers ? [USUAL, ...missing] : missing };
}

const listText = (items: unknown[]): string =>
  items.length === 1 ? literal(items[0]) : `{${items.map(literal).join(",")}}`;

/** The rows, from 1, that hold each folded text in any column. */
export function rowsByLabel({ columns, start }: Table): Map<string, { row: number; text: string }[]> {
  const index = new Map<string, { row: number; text: string }[]>();
  for (const column of columns) {
    for (const row of column.oddRows) {
      const text = labelOf(column.cell(row));
      const key = folded(text);
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push({ row: start + row + 1, text });
    }
  }
  return index;
}

export function doubtedRows({ doubts }: Table): number[] {
  return doubts.flatMap(({ advised }) => advised?.choices.drop ?? []);
}

/** A label or a count from the end still means the same row after rows are inserted. */
function dropText(table: Table, source: Source, drop: number[]): string {
  const { sources, start, judgement } = table;
  const own = new Set(drop.filter((row) => row <= source.upright.length));
  if (own.size === 0) return "";
  // Ranges stay in line only if each loses the same rows, and a label stands in just one of them.
  if (sources.some(({ extent }) => extent.bottom !== source.extent.bottom)) return listText([...own]);
  const labels = new Map(
    judgement.summaries.flatMap(({ row, label }) =>
      label && sources.length === 1 ? [[start + row + 1, labelOf(label.column.cell(row))]] : [],
    ),
  );
  const index = labels.size > 0 ? rowsByLabel(table) : undefined;
  // A label that data have too, as a rating "Average" is, would take those rows with it.
  const exact = new Set(
    [...new Set(labels.values())].filter((label) => index?.get(folded(label))?.every(({ row }) => own.has(row))),
  );
  const names = [...own].map((row, k) => {
    const label = labels.get(row);
    if (label !== undefined && exact.has(label)) return label;
    return source.extent.bottom - row < own.size - k + 1 && row > start + 1 ? row - source.extent.bottom - 1 : row;
  });
  const different = [...new Set(names)];
  if (different.length <= MOST_LISTED && listText(different).length <= 60) return listText(different);
  const doubted = new Set(doubtedRows(table));
  const isLong = sources.length === 1 && doubted.size > MOST_LISTED && [...doubted].every((row) => own.has(row));
  return listText(isLong ? [DOUBTED, ...[...own].filter((row) => !doubted.has(row))] : [...own]);
}

function tidyCall(table: Table, source: Source, choices: Choices): string {
  const { header, drop, missing } = speltOut(table, choices);
  const reference = referenceOf(source);
  const isTurned = isHorizontal(source) && source.upright[0].length > 1;
  const data = isTurned ? `TRANSPOSE(${keepingBlanks(reference)})` : reference;
  const gaps = missing && (missing.length > 0 ? listText(missing) : '""');
  return `TIDYDATA(${[data, header, dropText(table, source, drop), gaps].join(",").replace(/,+$/, "")})`;
}

/** A way with its formula: all of it where every range has an address, and otherwise just the TIDYDATA calls. */
export function wayText(table: Table, { action, choices }: Way, rewrite?: Rewrite): string {
  const isTidied = table.markRow !== undefined && table.sources.every(({ range }) => !range.origin);
  if (isTidied && choices.missing)
    return `${action} by adding to TIDYDATA's missing, as in ${listText([USUAL, ...choices.missing])}`;
  const calls = new Map(table.sources.map((source) => [source.range, tidyCall(table, source, choices)]));
  const unplaced = table.sources.filter(({ range }) => !range.origin?.reference).map(({ argument }) => argument);
  if (rewrite && unplaced.length === 0) return `${action} with ${rewrite(calls)}`;
  const names = rewrite ? `, where ${listed(unplaced, "and")} ${unplaced.length > 1 ? "are" : "is"} what you gave` : "";
  return `${action} with ${listed([...calls.values()], "and")}${names}`;
}

/** The refusal for a table's doubts. Its formulas settle them all, since beneath the mark none is raised again. */
export class Doubted extends Advice {
  constructor(
    table: Table,
    readonly doubts: Doubt[],
    /** For the cells that a second message would otherwise be about. */
    alongside: Way[] = [],
  ) {
    const [{ causes, advised, other }, ...further] = doubts;
    const rest = [...further.flatMap((doubt) => doubt.advised ?? []), ...alongside];
    const withRest = ({ action, choices }: Way): Way => ({
      action: [action, ...rest.map((way) => way.action)].join(" and "),
      choices: merged(choices, ...rest.map((way) => way.choices)),
    });
    super((rewrite) => {
      const start = advised ? `${capitalised(wayText(table, withRest(advised), rewrite))}. ${causes[0]}` : causes[0];
      const inOneRange = `Select the columns as one range, and use TIDYDATA(range,,"${DOUBTED}"). ${causes[0]}`;
      const lastResort =
        !rewrite && table.sources.length > 1 && doubtedRows(table).length > MOST_LISTED ? [inOneRange] : [];
      if (!other) return [start, ...lastResort];
      const alternative = withRest(other);
      const forFirst = tidyCall(table, table.sources[0], alternative.choices);
      const isPlaced = table.sources.every(({ range }) => range.origin?.reference);
      return [
        `${start} Or ${wayText(table, alternative, isPlaced ? rewrite : undefined)}.`,
        `${start} Or ${wayText(table, alternative)}.`,
        `${start} Or ${other.action} with ${forFirst}${table.sources.length > 1 ? " and so on" : ""}.`,
        `${start} DATAINFO shows more.`,
        start,
        ...lastResort,
      ];
    });
  }
}
