import gammainc from "@stdlib/math-base-special-gammainc";

/** P(X > x). @stdlib is accurate up to 1,500 degrees of freedom, which the limit on terms keeps us under. */
export function chiSquareUpperTail(x: number, df: number): number {
  return gammainc(x / 2, df / 2, true, true);
}
