import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { fisherUpperTail } from "./fisher";

export const ALTERNATIVES = ["two-sided", "less", "greater"] as const;
export type Alternative = (typeof ALTERNATIVES)[number];

/** P(|T| > |t|). */
export function studentTwoSided(t: number, df: number): number {
  return fisherUpperTail(t * t, 1, df);
}

/** The p-value of a statistic that is symmetric about 0, given its two-sided one. */
export function sidedP(statistic: number, twoSided: number, alternative: Alternative): number {
  if (alternative === "two-sided") return twoSided;
  return statistic > 0 === (alternative === "greater") ? twoSided / 2 : 1 - twoSided / 2;
}

/** The probability beyond a confidence limit. */
export function tailBeyond(level: number, alternative: Alternative): number {
  return alternative === "two-sided" ? (1 - level) / 2 : 1 - level;
}

/** The t with P(|T| ≤ t) = level, or for one side P(T ≤ t) = level. */
export function studentCritical(level: number, df: number, alternative: Alternative = "two-sided"): number {
  return -tQuantile(tailBeyond(level, alternative), df);
}

export interface StudentEstimate {
  estimate: number;
  standardError: number;
  df: number;
}

export function studentTest(
  { estimate, standardError, df }: StudentEstimate,
  nullValue: number,
  alternative: Alternative,
): { t: number; p: number } {
  const t = standardError > 0 ? (estimate - nullValue) / standardError : NaN;
  return { t, p: sidedP(t, studentTwoSided(t, df), alternative) };
}

/** The test of each null value. */
export function studentTests(request: {
  of: StudentEstimate;
  nulls: number[];
  alternative: Alternative;
}): { t: number; p: number }[] {
  return request.nulls.map((value) => studentTest(request.of, value, request.alternative));
}

/** The null values that the test does not reject. A one-sided interval is infinite on its other side. */
export function studentInterval(
  { estimate, standardError, df }: StudentEstimate,
  level: number,
  alternative: Alternative,
): { lower: number; upper: number } {
  const margin = studentCritical(level, df, alternative) * standardError;
  return {
    lower: alternative === "less" ? -Infinity : estimate - margin,
    upper: alternative === "greater" ? Infinity : estimate + margin,
  };
}
