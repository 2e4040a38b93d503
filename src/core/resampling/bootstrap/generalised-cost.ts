// What a logistic or Poisson regression costs, in the operations of ../cost.
import { termCount } from "../../regression/design";
import { slowestGlmCost } from "../../regression/glm-cost";
import { SERIES_DEGREES, seriesHolds, seriesLength } from "./fast/generalised-series";
import type { GeneralisedRecord } from "./generalised";

/** One pass of the fast path over so many distinct rows: their means, the score and the information. */
export function passCost(rows: number, terms: number): number {
  return 200 + 0.2 * terms * terms * terms + rows * (8 + 1.5 * terms + 0.2 * terms * terms);
}

/** The passes that a resample usually takes. The fewer its rows for each term, the further it is from the estimate. */
export function usualPasses(n: number, terms: number): number {
  return n < 50 * terms ? 6 : 4;
}

/** A fit by the plain path, of rows that are not separated. */
export function plainFitCost(n: number, terms: number): number {
  return 200_000 + n * (2000 + 200 * terms + 15 * terms * terms);
}

/** An exact search for separation among n rows. */
export function provingCost(n: number, terms: number): number {
  return 10_000 + 200 * (n + terms * terms) * terms * terms;
}

/**
 * The degree of series that makes a jackknife the least work, and that work. `served` says for how many of the units a
 * degree holds, and the others are refitted. Degree 0 is no series at all.
 */
export function cheapestJackknife(
  n: number,
  terms: number,
  units: number,
  served: (degree: number) => number,
): { degree: number; cost: number } {
  const refit = 3 * passCost(n, terms);
  const plans = SERIES_DEGREES.map((degree) => {
    const count = served(degree);
    return { degree, cost: (n + 6 * count) * (100 + 5 * seriesLength(degree, terms)) + (units - count) * refit };
  });
  return plans.reduce((a, b) => (b.cost < a.cost ? b : a), { degree: 0, cost: units * refit });
}

/** Fitting the whole sample, which may be separated, and whitening it. */
export function generalisedPreparingCost({ design }: GeneralisedRecord): number {
  return slowestGlmCost(design.response.length, termCount(design));
}

/** The jackknife of so many units, if they are of ordinary influence but for a few. */
export function generalisedJackknifeCost({ design }: GeneralisedRecord, units: number): number {
  const [n, terms] = [design.response.length, termCount(design)];
  const usualMove = (10 * terms) / Math.sqrt(n * units);
  const ordinary = Math.max(0, units - 20 * terms);
  return cheapestJackknife(n, terms, units, (degree) => (seriesHolds(degree, usualMove) ? ordinary : 0)).cost;
}

/** One replicate on the fast path, apart from drawing and counting its rows. About two thirds of them are distinct. */
export function generalisedFastCost({ design }: GeneralisedRecord, studentized: boolean): number {
  const [n, terms] = [design.response.length, termCount(design)];
  return (usualPasses(n, terms) + Number(studentized)) * passCost((2 * n) / 3, terms);
}
