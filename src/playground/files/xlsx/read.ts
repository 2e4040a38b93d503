import { convertBinary, type Workbook } from "@borgar/xlsx-convert";
import { DateSystem } from "@univerjs/core";
import { listed } from "../../../cells/wording";
import { InputError } from "../../../core/input-error";
import { fullReference } from "../../../taskpane/areas";
import { messageOf } from "../../../taskpane/messages";
import { bookOf, type NameData } from "../../book-data";
import { refersToAnotherWorkbook } from "../formula-kinds";
import { checkCellCount } from "../limits";
import type { OpenedFile } from "../opened-file";
import { partText, unzip, zip, type Parts } from "./archive";
import { findLosses } from "./losses";
import { FormulaReader } from "./read-formula";
import { readSheet } from "./read-sheet";
import { readStyles } from "./read-styles";
import { PIXELS_PER_DIGIT } from "./style-words";
import { parseArea } from "./table-references";
import { findInstallRoute } from "./web-extension";

const SHEETS_AND_NAMES = /(^|\/)(worksheets\/[^/]+|workbook)\.xml$/i;
const STRINGS = "xl/sharedStrings.xml";
/** The container of .xls files, and of .xlsx files that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Counts cells in the markup, before the memory for them is taken. */
function checkCells(markup: string[]): void {
  let [written, spilled] = [0, 0];
  for (const text of markup) {
    for (const cell = /<(?:\w+:)?c[\s>]/g; cell.test(text);) checkCellCount(++written, "xlsx");
    for (const [tag] of text.matchAll(/<(?:\w+:)?f\s[^>]*\bt="array"[^>]*>/g)) {
      const { rows, columns } = parseArea("", /\bref="([^"]+)"/.exec(tag)?.[1] ?? "A1");
      checkCellCount((spilled += rows * columns), "xlsx");
    }
  }
}

/** Respells what the converter would misread: LibreOffice's "true" for 1, and ISO dates, which it takes as UTC. */
function respelt(markup: string): string {
  return markup
    .replace(/(<(?:\w+:)?(?:row|col|workbookPr)\s[^>]*\b(?:hidden|date1904)=")true"/g, '$11"')
    .replace(/(\bt="b"[^>]*><(?:\w+:)?v>)true</g, "$11<")
    .replace(
      /(\bt="d"[^>]*><(?:\w+:)?v>\d{4}-\d\d-\d\d)(T[\d:.]+)?Z?</g,
      (_, day, time = "T00:00:00") => `${day}${time}<`,
    );
}

async function convert(parts: Parts): Promise<{ book: Workbook; markup: string[] }> {
  const paths = [...parts.keys()].filter((path) => SHEETS_AND_NAMES.test(path));
  const markup = paths.map((path) => partText(parts, path));
  checkCells(markup);
  const mended = new Map(parts);
  if (!parts.has(STRINGS) && !markup.some((text) => /\bt="s"/.test(text))) {
    // R's openxlsx refers to this part without writing it, and Excel does not mind.
    mended.set(STRINGS, new TextEncoder().encode("<sst/>"));
  }
  paths.forEach((path, index) => mended.set(path, new TextEncoder().encode(respelt(markup[index]))));
  const { buffer } = new Uint8Array(await zip(mended, { compress: false }));
  const options = {
    cellFormulas: true,
    skipMerged: false,
    imageCallback: () => "",
    resolveMdw: () => PIXELS_PER_DIGIT,
  };
  return { book: await convertBinary(buffer, "workbook.xlsx", options), markup };
}

function readNames(book: Workbook, formulas: FormulaReader): NameData[] {
  // Excel keeps hidden names for the prefixed functions in use, and makes them again by itself.
  const own = book.names?.filter(({ name }) => !/^_xl(fn|pm|op|eta|dudf)/i.test(name)) ?? [];
  return own.map(({ name, value, scope, hidden }) => ({
    name,
    meaning: refersToAnotherWorkbook(value) ? "#REF!" : formulas.read(value),
    scope: scope === undefined ? undefined : book.sheets.findIndex((sheet) => sheet.name === scope),
    hidden,
  }));
}

async function read(bytes: Uint8Array): Promise<OpenedFile> {
  const parts = await unzip(bytes);
  const { book, markup } = await convert(parts);
  if (book.sheets.length === 0 || Array.from(book.sheets).some((sheet) => !sheet))
    throw new Error("A sheet is missing");
  const formulas = new FormulaReader(book, markup);
  const sheets = book.sheets.map((sheet) => readSheet(sheet, formulas));
  const stored = sheets.flatMap((sheet) => sheet.stored);
  const styles = readStyles(book);
  const { ff, fs } = styles[0] ?? {};

  const notes: string[] = [];
  const links = stored.filter(({ formula }) => refersToAnotherWorkbook(formula)).map(fullReference);
  if (links.length > 0)
    notes.push(`Links to other workbooks became their saved values, in ${listed(links, "and", 5)}.`);
  const linkedNames = book.names?.flatMap(({ name, value }) => (refersToAnotherWorkbook(value) ? [name] : [])) ?? [];
  if (linkedNames.length > 0)
    notes.push(`Names for cells in other workbooks became #REF!: ${listed(linkedNames, "and", 5)}.`);

  const data = {
    ...bookOf(
      sheets.map((sheet) => ({ ...sheet.data, defaultStyle: { ff, fs } })),
      readNames(book, formulas),
    ),
    styles,
    dateSystem: book.calculationProperties?.epoch === 1904 ? DateSystem.Date1904 : DateSystem.Date1900,
    custom: { installRoute: findInstallRoute(parts) },
  };
  return { data, stored, notes, lost: findLosses(book, parts, markup) };
}

export async function readXlsx(bytes: Uint8Array): Promise<OpenedFile> {
  if (COMPOUND_FILE.every((byte, index) => bytes[index] === byte)) {
    throw new InputError(
      "The workbook has a password, or is in the old .xls format. Save it from Excel as .xlsx, without a password.",
    );
  }
  return read(bytes).catch((cause: unknown) => {
    if (cause instanceof InputError) throw cause;
    throw new InputError(
      `The file is damaged, or is not an .xlsx workbook (${messageOf(cause)}). Get a new copy, or open it in Excel and save it again.`,
      { cause },
    );
  });
}
