import { InputError } from "../core/input-error";
import { Content } from "./content";
import { recursBelow } from "./header";
import type { ScannedColumn } from "./scan";

const startsWithYear = ({ values: [first] }: ScannedColumn): boolean =>
  Number.isInteger(first) && first >= 1800 && first <= 2200;

/** The share of the numbers under a year that are within a factor of one and a half of it. */
function shareAlike({ values }: ScannedColumn): number {
  const rest = values.subarray(1).filter((value) => !Number.isNaN(value));
  return rest.filter((value) => value > values[0] / 1.5 && value < values[0] * 1.5).length / rest.length;
}

function looksLikeHeader(headed: ScannedColumn[], columns: ScannedColumn[]): boolean {
  if (headed.length === 1) {
    // "country", 2023 over labels and small numbers.
    const labels = columns.filter((column) => column.contents[0] === Content.Text && !recursBelow(column, 0));
    return labels.length > 0 && labels.length === columns.length - 1 && shareAlike(headed[0]) === 0;
  }
  const years = headed.map(({ values }) => values[0]);
  const steps = years.slice(1).map((year, k) => Math.abs(year - years[k]));
  const unlike = headed.filter((column) => shareAlike(column) < 0.5).length;
  if (steps.every((step) => step === 1)) return unlike > 0;
  const isSeries =
    steps.some((step) => step > 0) && steps.every((step) => step <= 10 || (step <= 50 && step % 5 === 0));
  return isSeries && unlike === headed.length;
}

/** Refuses columns headed 2019, 2020, 2021: read as data, such a header would spoil every result unseen. */
export function refuseYearHeader(unnamed: ScannedColumn[]): void {
  const headed = unnamed.filter(startsWithYear);
  if (!looksLikeHeader(headed, unnamed)) return;
  const years = headed.map(({ values }) => values[0]);
  throw new InputError(
    `${years.slice(0, 3).join(", ")}${years.length > 3 ? ", …" : ""}, starting in ${headed[0].place(0)}, could ` +
      `be a header or data. If a header, leave that row out or add a word, as in "year ${years[0]}". ` +
      `If data, add a header row above.`,
  );
}
