import { notAvailable, type Grid } from "../../cells/cell";
import { completeRows } from "../../cells/complete-rows";
import { orientedLike, tabulate } from "../../cells/layout";
import { MAX_CELLS } from "../../cells/limits";
import { ifRange, requireOption } from "../../cells/options";
import { readTable } from "../../cells/table";
import { readVariable } from "../../cells/variable";
import { shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { rowsOfReplicate } from "../../core/random/stream";
import { SORTING_COST } from "../../core/resampling/cost";
import { intervalReport } from "../bootstrap/interval-report";
import { checkResampleCount, failureCause, planReplicates } from "../bootstrap/replicates";
import { readRequest } from "../bootstrap/request";
import { redundantTerm } from "../model";
import { plan, type Plan } from "../plan";
import { chooseSettings, SETTING_KINDS } from "../settings";

/**
 * Gives bootstrap confidence intervals for a statistic, or for the coefficients of a regression.
 * @remarks With predictors as `x`, there is an interval for the intercept and each coefficient. With a word, there is
 * one for that statistic of each column, over the rows without gaps: `trimmed` drops 20% from each end, and
 * `correlation` takes two columns. The footer repeats the settings, counts the resamples that `failed`, and gives the
 * `mc error`: how far another seed would typically move an endpoint, as a share of the interval's width.
 * [The bootstrap](bootstrap.md) describes the methods and schemes.
 * @example =BOOTCI(F1:F345, E1:E345)
 * @customfunction BOOTCI
 * @param y The data, or the response if x holds predictors.
 * @param [x] Predictors, or "mean" (the default), "median", "sd", "variance", "iqr", "trimmed", "correlation" or a
 * percentile such as "p90".
 * @param [resamples] How many resamples (default 10000), or a block of settings such as BootSettings.
 * @param [level] The confidence level, such as 0.9 or 90. Default 0.95.
 * @param [method] "percentile" (the default), "basic", "normal", "bca" or "studentized".
 * @param [seed] A whole number that fixes the random draws. Default 1.
 * @param [scheme] For a regression: "pairs" (the default), "residual" or "wild".
 */
export function bootCi(
  y: unknown[][],
  x?: unknown[][],
  resamples?: unknown[][],
  level?: unknown[][],
  method?: unknown[][],
  seed?: unknown[][],
  scheme?: unknown[][],
): Grid | Plan {
  const request = readRequest("BOOTCI", y, x, { resamples, level, method, seed, scheme });
  const { settings } = request;
  return planReplicates(request, (replicated) => {
    const { table, prepared } = replicated;
    const { originals, accelerations } = prepared;
    const data = { method: settings.method, level: settings.level, originals, accelerations, table };
    return plan("bootstrapIntervals", data, { cost: table.replicates.length * SORTING_COST }, (intervals) =>
      intervalReport(request, replicated, intervals),
    );
  });
}

/**
 * Lists the bootstrap replicates behind BOOTCI, a row for each.
 * @remarks It takes the arguments of BOOTCI. A resample that could not be fitted is #N/A. More resamples extend the
 * same list, and another seed starts another.
 * @example =BOOTDIST(F1:F345, E1:E345, 5)
 * @customfunction BOOTDIST
 * @param y The data, or the response if x holds predictors.
 * @param [x] Predictors, or a statistic as for BOOTCI. Default "mean".
 * @param [resamples] How many resamples (default 10000), or a block of settings such as BootSettings.
 * @param [level] As for BOOTCI. It does not change the replicates.
 * @param [method] As for BOOTCI. It does not change the replicates.
 * @param [seed] A whole number that fixes the random draws. Default 1.
 * @param [scheme] For a regression: "pairs" (the default), "residual" or "wild".
 */
export function bootDist(
  y: unknown[][],
  x?: unknown[][],
  resamples?: unknown[][],
  level?: unknown[][],
  method?: unknown[][],
  seed?: unknown[][],
  scheme?: unknown[][],
): Grid | Plan {
  const request = readRequest("BOOTDIST", y, x, { resamples, level, method, seed, scheme });
  const { terms, settings } = request;
  checkResampleCount(settings.resamples, terms.length, MAX_CELLS, "cells in a result", 1);
  return planReplicates(request, ({ prepared, table: { replicates, width } }) => {
    const failure = notAvailable(`Some resamples, like this one, cannot be fitted: ${failureCause(request)}.`);
    const positions = terms.map((_, j) => prepared.kept.indexOf(j));
    const dropped = terms.map(redundantTerm);
    return tabulate(1 + settings.resamples, terms.length, (row, j) => {
      if (row === 0) return terms[j];
      if (positions[j] < 0) return dropped[j];
      const value = replicates[(row - 1) * width + positions[j]];
      return Number.isNaN(value) ? failure : value;
    });
  });
}

/**
 * Shows the rows that one bootstrap resample draws, to check a replicate by hand.
 * @remarks The rows come from those without gaps, so give it just the columns that you gave BOOTDIST. The statistic of
 * resample k is then row k of BOOTDIST under the pairs scheme; the other schemes draw no rows.
 * @example =BOOTSAMPLE(E1:F7, 1)
 * @customfunction BOOTSAMPLE
 * @param data A column per variable, with or without a header.
 * @param number Which resample, from 1.
 * @param [seed] A whole number that fixes the random draws (default 1), or a block of settings such as BootSettings.
 */
export function bootSample(data: unknown[][], number: unknown[][], seed?: unknown[][]): Grid | Plan {
  const replicate = requireOption(
    "number",
    number,
    SETTING_KINDS.resamples,
    ifRange("=BOOTSAMPLE(data, 1, BootSettings)"),
  );
  const { settings } = chooseSettings({ seed });
  const table = readTable({ data });
  if (table.headerInDoubt) {
    throw new InputError(
      `data is all text, so ${shown(table.columns[0].header)} could be a header or a value. ` +
        "Include a column of numbers, such as row numbers.",
    );
  }
  const { variables, n } = completeRows(table, table.columns.map(readVariable), 1);
  const rows = rowsOfReplicate(settings.seed, replicate - 1, n);
  const drawn = tabulate(n, variables.length, (i, j) => {
    const { values, levels } = variables[j];
    return levels ? levels[values[rows[i]]] : values[rows[i]];
  });
  const header = table.headerRow === undefined ? [] : [table.columns.map((column) => column.header)];
  return orientedLike(table, [...header, ...drawn]);
}
