// What the judgement cannot settle, and the TIDYDATA formulas by which the user can.
import { Advice, type Rewrite } from "./advice";
import { Content, folded, labelOf } from "./content";
import { referenceOf } from "./places";
import { textCounts } from "./scan";
import { isHorizontal, type Source } from "./source";
import type { Table } from "./table";
import { capitalised, listed, literal } from "./wording";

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

/** The markers that are gaps now, which a list of `missing` has to repeat. */
export function markersIn({ columns }: Table): string[] {
  const markers = columns.flatMap((column) => [...textCounts(column, Content.Missing).keys()].map(labelOf));
  return [...new Set(markers)];
}

/** The choices with all that the judgement has settled spelt out, so that they hold for any of the table's columns. */
export function speltOut(table: Table, choices: Choices): Choices & Required<Pick<Choices, "header" | "drop">> {
  const judged = table.headerRow === undefined ? 0 : table.headerRow + 1;
  const header = choices.header ?? judged;
  // Titles over a table without a header, or units and metadata under one.
  const last = header === judged ? table.start : header === 0 ? judged - 1 : 0;
  const isFilled = (row: number): boolean =>
    table.sources.some(({ upright }) => upright[row - 1]?.some((cell) => labelOf(cell) !== ""));
  const above = Array.from({ length: last - header }, (_, k) => header + 1 + k).filter(isFilled);
  const { drop = [], missing } = merged({ drop: above }, choices);
  return { header, drop, missing: missing && [...new Set([...markersIn(table), ...missing])] };
}

const listText = (items: unknown[]): string =>
  items.length === 1 ? literal(items[0]) : `{${items.map(literal).join(",")}}`;

/** A label or a count from the end still means the same row after rows are inserted. */
function dropText({ sources, start, judgement }: Table, source: Source, drop: number[]): string {
  const own = drop.filter((row) => row <= source.upright.length);
  if (own.length === 0) return "";
  if (sources.length > 1) return listText(own);
  const summaries = new Map(judgement.summaries.map((summary) => [start + summary.row + 1, summary]));
  const names = own.map((row, k) => {
    const label = summaries.get(row)?.label;
    if (label) return labelOf(label.column.cell(row - 1 - start));
    return source.extent.bottom - row < own.length - k + 1 && row > start + 1 ? row - source.extent.bottom - 1 : row;
  });
  const different = [...new Map(names.map((name) => [folded(String(name)), name])).values()];
  const isLong = different.length > MOST_LISTED || listText(different).length > 60;
  if (!isLong) return listText(different);
  const doubted = own.filter((row) => summaries.has(row));
  return listText(doubted.length > MOST_LISTED ? [DOUBTED, ...own.filter((row) => !summaries.has(row))] : own);
}

function tidyCall(table: Table, source: Source, choices: Choices): string {
  const { header, drop, missing } = speltOut(table, choices);
  const reference = referenceOf(source);
  const isTurned = isHorizontal(source) && source.upright[0].length > 1;
  const data = isTurned ? `TRANSPOSE(IF(ISBLANK(${reference}),"",${reference}))` : reference;
  const gaps = missing && (missing.length > 0 ? listText(missing) : '""');
  return `TIDYDATA(${[data, header, dropText(table, source, drop), gaps].join(",").replace(/,+$/, "")})`;
}

/** A way with its formula: all of it, or just the TIDYDATA calls. */
export function wayText(table: Table, { action, choices }: Way, rewrite?: Rewrite): string {
  const calls = new Map(table.sources.map((source) => [source.range, tidyCall(table, source, choices)]));
  return `${action} with ${rewrite?.(calls) ?? listed([...calls.values()], "and")}`;
}

/** The refusal for a table's doubts. Its formulas settle them all, since beneath the mark none is raised again. */
export class Doubted extends Advice {
  constructor(
    table: Table,
    readonly doubts: Doubt[],
  ) {
    const [{ causes, advised, other }, ...further] = doubts;
    const rest = further.flatMap((doubt) => doubt.advised ?? []);
    const withRest = ({ action, choices }: Way): Way => ({
      action: [action, ...rest.map((way) => way.action)].join(" and "),
      choices: merged(choices, ...rest.map((way) => way.choices)),
    });
    super((rewrite) => {
      const start = advised ? `${capitalised(wayText(table, withRest(advised), rewrite))}. ${causes[0]}` : causes[0];
      if (!other) return [start];
      const alternative = withRest(other);
      const forFirst = tidyCall(table, table.sources[0], alternative.choices);
      return [
        `${start} Or ${wayText(table, alternative, rewrite)}.`,
        `${start} Or ${wayText(table, alternative)}.`,
        `${start} Or ${other.action} with ${forFirst}${table.sources.length > 1 ? " and so on" : ""}.`,
        `${start} DATAINFO shows more.`,
        start,
      ];
    });
  }
}
