import { present, type Variable } from "../../cells/variable";
import { InputError } from "../../core/input-error";
import { speltName } from "../model/formula";

const CODES = ["0,1", "1,2", "1,2,3"];

/** "0,1", "1,2" or "1,2,3", if a column holds just those, with repeats. */
export function codesIn({ values }: { values: Float64Array }): string | undefined {
  if (values.some((value) => value < 0 || value > 3 || value % 1 > 0)) return undefined;
  const known = present(values);
  const distinct = [...new Set(known)].sort();
  return CODES.find((codes) => codes === distinct.join() && known.length > distinct.length);
}

/** Whether a column holds just a run of whole numbers from 0 or 1, each at least twice on average. */
function holdsRunOfCodes({ values }: Variable): boolean {
  if (values.some((value) => value % 1 > 0)) return false;
  const known = present(values);
  const distinct = [...new Set(known)].sort((a, b) => a - b);
  return (
    [0, 1].includes(distinct[0]) &&
    2 * distinct.length <= known.length &&
    distinct.every((code, k) => code === distinct[0] + k)
  );
}

/** Which of two columns could be the other's codes, or -1. Two columns of ratings are two samples. */
function placeOfCodes(pair: Variable[], manyCodes: boolean): number {
  const codes = pair.map(codesIn);
  if (codes.includes("0,1")) return codes.lastIndexOf("0,1");
  if (manyCodes) return pair.findLastIndex(holdsRunOfCodes);
  return codes.every(Boolean) ? -1 : codes.findIndex(Boolean);
}

/** Whether the columns span the same rows. Values that are missing at the end still have their codes beside them. */
function couldBeSideBySide(values: Variable, codes: Variable): boolean {
  const filled = (variable: Variable): number => variable.values.findLastIndex((value) => !Number.isNaN(value)) + 1;
  const selected = ({ column }: Variable): number => column.selectedRows;
  return (
    filled(values) === filled(codes) || (selected(values) === selected(codes) && filled(codes) === selected(codes))
  );
}

/** Refuses two equally long columns that could as well be values and their group codes. */
export function refuseCodes({ id, manyCodes = false }: { id: string; manyCodes?: boolean }, pair: Variable[]): void {
  const codes = placeOfCodes(pair, manyCodes);
  const values = 1 - codes;
  if (codes < 0 || !couldBeSideBySide(pair[values], pair[codes])) return;
  const names = pair.map(({ column }, j) => (column.header ? speltName(column.header) : `x${j + 1}`));
  throw new InputError(
    `${names[codes]} could be group codes or a second sample. Select both columns as one table. For codes, write ` +
      `=${id}(table, "${names[values]} ~ ${names[codes]}"). For two samples, write =${id}(table, "${names.join(" vs ")}").`,
  );
}
