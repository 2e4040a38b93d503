import { InputError } from "../../core/input-error";
import { folded, isEmpty } from "../content";
import { checkSize } from "../limits";
import { referenceOf, type Given } from "../places";
import { filledExtent, type Extent, type Range } from "../range";
import { counted, grouped } from "../wording";

/** The title by which a table says that it is to be read as it stands. */
export const TIDY_MARK = "tidy data";

/** A range with its variables in columns. */
export interface Source extends Given {
  /** The range's cells, transposed if the user gave the variables as rows. */
  upright: Range;
  /** Where the filled cells of `upright` lie. */
  extent: Extent;
  /** Set where the user gave the variables as rows: the row that holds the first variable. */
  turnedFrom?: number;
}

/** Stands a range upright. A single row is one variable, unless it is known to be one observation of several. */
export function orient(argument: string, range: Range, rowIsObservation = false): Source {
  const extent = filledExtent(range);
  const { top, bottom, left, right } = extent;
  if (bottom === 0) {
    throw new InputError(`Select the cells that hold the data: ${referenceOf({ argument, range })} is empty.`);
  }
  const isRow = bottom - top === 1 && (right - left > 1 || (range.length === 1 && range[0].length > 1));
  if (isRow && !rowIsObservation) {
    checkSize(argument, right - left, 1);
    const upright = Array.from(range[top], (cell) => [cell]);
    return { argument, range, upright, extent: { top: left, bottom: right, left: 0, right: 1 }, turnedFrom: top };
  }
  checkSize(argument, bottom - top, right - left);
  return { argument, range, upright: range, extent };
}

export function isHorizontal({ turnedFrom }: Source): boolean {
  return turnedFrom !== undefined;
}

/** Whether the first filled row holds `TIDY_MARK` and nothing else. */
export function isTidy({ upright, extent }: Source): boolean {
  return upright[extent.top].every((cell) => isEmpty(cell) || (typeof cell === "string" && folded(cell) === TIDY_MARK));
}

/** Beside a variable in a row, several more may come as rows of the same length, as they may in LINEST. */
function alongside(first: Source, source: Source): Source {
  const { range } = source;
  if (!isHorizontal(first) || isHorizontal(source) || range[0].length !== first.upright.length) return source;
  const upright = range[0].map((_, j) => range.map((row) => row[j]));
  return { ...source, upright, extent: filledExtent(upright), turnedFrom: 0 };
}

/** Ranges of unequal height are taken only where they differ by empty rows at the bottom, as A:A and B1:B40 may. */
function checkHeights([first, ...others]: Source[]): void {
  const other = others.find(
    ({ upright, extent }) => upright.length !== first.upright.length && extent.bottom !== first.extent.bottom,
  );
  if (!other) return;
  const size = (source: Source): string =>
    `${referenceOf(source)} has ${counted(source.upright.length, isHorizontal(source) ? "value" : "row")}` +
    (source.extent.bottom < source.upright.length ? ` (filled to ${grouped(source.extent.bottom)})` : "");
  const remedy =
    isHorizontal(first) === isHorizontal(other)
      ? "Select the same rows in both, with the header in both or in neither"
      : "Give both the same length, with several variables in columns (TRANSPOSE turns rows into columns)";
  throw new InputError(`${remedy}: ${size(first)} but ${size(other)}.`);
}

/** Refuses a tidied range beside one that is not. `TIDY_MARK` takes up a row, so their rows would be paired one off. */
function checkMarks(sources: Source[]): void {
  const marked = sources.find(isTidy);
  const other = marked && sources.find((source) => !isTidy(source) && source.extent.top <= marked.extent.top);
  if (!other) return;
  throw new InputError(
    `Put ${referenceOf(other)} through TIDYDATA too, with the same header and drop. Only ${referenceOf(marked)} ` +
      "is tidied, so their rows do not line up.",
  );
}

/** Stands ranges upright beside each other. The keys are the arguments' names, for messages. */
export function standing(ranges: Record<string, Range>, rowIsObservation?: boolean): Source[] {
  const [first, ...others] = Object.entries(ranges).map(([name, range]) => orient(name, range, rowIsObservation));
  return [first, ...others.map((source) => alongside(first, source))];
}

/** Ranges whose rows belong together, and so must line up. */
export function sideBySide(ranges: Record<string, Range>, rowIsObservation?: boolean): Source[] {
  const sources = standing(ranges, rowIsObservation);
  checkMarks(sources);
  checkHeights(sources);
  return sources;
}
