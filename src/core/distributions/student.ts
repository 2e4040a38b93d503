import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { fisherUpperTail } from "./fisher";

/** P(|T| > |t|). */
export function studentTwoSided(t: number, df: number): number {
  return fisherUpperTail(t * t, 1, df);
}

/** The t with P(|T| ≤ t) = level. */
export function studentCritical(level: number, df: number): number {
  return -tQuantile((1 - level) / 2, df);
}
