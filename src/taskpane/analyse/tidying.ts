import type { ColumnCells, SelectedData } from "../selection/selected-data";
import { callOf, type Call } from "./calls";

/** Some columns through TIDYDATA, such that they have the header, rows and gaps that the pane found in the table. */
export function tidied({ tidying }: SelectedData, columns: ColumnCells[]): Call {
  const { header, drop, missing, judged } = tidying;
  const gaps = missing ? (missing.length > 0 ? { list: missing } : "") : null;
  const dropped = drop.length > 0 ? { list: drop } : null;
  const whole = judged && columns.length < judged.length ? { columns: judged } : null;
  return callOf("TIDYDATA", { columns }, header, dropped, gaps, whole);
}
