import { localReference, offset } from "../areas";
import { numericColumns, type DataColumn, type SelectedData } from "../selected-data";

/** How many of a column's last numbers may be summaries, as in a mean with a standard deviation below it. */
const LAST_NUMBERS = 8;
/** With fewer, a match is too often chance, as in 1, 2, 3. */
const FEWEST_SUMMARISED = 4;
/** A formula's result differs only by the order of addition. */
const TOLERANCE = 1e-10;

/** Signs that the cells are not the table that the user means. The formulas accept all of these. */
export function dataWarnings(data: SelectedData): string[] {
  const { leftOut } = data;
  const cutOff =
    leftOut &&
    `An empty row ends this table, so ${localReference(leftOut)} is left out. If it belongs to the data, select the whole range.`;
  const summary = numericColumns(data).map(summaryWarning).find(Boolean);
  return [summary, sidewaysWarning(data), cutOff].filter((warning) => warning !== undefined);
}

/** AutoSum leaves no label for the formulas to refuse, so the number itself must give it away. */
function summaryWarning({ area, cells }: DataColumn): string | undefined {
  const values = cells.flat();
  const numbers = values.filter((cell) => typeof cell === "number");
  const first = Math.max(FEWEST_SUMMARISED, numbers.length - LAST_NUMBERS);
  let sum = numbers.slice(0, first).reduce((total, value) => total + value, 0);
  for (let count = first; count < numbers.length; sum += numbers[count++]) {
    const value = numbers[count];
    const matches = (summary: number): boolean => Math.abs(value - summary) <= TOLERANCE * Math.abs(summary);
    const kind = matches(sum) ? "sum" : matches(sum / count) ? "mean" : undefined;
    // Ratings and counts often hit their own mean, but then the same value has occurred before.
    if (!kind || numbers.indexOf(value) < count) continue;
    const index = values.indexOf(value);
    const address = area.rows > 1 ? offset(area, index, 0) : offset(area, 0, index);
    return (
      `${localReference(address)} equals the ${kind} of the numbers before it, and is being counted as an observation. ` +
      "If it is not one, select the data without it."
    );
  }
  return undefined;
}

/** Names down the left and none on top, beside more numbers across than down. */
function sidewaysWarning({ columns: [first, ...others], rows, hasHeader }: SelectedData): string | undefined {
  const namesRows = first.isCategory && first.levels?.length === rows;
  if (hasHeader || !namesRows || others.length <= rows || others.some(({ isCategory }) => isCategory)) return undefined;
  return "Each column is being read as a variable. If yours run along the rows, select one row, or turn the table with TRANSPOSE.";
}
