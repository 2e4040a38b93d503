import { present, type Variable } from "../../cells/variable";
import { InputError } from "../../core/input-error";
import { speltName } from "../model/formula";

const CODES = ["0,1", "1,2", "1,2,3"];

/** "0,1", "1,2" or "1,2,3", if a column holds just those, with repeats. */
export function codesIn({ values }: Variable): string | undefined {
  if (values.some((value) => value < 0 || value > 3)) return undefined;
  const known = present(values);
  const distinct = [...new Set(known)].sort();
  return CODES.find((codes) => codes === distinct.join() && known.length > distinct.length);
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
export function refuseCodes(id: string, pair: Variable[]): void {
  const [first, second] = pair.map(codesIn);
  const ambiguous = first && second ? first === "0,1" || second === "0,1" : (first ?? second);
  const [values, codes] = second && (second === "0,1" || first !== "0,1") ? [0, 1] : [1, 0];
  if (!ambiguous || !couldBeSideBySide(pair[values], pair[codes])) return;
  const names = pair.map(({ column }, j) => (column.header ? speltName(column.header) : `x${j + 1}`));
  throw new InputError(
    `${names[codes]} could be group codes or a second sample. Select both columns as one table. For codes, write ` +
      `=${id}(table, "${names[values]} ~ ${names[codes]}"). For two samples, write =${id}(table, "${names.join(" vs ")}").`,
  );
}
