// Statistics that are arithmetic on summaries, such as mean(a where b > 0) / mean(a), by their plain definition.
import { covarianceMatrix } from "../../descriptive/covariance";
import { accurateDot } from "../../numeric/extended";
import { binaryScale, divided, extremes, sequence } from "../../numeric/vector";
import { onRows, type Design } from "../../regression/design";
import { fitLeastSquares } from "../../regression/least-squares";
import { gather, type Columns, type Statistic } from "./bootstrap";
import {
  correlationStatistic,
  momentStatistic,
  orderStatistic,
  regressionStatistic,
  tableOfDesign,
  withoutError,
  type Moment,
} from "./statistics";
import { joiner, type Arithmetic, type Baseline } from "./summaries-arithmetic";

/** What a summary computes, and its data on the rows that it covers. */
export type Measure =
  | { kind: "moment"; moment: Moment; columns: Columns }
  | { kind: "order"; statistic: number | "iqr"; columns: Columns }
  | { kind: "sum"; columns: Columns }
  | { kind: "covariance" | "correlation"; columns: Columns }
  | { kind: "coefficients" | "r2"; design: Design };

/** `rows` are those of the sample that meet the summary's condition, in ascending order. Absent if it has none. */
export type Summary = Measure & { rows?: Int32Array };

export interface SummariesRecord<Kind = Summary> {
  kind: "summaries";
  /** The number of rows in the sample. */
  n: number;
  summaries: Kind[];
  statistics: Arithmetic[];
}

/** A summary's data, on the rows that it covers. Those of R² are the numbers of its design's rows. */
export function ownTable(measure: Measure): Columns {
  if (measure.kind === "r2") return [measure.design.response.map((_, row) => row)];
  return "design" in measure ? tableOfDesign(measure.design) : measure.columns;
}

/** The fewest rows on which a summary can have a value. The sum of none is 0, as in R. */
export function fewestRows(measure: Measure): number {
  if (measure.kind === "sum") return 0;
  if (measure.kind === "moment") return measure.moment === "mean" ? 1 : 2;
  return measure.kind === "covariance" || measure.kind === "correlation" ? 2 : 1;
}

const sumStatistic: Statistic = ([column]) => {
  if (column.length === 0) return [withoutError(0)];
  const scale = binaryScale(extremes(column));
  return [withoutError(accurateDot(divided(column, scale), new Float64Array(column.length).fill(1)) * scale)];
};

const covarianceStatistic: Statistic = (columns) => [withoutError(covarianceMatrix({ columns, population: false })[1])];

/** R², as R's summary.lm gives it. NaN unless the rows determine the same terms, `kept`, as the whole sample does. */
function r2Statistic(design: Design, kept: number[]): Statistic {
  return ([rows]) => {
    const { basis, explained, sse } = fitLeastSquares(onRows(design, new Int32Array(rows)));
    return [withoutError(basis.kept.join() === kept.join() ? explained / (explained + sse) : NaN)];
  };
}

/** The statistic of a summary's own table. `fitted` are the terms that a model keeps on the whole sample. */
export function measureStatistic(measure: Measure, fitted: number[]): Statistic {
  switch (measure.kind) {
    case "moment":
      return momentStatistic(measure.moment);
    case "order":
      return orderStatistic(measure.statistic);
    case "sum":
      return sumStatistic;
    case "covariance":
      return covarianceStatistic;
    case "correlation":
      return correlationStatistic;
    case "coefficients":
      return regressionStatistic(measure.design, fitted);
    case "r2":
      return r2Statistic(measure.design, fitted);
  }
}

/** A summary, with the terms that its model keeps on the whole sample. There are none without a model. */
export type JudgedSummary = Summary & Baseline & { fitted: number[] };

/** A summary's values on some rows of its own table. */
export function summarise(summary: JudgedSummary, table: Columns): number[] {
  if (table[0].length < fewestRows(summary)) return summary.kept.map(() => NaN);
  return measureStatistic(summary, summary.fitted)(table).map(({ estimate }) => estimate);
}

/** A column on some `rows` as one on all n, with `elsewhere` in the others. */
export function overAllRows(
  column: Float64Array,
  rows: Int32Array | undefined,
  n: number,
  elsewhere: number,
): Float64Array {
  if (!rows) return column;
  const spread = new Float64Array(n).fill(elsewhere);
  rows.forEach((row, k) => (spread[row] = column[k]));
  return spread;
}

/** Every summary's columns side by side, with NaN in the rows that do not meet its condition. */
export function tableOfSummaries({ n, summaries }: SummariesRecord): Columns {
  return summaries.flatMap((summary) => ownTable(summary).map((column) => overAllRows(column, summary.rows, n, NaN)));
}

/** The statistics of such a table: each summary of the rows that it covers, and then the arithmetic. */
export function summariesStatistic({ summaries, statistics }: SummariesRecord<JudgedSummary>): Statistic {
  const values = summaries.map(({ kept }) => new Float64Array(kept.length));
  const join = joiner(statistics, summaries, values);
  const widths = summaries.map((summary) => ownTable(summary).length);
  return (table) => {
    let next = 0;
    summaries.forEach((summary, s) => {
      const own = table.slice(next, (next += widths[s]));
      const covered = summary.rows && sequence(own[0].length).filter((row) => !Number.isNaN(own[0][row]));
      values[s].set(summarise(summary, covered ? gather(own, covered) : own));
    });
    const results = new Float64Array(statistics.length);
    join(results);
    return Array.from(results, withoutError);
  };
}
