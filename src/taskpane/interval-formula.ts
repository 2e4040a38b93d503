import type { Cell, Grid } from "../cells/cell";
import { listed } from "../cells/wording";
import { fullReference, joinAdjacent, localReference } from "./areas";
import type { DataColumn, SelectedData } from "./selected-data";
import { BLOCK_NAME } from "./settings-block";
import type { Area } from "./workbook";

/** What an interval can be for. All but "regression" are BOOTCI's own words. */
export const ESTIMATES = {
  mean: "Mean",
  median: "Median",
  trimmed: "Trimmed mean (20% a side)",
  sd: "Standard deviation",
  variance: "Variance",
  iqr: "Interquartile range",
  p10: "10th percentile",
  p25: "25th percentile",
  p75: "75th percentile",
  p90: "90th percentile",
  correlation: "Correlation",
  regression: "Regression coefficients",
} as const;
export type Estimate = keyof typeof ESTIMATES;

/** Columns are given by their index in the data. */
export interface IntervalChoice {
  estimate: Estimate;
  /** The column that a statistic describes, or the response. */
  column: number;
  /** A correlation's second column. */
  partner: number;
  /** May include the response, which is passed over, so that choosing another response swaps the two. */
  predictors: number[];
  onNewSheet: boolean;
}

export interface IntervalFormula {
  text: string;
  /** What the formula's arguments before the settings will hold. */
  args: [Grid, Cell | Grid];
  /** What it estimates, in a sentence. */
  meaning: string;
}

export function numericColumns(data: SelectedData): number[] {
  return [...data.columns.keys()].filter((index) => !data.columns[index].isCategory);
}

export function availableEstimates(data: SelectedData): Estimate[] {
  return (Object.keys(ESTIMATES) as Estimate[]).filter((estimate) => {
    if (estimate === "correlation") return numericColumns(data).length > 1;
    return estimate !== "regression" || data.columns.length > 1;
  });
}

/**
 * A cell in a wide table asks for its column's mean. Two or more columns picked out ask for a regression of the last on
 * the others, as a scatter chart puts y after x.
 */
export function defaultChoice(data: SelectedData, selection: Area[]): IntervalChoice {
  const numeric = numericColumns(data);
  const last = numeric[numeric.length - 1];
  if (data.table && data.columns.length > 2) {
    const column = numeric.find((index) => data.columns[index].area.column === selection[0].column) ?? numeric[0];
    return { estimate: "mean", column, partner: last, predictors: [], onNewSheet: false };
  }
  const estimate = data.columns.length > 1 ? "regression" : "mean";
  return { estimate, column: last, partner: numeric[0], predictors: [...data.columns.keys()], onNewSheet: false };
}

/** The partner that was chosen, unless it has since become the first column. */
export function partnerOf(data: SelectedData, { column, partner }: IntervalChoice): number {
  return partner === column ? numericColumns(data).filter((index) => index !== column)[0] : partner;
}

/** `null` for a regression that has no predictor yet. */
export function intervalFormula(data: SelectedData, choice: IntervalChoice): IntervalFormula | null {
  const { estimate } = choice;
  const reference = choice.onNewSheet ? fullReference : localReference;
  const main = data.columns[choice.column];
  const formula = (y: DataColumn[], x: string): string => `=BOOTCI(${rangeText(y, reference)}, ${x}, ${BLOCK_NAME})`;

  if (estimate === "regression") {
    const predictors = data.columns.filter((_, index) => index !== choice.column && choice.predictors.includes(index));
    if (predictors.length === 0) return null;
    const names = listed(
      predictors.map(({ name }) => name),
      "and",
    );
    return {
      text: formula([main], rangeText(predictors, reference)),
      args: [main.cells, sideBySide(predictors)],
      meaning: `Predicts ${main.name} (the response) from ${names}, with an interval for each coefficient.`,
    };
  }

  const partner = estimate === "correlation" ? data.columns[partnerOf(data, choice)] : undefined;
  const columns = data.columns.filter((column) => column === main || column === partner);
  const names = listed(
    columns.map(({ name }) => name),
    "and",
  );
  return {
    text: formula(columns, `"${estimate}"`),
    args: [sideBySide(columns), estimate],
    meaning: `An interval for the ${ESTIMATES[estimate].toLowerCase()} of ${names}.`,
  };
}

/** One range if the columns are adjacent. HSTACK turns an empty cell into 0, so each of its ranges is guarded. */
function rangeText(columns: DataColumn[], reference: (area: Area) => string): string {
  const ranges = joinAdjacent(columns.map(({ area }) => area)).map(reference);
  if (ranges.length === 1) return ranges[0];
  return `HSTACK(${ranges.map((range) => `IF(ISBLANK(${range}), "", ${range})`).join(", ")})`;
}

function sideBySide(columns: DataColumn[]): Grid {
  return columns[0].cells.map((_, row) => columns.flatMap(({ cells }) => cells[row]));
}
