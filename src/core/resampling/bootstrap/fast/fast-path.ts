import { sumAt } from "../../../numeric/vector";
import type { Replicate, TermEstimate } from "../../sampler";

/**
 * A quicker way to one statistic of a resample, straight from the drawn row numbers. It must agree with the plain path
 * of ../bootstrap, which gathers those rows into a table first.
 */
export interface FastPath {
  /** Writes the statistic of these rows. False where it would lose digits, so that the plain path has to be taken. */
  compute(rows: Int32Array, replicate: Replicate): boolean;
  /**
   * Each term's leave-one-row-out values, in the rows' order and up to an added constant. Where that would lose digits, `plainWithout` gives
   * the statistic without a row by the plain path.
   */
  jackknife(plainWithout: (row: number) => TermEstimate[]): Float64Array[];
  /** The same for clusters or blocks, where there is a quicker way than to compute the statistic without each. */
  jackknifeOfUnits?(units: Int32Array[], plainWithout: (unit: number) => TermEstimate[]): Float64Array[];
  /** The whole sample's estimates, where preparing the fast path has already done most of that work. */
  originals?(): TermEstimate[];
  /** A `compute` that takes drawn clusters in place of their rows, if totalling each cluster first is quicker. */
  overClusters?(clusters: Int32Array[]): FastPath["compute"] | undefined;
}

/** Each cluster's total of a column. */
export function clusterTotals(clusters: Int32Array[], column: Float64Array): Float64Array {
  const totals = new Float64Array(clusters.length);
  for (let k = 0; k < totals.length; k++) totals[k] = sumAt(column, clusters[k], 0, clusters[k].length);
  return totals;
}

/** Below this share of a sum of squares, what a subtraction leaves has lost too many digits. */
export const CANCELLATION = 1e-5;
