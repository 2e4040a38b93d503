import type { Replicate } from "../../sampler";

/** The fast path of one summary, on its own table. */
export interface FastPart {
  /** As a FastPath's `compute`. */
  compute(rows: Int32Array, replicate: Replicate): boolean;
  /**
   * Each term's value without each row. Arithmetic joins these to other summaries' row by row, so they are in the rows'
   * order and have no added constant. `without` computes one row's afresh, and is for a few rows only.
   */
  jackknife(without: (row: number) => Float64Array): Float64Array[];
}
