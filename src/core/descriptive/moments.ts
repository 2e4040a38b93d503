import { centreInPlace, type Centre } from "../linalg/centre";
import { accurateDot } from "../linalg/extended";
import { binaryScale, divided, extremes, type Extremes } from "../linalg/vector";

/** A sample about its mean. The centre and deviations are in units of `scale`, so that their squares are safe at any size. */
export interface Centred extends Extremes {
  mean: number;
  scale: number;
  centre: Centre;
  deviations: Float64Array;
  sumOfSquares: number;
}

export function centred(sample: Float64Array): Centred {
  const range = extremes(sample);
  const scale = binaryScale(range);
  const deviations = divided(sample, scale);
  const centre = centreInPlace(deviations);
  const mean = centre.mean * scale;
  return { ...range, mean, scale, centre, deviations, sumOfSquares: accurateDot(deviations, deviations) };
}

/** Whether the values differ by no more than a sum's rounding, as 0.3 and 0.1 + 0.2 do. */
export function isConstant({ min, max }: Extremes): boolean {
  return max - min <= 2 * Number.EPSILON * Math.max(Math.abs(min), Math.abs(max));
}

/** The divisor of a variance. */
export function degreesOfFreedom(n: number, population: boolean): number {
  return population ? n : n - 1;
}

export function variance({ sumOfSquares, deviations, scale }: Centred): number {
  return (sumOfSquares / (deviations.length - 1)) * scale * scale;
}

export function standardDeviation({ sumOfSquares, deviations, scale }: Centred, population = false): number {
  return Math.sqrt(sumOfSquares / degreesOfFreedom(deviations.length, population)) * scale;
}
