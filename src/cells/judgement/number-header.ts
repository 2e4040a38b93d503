// Numbers can be names: years, dates, doses, weeks. This weighs whether the first row of numbers is such a header.
import { Content, folded, isAbsent, labelOf } from "../content";
import { between, isFilled, isFilledRow, nextFilledRow, textAt, type ScannedColumn } from "../scan";
import { DOUBTFUL, PLAUSIBLE, SURE } from "./chances";
import { holdsNumbers, holdsStrayWord, recursBelow, standsOut, TITLE_ROWS, type Heading } from "./heading";
import { findSummaries } from "./summaries";

export interface NumberHeader {
  row: number;
  /** The columns whose cell in that row looks like a name. */
  columns: ScannedColumn[];
  looksLike: "years" | "dates" | "names";
  /** A row under a full header can only be left out. Another is the header, surely or perhaps. */
  verdict: "header" | "perhaps" | "under the header";
}

/** A number at the top of a column, and those under it. */
interface Top {
  column: ScannedColumn;
  value: number;
  below: number[];
  min: number;
  max: number;
}

/** So many rows show what a column is like. */
const SAMPLE_ROWS = 500;
/** How often a value is an outlier, however far out. */
const OUTLIER = 0.003;
/** What it counts for that the rest of the row is words, or an empty corner. */
const NAMES_BESIDE = 0.02;

const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2200;
/** Excel's day numbers from 1950 to 2100. */
const isDate = (value: number): boolean => value >= 18_264 && value <= 73_051;
const share = <Item>(items: Item[], test: (item: Item) => boolean): number => items.filter(test).length / items.length;

/** A percentage may arrive as text. */
function numberAt(column: ScannedColumn, row: number): number {
  const percent = column.contents[row] === Content.Misspelt && /^([\d.]+) ?%$/.exec(textAt(column, row));
  return percent ? Number(percent[1]) : column.values[row];
}

function topOf(column: ScannedColumn, row: number, summaries: Set<number>, value = numberAt(column, row)): Top {
  const sample = Array.from(column.values.subarray(row + 1, row + 1 + SAMPLE_ROWS));
  const below = sample.filter((x, k) => !Number.isNaN(x) && !summaries.has(k));
  return { column, value, below, min: Math.min(...below), max: Math.max(...below) };
}

const gapOf = ({ value, min, max }: Top): number => Math.max(0, value - max, min - value);

/** Whether no value below is within a factor of the top one, or all lie in a narrow band well away from it. */
function isFar(top: Top, factor: number): boolean {
  const { value, below, min, max } = top;
  if (below.length > 3 && gapOf(top) > 2 * factor * (max - min) && gapOf(top) > value / 10) return true;
  return below.every((x) => x < value / factor || x > value * factor);
}

/** How often a column's own first value would lie so far outside the rest. The tail is heavy, as real ones are. */
function chanceOutside(top: Top): number {
  const { value, below, min, max } = top;
  const gap = gapOf(top);
  if (gap === 0) return 1;
  const steps = below.slice(1).map((x, k) => (x - below[k]) * Math.sign(below[0] - value));
  // In a sorted column the first value always lies outside, by about one step.
  const isSorted = steps.length > 0 && steps.every((step) => step >= 0) && min < max;
  const ratio = isSorted
    ? Math.max(1, gap / steps.reduce((a, b) => Math.max(a, b)) / 2)
    : 1 + gap / Math.max(max - min || Math.abs(max), Math.abs(max) / 10);
  return Number.isFinite(ratio) ? Math.max(OUTLIER, 1 / (new Set(below).size > 2 ? ratio * ratio * ratio : ratio)) : 1;
}

function stepsOf(values: number[]): number[] {
  return values.slice(1).map((value, k) => value - values[k]);
}

function isEven(values: number[]): boolean {
  const [first, ...others] = stepsOf(values);
  return others.length > 0 && first !== 0 && others.every((step) => Math.abs(step - first) <= 1e-9 * Math.abs(first));
}

const isRising = (values: number[]): boolean => values.length > 1 && stepsOf(values).every((step) => step > 0);
const isFalling = (values: number[]): boolean => values.length > 2 && stepsOf(values).every((step) => step < 0);
const isRound = (value: number): boolean =>
  Number(value.toPrecision(2)) === value ||
  (Number(value.toPrecision(3)) === value && /5e/.test(value.toExponential(2)));

/** The pattern of a row that could be names: evenly spaced, or round numbers in order. */
function orderOf(values: number[]): ((values: number[]) => boolean) | undefined {
  if (isEven(values)) return isEven;
  const areNames = values.every(isRound) || values[1] - values[0] === 1;
  return areNames ? [isRising, isFalling].find((test) => test(values)) : undefined;
}

