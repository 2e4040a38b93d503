// The bootstrap (Efron, 1979; Efron and Tibshirani, 1993, chapter 6).
//
// We have one sample, and want to know how much a statistic would vary from sample to sample. The population is out of
// reach, so the sample stands in for it:
//
//   1. Draw rows from the sample at random, in the way that the sample was drawn from the population.
//   2. Gather those rows into a new table, the resample.
//   3. Compute the statistic of the resample. That is one replicate.
//
// The spread of thousands of replicates estimates the spread of the statistic, and ../intervals turns it into an
// interval. This file is the definition. Any draw works with any statistic, and the code in ./fast must agree with it.
import { gathered, sequence } from "../../numeric/vector";
import type { RandomStream } from "../../random/stream";
import type { TermEstimate } from "../sampler";

/** A table as its columns, all of one length. */
export type Columns = Float64Array[];

/** A way of drawing rows. It knows nothing of their values. */
export interface Draw {
  /** The rows of one resample, with repeats. There may be any number, and this draw's next call may write over them. */
  rows(random: RandomStream): Int32Array;
  /** The sets of rows that are drawn together, which the jackknife leaves out in turn. Absent if each row is its own. */
  units?: Int32Array[];
  /** Each unit's stratum, from 0, where each stratum draws as many units as it has. */
  strata?: Int32Array;
}

/** Turns a table into an estimate for each of its terms. It knows nothing of where the rows came from. */
export type Statistic = (table: Columns) => TermEstimate[];

/** The table that some rows make, repeats included. */
export function gather(table: Columns, rows: Int32Array): Columns {
  return table.map((column) => gathered(column, rows));
}

/** One bootstrap replicate: draw, gather, compute. */
export function replicateOf(table: Columns, draw: Draw, statistic: Statistic, random: RandomStream): TermEstimate[] {
  const rows = draw.rows(random);
  const resample = gather(table, rows);
  return statistic(resample);
}

/** The statistic of the table without some of its rows. */
export function leavingOut(table: Columns, statistic: Statistic, unit: Iterable<number>): TermEstimate[] {
  const leftOut = new Set(unit);
  const kept = sequence(table[0].length).filter((row) => !leftOut.has(row));
  return statistic(gather(table, kept));
}

/**
 * The jackknife (Efron and Tibshirani, 1993, chapter 11): for each term, its estimates with each unit left out in turn.
 * They show how much each unit sways the statistic, which the BCa interval needs.
 */
export function jackknife(table: Columns, draw: Draw, statistic: Statistic): Float64Array[] {
  const units = draw.units ?? Array.from(table[0], (_, row) => [row]);
  const estimates = units.map((unit) => leavingOut(table, statistic, unit));
  return estimates[0].map((_, term) => Float64Array.from(estimates, (without) => without[term].estimate));
}
