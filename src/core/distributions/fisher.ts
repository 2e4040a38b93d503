import betainc from "@stdlib/math-base-special-betainc";

/** P(F > f). The incomplete beta function is entered from its nearer end, so far tails keep their relative accuracy. */
export function fisherUpperTail(f: number, df1: number, df2: number): number {
  const explained = df1 * f;
  if (explained === Infinity) return 0;
  return explained < df2
    ? betainc(explained / (explained + df2), df1 / 2, df2 / 2, true, true)
    : betainc(df2 / (explained + df2), df2 / 2, df1 / 2);
}