/** How often a column of decimals would start with a whole number, or with a multiple of 5. */
function chanceWhole({ value, below }: Top): number {
  const wholes = share(below, Number.isInteger);
  if (!Number.isInteger(value) || below.length < 3 || wholes > 0.5) return 1;
  return Math.max(0.15, wholes) / (value % 5 === 0 ? 3 : 1);
}

/** The share of the rows below that have the pattern too, as sizes or running totals may. */
function shareWith(pattern: (values: number[]) => boolean, tops: Top[], row: number): number {
  const count = Math.min(50, tops[0].column.values.length - row - 1);
  const rows = Array.from({ length: count }, (_, k) => tops.map(({ column }) => column.values[row + 1 + k]));
  return share(rows, pattern);
}

/** The chance that a row of data rises, falls or is evenly spaced, and lies outside its columns, as this one does. */
function chanceOfSeries(tops: Top[], row: number, underHeader: boolean): number {
  const values = tops.map(({ value }) => value);
  const outside = tops.filter((top) => top.below.length > 1 && gapOf(top) > 0);
  const even = isEven(values);
  const order = orderOf(values);
  if (!order) return 1;
  const accident = values.slice(2).reduce((chance, _, k) => chance / (even ? 15 : k + 3), 0.5);
  const pattern = Math.max(accident, shareWith(order, tops, row));
  const isOutside = even
    ? 2 * outside.length >= tops.length
    : outside.length >= Math.max(Math.min(3, tops.length), tops.length - 1);
  // Two whole numbers are often a start such as 0 and 100, or an outlier beside a 0.
  const areAlike = tops.length > 2 || (values[0] > 0 && values[1] <= 10 * values[0]);
  const mayBeWhole = !underHeader && areAlike && outside.some((top) => chanceOutside(top) < PLAUSIBLE);
  const whole = mayBeWhole ? tops.reduce((chance, top) => chance * chanceWhole(top), 1) : 1;
  if (!isOutside && whole === 1) return 1;
  if (even && pattern === accident && tops.every((top) => top.below.length > 2 && gapOf(top) > 0 && isFar(top, 5)))
    return 0;
  // Columns move together, so the nearest counts in full, and the others by half and no more than it.
  const [nearest, ...others] = outside.map(chanceOutside).sort((a, b) => b - a);
  const together = others.reduce((chance, own) => chance * Math.max(Math.sqrt(own), nearest), nearest);
  return pattern * together * Math.max(100 * SURE, whole) * Math.max(0.1, 2 / (tops[0].below.length + 1));
}

/** The chance that a row of data holds years or dates as this one does, above values that are neither. */
function chanceOfCalendar(tops: Top[], years: boolean, underHeader: boolean): number {
  const values = tops.map(({ value }) => value);
  if (new Set(values).size === 1) {
    const [value] = values;
    // Alone, it has to be recent. Under words that may be its header, only a year that is no round sum will do.
    const isRoundSum = value % 50 === 0;
    const recent = years ? value >= 1900 && value <= 2060 : value >= 32_874 && value <= 51_136 && !isRoundSum;
    if (!Number.isInteger(value) || !recent || (underHeader && tops.length === 1 && (isRoundSum || !years))) return 1;
    const isApart = (top: Top): boolean =>
      years && !underHeader
        ? isFar(top, 2) || (top.below.length > 4 && gapOf(top) > Math.max(0.75 * (top.max - top.min), value / 5))
        : isFar(top, 5);
    return tops.every(isApart) ? 2 * SURE : 1;
  }
  const reach = years ? 150 : 15_000;
  const unlike = tops.filter(({ value, below }) => share(below, (x) => Math.abs(x - value) <= reach) < 0.5).length;
  const steps = stepsOf(values).map(Math.abs);
  const isSeries = years
    ? steps.every((step) => step <= 10 || (step <= 50 && step % 5 === 0))
    : isRising(values) && steps.every((step) => step <= 366) && values.every(Number.isInteger);
  if (tops.every((top) => isFar(top, isSeries ? 1.5 : 5))) return isSeries ? 0 : 2 * SURE;
  const isRun = years && steps.every((step) => step === 1);
  if (!isSeries || unlike < (isRun ? 1 : tops.length)) return 1;
  if (tops.length > 2 && (isEven(values) || !years)) return unlike === tops.length ? 0 : 2 * SURE;
  return years ? DOUBTFUL / 2 : 1;
}

/**
 * Whether text such as 100m, 1st or 18-24 is a name. It is not if it could be a value of its column: a slip such as
 * 1O or 3..5, or a number of the column's size with a unit or a stray key after it.
 */
