import { InputError } from "../core/input-error";
import type { ScannedColumn } from "./scan";

const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1800 && value <= 2200;

/** Whether most of the numbers under a year are under two thirds of it, or over one and a half times it. */
function isUnlikeItsColumn({ values }: ScannedColumn): boolean {
  const rest = values.subarray(1).filter((value) => !Number.isNaN(value));
  const alike = rest.filter((value) => value > values[0] / 1.5 && value < values[0] * 1.5);
  return alike.length < rest.length / 2;
}

/** Refuses columns headed 2019, 2020, 2021: read as data, such a header would spoil every result unseen. */
export function refuseYearHeader(unnamed: ScannedColumn[]): void {
  const headed = unnamed.filter((column) => isYear(column.values[0]) && isUnlikeItsColumn(column));
  if (headed.length < 2) return;
  const years = headed.map((column) => column.values[0]);
  const steps = years.slice(1).map((year, k) => Math.abs(year - years[k]));
  if (!steps.every((step) => step <= 10) || steps.every((step) => step === 0)) return;
  throw new InputError(
    `The years ${years.slice(0, 3).join(", ")}${years.length > 3 ? ", …" : ""} from ${headed[0].place(0)} on could ` +
      `be a header or data. If a header, leave that row out or make it text, such as "year ${years[0]}". ` +
      `If data, add a header row above.`,
  );
}
