// A table made from another is judged afresh by the next function, which must not read it differently.
import type { Grid } from "../../cells/cell";
import { Content, contentOf } from "../../cells/content";
import { isEmptyRow } from "../../cells/range";
import { inspectTable } from "../../cells/reading/read-table";
import { tidyTable } from "./tidy-data";

const firstFilled = (result: Grid): number => result.findIndex((row) => !isEmptyRow(row));

/** A table whose first filled row is its header, under TIDYDATA's mark. */
export function marked(result: Grid): Grid {
  return tidyTable(result, { header: [[firstFilled(result) + 1]], whole: {} });
}

/**
 * A table whose first filled row is its header. It gets TIDYDATA's mark if that row would otherwise be taken for data
 * or a title, as 2019 is over a lone column of numbers near 2,000.
 */
export function keepingHeader(result: Grid): Grid {
  const top = firstFilled(result);
  const areWords = result[top].every((cell) => contentOf(cell) === Content.Text);
  if (areWords && result[top + 1]?.some((cell) => typeof cell === "number")) return result;
  const { headerRow, markRow } = inspectTable({ result }, { rowIsObservation: true });
  return markRow !== undefined || headerRow === top ? result : marked(result);
}