function isNameWithDigits(column: ScannedColumn, row: number, isAlone: boolean): boolean {
  const text = folded(labelOf(column.cell(row)));
  if (column.contents[row] !== Content.Text || /^[-+~≈]?[\d.,oli ]+$|^[-+]?[\d.]+e[-+]?\d+$|^0x/.test(text))
    return false;
  const [, digits] = /^[-+~≈]?(\d+(?:[.,]\d+)?) ?(?!st|nd|rd|th)\D{1,4}$/.exec(text) ?? [];
  if (!isAlone || digits === undefined) return true;
  const top = topOf(column, row, new Set(), Number(digits.replace(",", ".")));
  return gapOf(top) > top.max - top.min && isFar(top, 2.5);
}

function weighRow(columns: ScannedColumn[], row: number, underHeader: boolean): NumberHeader | undefined {
  const numeric = columns.filter((column) => holdsNumbers(column, row + 1) && !isAbsent(column.contents[row]));
  if (numeric.length === 0 || holdsStrayWord(numeric, row)) return undefined;
  const numbered = numeric.filter((column) => !Number.isNaN(numberAt(column, row)));
  const worded = numeric.filter((column) => !numbered.includes(column));
  if (!worded.every((column) => isNameWithDigits(column, row, numeric.length === 1))) return undefined;
  const labels = columns.filter((column) => !holdsNumbers(column, row + 1));
  const arePercentages = numeric.length > 1 && numbered.every(({ contents }) => contents[row] === Content.Misspelt);
  if (numbered.length === 0 || arePercentages) {
    const isPlainBelow = numeric.every(({ contents }) => contents[nextFilledRow(columns, row + 1)] !== contents[row]);
    return isPlainBelow && !underHeader ? { row, columns: numeric, looksLike: "names", verdict: "header" } : undefined;
  }

  const values = numbered.map((column) => numberAt(column, row));
  const mayBeNames = worded.length > 0 || values.every(isYear) || values.every(isDate) || orderOf(values) !== undefined;
  if (!mayBeNames) return undefined;
  // A total or a standard deviation would stretch the range that the row has to lie outside.
  const isShort = columns[0].contents.length <= row + SAMPLE_ROWS;
  const summaries = isShort ? findSummaries(columns.map((column) => between(column, row + 1))) : [];
  const passedOver = new Set(summaries.map((summary) => summary.row));
  const tops = numbered.map((column) => topOf(column, row, passedOver)).filter(({ below }) => below.length > 0);
  if (tops.length === 0) return undefined;
  const [years, dates] = [isYear, isDate].map((test) => tops.every(({ value }) => test(value)));
  const calendar = years || dates ? chanceOfCalendar(tops, years, underHeader) : 1;
  let chance = Math.min(calendar, tops.length > 1 ? Math.max(chanceOfSeries(tops, row, underHeader), 1e-9) : 1);
  if (worded.length > 0 && !underHeader) {
    // Words stand over the other columns of numbers, so the row is no plain row of data whatever its numbers are.
    chance = Math.min(chance, ...(tops.every((top) => gapOf(top) > 0) ? tops.map(chanceOutside) : [])) * NAMES_BESIDE;
  }
  if (chance > 0.5) return undefined;
  if (labels.some((column) => recursBelow(column, row))) chance = chance < SURE ? 100 * SURE : 1;
  else if (labels.some((column) => !isFilled(column, row) || standsOut(column, row))) chance *= NAMES_BESIDE;
  if (chance >= (underHeader ? 10 * SURE : DOUBTFUL)) return undefined;
  const isSure = chance < SURE && (tops.length > 2 || calendar < 1);
  const verdict = underHeader ? "under the header" : isSure ? "header" : "perhaps";
  const looksLike = calendar === 1 ? "names" : years ? "years" : "dates";
  return { row, columns: tops.map(({ column }) => column), looksLike, verdict };
}

/** The first row with every column of numbers filled, if an empty row sets it apart from narrower titles above. */
function firstRowBelowTitles(columns: ScannedColumn[], numeric: ScannedColumn[], from: number): number | undefined {
  for (let row = from; row < Math.min(from + TITLE_ROWS, columns[0].contents.length); row++) {
    if (!numeric.every((column) => isFilled(column, row))) continue;
    return row > from && !isFilledRow(columns, row - 1) ? row : undefined;
  }
  return undefined;
}

/** Weighs the first row that `heading` takes for data. The text above it may be only a title. */
export function findNumberHeader(columns: ScannedColumn[], { headerRow, start }: Heading): NumberHeader | undefined {
  const first = nextFilledRow(columns, start);
  const numeric = columns.filter((column) => holdsNumbers(column, first + 1));
  const isHeaded = headerRow !== undefined && first === start && numeric.every((column) => isFilled(column, headerRow));
  const later = isHeaded ? undefined : firstRowBelowTitles(columns, numeric, first);
  return (later === undefined ? undefined : weighRow(columns, later, false)) ?? weighRow(columns, first, isHeaded);
}
