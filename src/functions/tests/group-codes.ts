// Two columns side by side may be two samples, or values and the codes of their groups.
import { Advice, type Rewrite } from "../../cells/advice";
import { columnLetters, referenceOf } from "../../cells/places";
import type { Range } from "../../cells/range";
import type { Column } from "../../cells/table";
import { present, type Variable } from "../../cells/variable";
import { literal } from "../../cells/wording";
import { speltName } from "../model/formula";

const CODES = ["0,1", "1,2", "1,2,3"];
/** Codes of any other values are no more than so many. */
const MOST_CODES = 12;
/** Ratings and small counts go no further from 0. */
const LARGEST_RATING = 10;

type Values = Pick<Variable, "values">;

/** "0,1", "1,2" or "1,2,3", if a column holds just those, with repeats. */
export function codesIn({ values }: Values): string | undefined {
  if (values.some((value) => value < 0 || value > 3 || value % 1 > 0)) return undefined;
  const known = present(values);
  const distinct = [...new Set(known)].sort();
  return CODES.find((codes) => codes === distinct.join() && known.length > distinct.length);
}

/** How often each value occurs. It stops at `most` different ones. */
function countsOf({ values }: Values, most: number): Map<number, number> {
  const counts = new Map<number, number>();
  values.some((value) => !Number.isNaN(value) && counts.set(value, (counts.get(value) ?? 0) + 1).size >= most);
  return counts;
}

/** Whether a column holds just a run of whole numbers from 0 or 1, each at least twice on average. */
function holdsRunOfCodes({ values }: Values): boolean {
  if (values.some((value) => value % 1 > 0)) return false;
  const known = present(values);
  const distinct = [...new Set(known)].sort((a, b) => a - b);
  return (
    [0, 1].includes(distinct[0]) &&
    2 * distinct.length <= known.length &&
    distinct.every((code, k) => code === distinct[0] + k)
  );
}

/** Whether `codes` holds a few values, each repeated, beside measurements. Two columns of ratings are not so. */
export function couldCode(codes: Values, measurements: Values): boolean {
  const own = countsOf(codes, MOST_CODES + 1);
  if (own.size < 2 || own.size > MOST_CODES || [...own.values()].includes(1)) return false;
  const other = countsOf(measurements, 2 * MOST_CODES);
  const [ownValues, otherValues] = [[...own.keys()], [...other.keys()]];
  const areRatings = [...ownValues, ...otherValues].every((x) => Number.isInteger(x) && Math.abs(x) <= LARGEST_RATING);
  const isApart =
    Math.min(...ownValues) > Math.max(...otherValues) || Math.max(...ownValues) < Math.min(...otherValues);
  if (areRatings) return other.size >= 2 * own.size && (isApart || other.size === present(measurements.values).length);
  const hasSingles = [...other.values()].includes(1);
  return (
    other.size >= 2 * own.size ||
    (other.size > own.size && (isApart || (hasSingles && !ownValues.some((x) => other.has(x)))))
  );
}

/** Which of two columns could be the other's codes, or -1. */
function placeOfCodes(pair: Variable[], manyCodes: boolean): number {
  const codes = pair.map(codesIn);
  if (codes.includes("0,1")) return codes.lastIndexOf("0,1");
  const usual = manyCodes ? pair.findLastIndex(holdsRunOfCodes) : codes.every(Boolean) ? -1 : codes.findIndex(Boolean);
  return usual >= 0 ? usual : pair.findLastIndex((own, j) => couldCode(own, pair[1 - j]));
}

/** Whether the columns span the same rows. Values that are missing at the end still have their codes beside them. */
function couldBeSideBySide(values: Variable, codes: Variable): boolean {
  const filled = (variable: Variable): number => variable.values.findLastIndex((value) => !Number.isNaN(value)) + 1;
  const selected = ({ column }: Variable): number => column.selectedRows;
  return (
    filled(values) === filled(codes) || (selected(values) === selected(codes) && filled(codes) === selected(codes))
  );
}

/** One range that holds both columns, and whether the second comes first in it. */
function joinedRange([a, b]: Column[]): { text: string; isSwapped: boolean } {
  if (a.source === b.source) return { text: referenceOf(a.source), isSwapped: false };
  const [first, second] = [a.source.range, b.source.range];
  const [p, q] = [first.origin, second.origin];
  const areLevel = p && q && p.prefix === q.prefix && p.row === q.row && first.length === second.length;
  if (areLevel && first[0].length === 1 && second[0].length === 1 && Math.abs(p.column - q.column) === 1) {
    const [left, right] = p.column < q.column ? [p, q] : [q, p];
    const [top, bottom] = /\d$/.test(p.reference ?? "1") ? [p.row + 1, p.row + first.length] : ["", ""];
    const text = `${p.prefix}${columnLetters(left, 0)}${top}:${columnLetters(right, 0)}${bottom}`;
    return { text, isSwapped: left === q };
  }
  // HSTACK turns an empty cell into 0.
  const guarded = ({ source, table }: Column): string => {
    const reference = referenceOf(source);
    const hasBlanks = source.range.some((row) => row.includes(null));
    const cells = hasBlanks ? `IF(ISBLANK(${reference}),"",${reference})` : reference;
    return table.horizontal ? `TRANSPOSE(${cells})` : cells;
  };
  return { text: `HSTACK(${guarded(a)},${guarded(b)})`, isSwapped: false };
}

interface Meanings {
  /** Which of the two columns would be the groups. */
  groups: number;
  cause(name: string): string;
}

/** Refuses two columns with a formula for each meaning: "values ~ groups", and "first vs second". */
export function refuseAmbiguous(id: string, columns: Column[], { groups, cause }: Meanings): never {
  const { text, isSwapped } = joinedRange(columns);
  const isNamed = columns.every(({ header }) => header) && columns[0].header !== columns[1].header;
  const names = columns.map((column, j) => {
    if (isNamed || (column.header && columns[0].table === columns[1].table)) return speltName(column.name);
    return `x${isSwapped ? 2 - j : j + 1}`;
  });
  const [asGroups, asSamples] = [`${names[1 - groups]} ~ ${names[groups]}`, names.join(" vs ")].map(literal);
  const table = new Map<Range, string>([[columns[0].source.range, text]]);
  const formula = (second: string, rewrite?: Rewrite): string =>
    rewrite?.(table, second) ?? `=${id}(${text}, ${second})`;
  throw new Advice((rewrite) =>
    [formula(asSamples, rewrite), asSamples].map(
      (other) =>
        `For groups, write ${formula(asGroups, rewrite)}. For two samples, write ${other}. ${cause(names[groups])}`,
    ),
  );
}

/** Refuses two equally long columns that could as well be values and their group codes. */
export function refuseCodes({ id, manyCodes = false }: { id: string; manyCodes?: boolean }, pair: Variable[]): void {
  const groups = placeOfCodes(pair, manyCodes);
  if (groups < 0 || !couldBeSideBySide(pair[1 - groups], pair[groups])) return;
  const columns = pair.map(({ column }) => column);
  refuseAmbiguous(id, columns, { groups, cause: (name) => `${name} could be group codes or a second sample.` });
}

/** Refuses two equally long columns of the same labels, such as yes and no. */
export function refuseOutcomesAlike(id: string, pair: Variable[]): void {
  if (!couldBeSideBySide(pair[0], pair[1])) return;
  const columns = pair.map(({ column }) => column);
  refuseAmbiguous(id, columns, { groups: 1, cause: (name) => `${name} could be the groups or a second sample.` });
}
