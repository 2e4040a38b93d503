import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import exp from "@stdlib/math-base-special-exp";

export function normalDensity(z: number): number {
  return exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}

export function normalCdf(z: number): number {
  return 0.5 * erfc(-z / Math.SQRT2);
}

/** Through erfcinv, which unlike @stdlib's own normal quantile holds up in the far tail. */
export function normalQuantile(p: number): number {
  return -Math.SQRT2 * erfcinv(2 * p);
}

/** P(|Z| > |z|). */
export function normalTwoSided(z: number): number {
  return erfc(Math.abs(z) / Math.SQRT2);
}

/** Where a normal sample of n is expected to lie, in order. Blom's (1958) offset is 3/8. */
export function normalScores(n: number, offset: number): Float64Array {
  const scores = new Float64Array(n);
  for (let i = 0; 2 * i + 1 < n; i++) {
    scores[i] = normalQuantile((i + 1 - offset) / (n + 1 - 2 * offset));
    scores[n - 1 - i] = -scores[i];
  }
  return scores;
}
