import type { RandomStream } from "../random/stream";

/** One replicate's results, a value per term. NaN in `values` marks a resample that could not be fitted. */
export interface Replicate {
  /** Which it is, from 0. */
  number: number;
  values: Float64Array;
  /** Present only where the method needs them. */
  standardErrors?: Float64Array;
  /** A running count of the operations spent computing afresh, where a short cut would have lost digits. */
  extraCost: number;
}

/** Draws one resample and writes its statistics. It owns its buffers, so a call allocates nothing as a rule. */
export type Sampler = (random: RandomStream, replicate: Replicate) => void;

/** What the original sample says of one term. */
export interface Original {
  estimate: number;
  /** NaN for a statistic that has no formula for it. */
  standardError: number;
}

/** Below this share of a sum of squares, what a subtraction leaves has lost too many digits, and is computed afresh. */
export const CANCELLATION = 1e-5;

export function allRowsBut(left: number, n: number): Int32Array {
  return new Int32Array(n - 1).map((_, k) => (k < left ? k : k + 1));
}
