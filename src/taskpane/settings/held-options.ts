// Options may be kept in cells. Linking has to read those, or it would take "cluster=school" for a setting and drop it.
import { endRow } from "../../workbook/areas";
import { inBatches } from "../../workbook/in-batches";
import { parseReference } from "../../workbook/references";
import type { Area, FormulaCell, Workbook } from "../../workbook/workbook";
import type { HeldCells } from "./argument-roles";
import { optionalArguments } from "./formula-link";

/** A larger range is data, not a list of names beside values. */
const MOST = { rows: 20, columns: 2 };
const NAME = /^[\p{L}_\\][\p{L}\p{N}_.\\]*$/u;

const columnsKey = ({ sheet, column, columns }: Area): string => `${column} ${columns} ${sheet}`;

/** Reads the small ranges that optional arguments refer to. Gives them for the formulas of each sheet. */
export async function readHeldOptions(
  workbook: Workbook,
  formulas: FormulaCell[],
): Promise<(sheet: string) => HeldCells> {
  const given = formulas.flatMap(({ sheet, formula }) => optionalArguments(formula).map((text) => ({ sheet, text })));
  if (given.length === 0) return () => () => undefined;
  const sheets = new Map((await workbook.sheetNames()).map((sheet) => [sheet.toUpperCase(), sheet]));
  const names = [...new Set(given.map(({ text }) => text))].filter(
    (text) => NAME.test(text) && !parseReference(text, ""),
  );
  const named = new Map(await inBatches(names, async (name) => [name, (await workbook.findName(name))?.area] as const));

  function areaOf(from: string, text: string): Area | undefined {
    const area = named.get(text) ?? parseReference(text, from)?.area;
    const sheet = area && sheets.get(area.sheet.toUpperCase());
    return sheet && area.rows <= MOST.rows && area.columns <= MOST.columns ? { ...area, sheet } : undefined;
  }
  // Ranges in the same columns are read together, so that a long fill-down takes one read.
  const spans = new Map<string, Area>();
  for (const area of given.flatMap(({ sheet, text }) => areaOf(sheet, text) ?? [])) {
    const span = spans.get(columnsKey(area)) ?? area;
    const row = Math.min(span.row, area.row);
    spans.set(columnsKey(area), { ...area, row, rows: Math.max(endRow(span), endRow(area)) - row });
  }
  const read = new Map(
    await inBatches([...spans], async ([key, span]) => [key, { ...span, cells: await workbook.read(span) }] as const),
  );

  return (sheet) => (text) => {
    const area = areaOf(sheet, text);
    const span = area && read.get(columnsKey(area));
    return area && span?.cells.slice(area.row - span.row, endRow(area) - span.row);
  };
}
