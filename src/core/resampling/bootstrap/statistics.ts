// The statistics that can be bootstrapped, each by its plain definition.
import { correlation } from "../../descriptive/covariance";
import { centred, standardDeviation, variance } from "../../descriptive/moments";
import { quantile, sortedCopy, type Ordered } from "../../descriptive/quantile";
import type { Design, NewRows } from "../../regression/design";
import { fitted, modelEstimates } from "../models/fitted-model";
import type { TermEstimate } from "../sampler";
import type { Columns, Statistic } from "./bootstrap";

export type Moment = "mean" | "sd" | "variance";

/** A statistic of the sorted values: a number is the quantile at that probability. */
export type OrderStatistic = number | "iqr" | "trimmed";

/** An estimate that has no formula for its standard error. */
export function withoutError(estimate: number): TermEstimate {
  return { estimate, standardError: NaN };
}

/** Each column's mean, with its standard error s / √n, or else its standard deviation or variance, on n − 1. */
export function momentStatistic(moment: Moment): Statistic {
  return (table) =>
    table.map((column) => {
      const sample = centred(column);
      const sd = standardDeviation(sample);
      if (moment === "mean") return { estimate: sample.mean, standardError: sd / Math.sqrt(column.length) };
      return withoutError(moment === "sd" ? sd : variance(sample));
    });
}

/** How many of n values the trimmed mean drops from each end: a fifth, rounded down as in R's mean(x, trim = 0.2). */
export function trimmedFromEachEnd(n: number): number {
  return Math.floor(n / 5);
}

/** A quantile of R's type 7, or the distance between the quartiles. */
export function ofQuantiles(statistic: number | "iqr", sample: Ordered): number {
  if (statistic !== "iqr") return quantile(sample, statistic);
  const lower = quantile(sample, 0.25);
  return quantile(sample, 0.75) - lower;
}

/** Each column's quantile, interquartile range or trimmed mean, by sorting it. */
export function orderStatistic(statistic: OrderStatistic): Statistic {
  return (table) =>
    table.map(sortedCopy).map((sorted) => {
      if (statistic !== "trimmed") return withoutError(ofQuantiles(statistic, sorted));
      const cut = trimmedFromEachEnd(sorted.length);
      return withoutError(centred(sorted.subarray(cut, sorted.length - cut)).mean);
    });
}

/** Pearson's correlation of two columns. */
export const correlationStatistic: Statistic = ([x, y]) => [withoutError(correlation(x, y))];

/** A design as one table: the response, then each predictor's values, followed by any further digits of them. */
export function tableOfDesign({ response, predictors }: Design): Columns {
  return [response, ...predictors.flatMap(({ values, tail }) => (tail ? [values, tail] : [values]))];
}

/** The design that such a table stands for, with the terms of `like`. */
export function designOfTable(like: Design, table: Columns): Design {
  let next = 1;
  const predictors = like.predictors.map((column) => ({
    ...column,
    values: table[next++],
    tail: column.tail && table[next++],
  }));
  return { ...like, response: table[0], predictors };
}

/**
 * The least-squares coefficients of a design's table, or its mean responses at `newRows`, with classical standard
 * errors. All are NaN unless the rows determine the same terms, `kept`, as the whole sample does.
 */
export function regressionStatistic(design: Design, kept: number[], newRows?: NewRows): Statistic {
  return (table) => {
    const refitted = fitted(designOfTable(design, table), newRows);
    if (refitted.fit.basis.kept.join() === kept.join()) return modelEstimates(refitted);
    return Array.from({ length: newRows?.count ?? kept.length }, () => withoutError(NaN));
  };
}
