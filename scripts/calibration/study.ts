import type { Cell, Grid } from "../../src/cells/cell";
import { evaluate } from "../../src/runtime/evaluate";
import type { Arguments, Random } from "../workloads/inputs";

export const SIZES = [10, 30, 100];
export const ERRORS = ["normal", "skewed", "unequal"] as const;

/** The true line. */
export const INTERCEPT = 1;
export const SLOPE = 2;

/** One simulated study. Every null hypothesis that is tested on it is true. */
export interface Study {
  /** Uniform on (0, 1). */
  x: Grid;
  /** Errors with mean 0. */
  noise: Grid;
  /** The true line plus the noise. */
  y: Grid;
  /** The noise of the third of the rows with the largest x, and of the rest. */
  small: Grid;
  large: Grid;
  /** Three labels, by x. */
  labels: Grid;
  /** A second, independent set of errors at the same x. */
  partner: Grid;
  /** A new response at `newX`. */
  newX: number;
  newY: number;
  /** Fair coin flips and counts that do not depend on x. */
  flips: Grid;
  counts: Grid;
  seed: number;
}

const column = (values: Cell[]): Grid => values.map((value) => [value]);

/** Normal deviates from the tests' own generator and the engine's mathematics, which share nothing with what is measured. */
export function normalFrom(random: Random): () => number {
  return () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random());
}

export function simulateStudy(n: number, errors: (typeof ERRORS)[number], random: Random, seed: number): Study {
  const normal = normalFrom(random);
  const error = (x: number): number =>
    errors === "skewed" ? -Math.log(random()) - 1 : normal() * (errors === "unequal" ? 0.2 + 2 * x * x : 1);
  const poisson = (): number => {
    let count = 0;
    for (let product = random(); product > Math.exp(-4); product *= random()) count++;
    return count;
  };
  const x = Array.from({ length: n }, random);
  const noise = x.map(error);
  const ranked = [...x.keys()].sort((a, b) => x[b] - x[a]);
  const third = Math.floor(n / 3);
  const newX = 0.9;
  return {
    x: column(x),
    noise: column(noise),
    y: column(x.map((value, i) => INTERCEPT + SLOPE * value + noise[i])),
    small: column(ranked.slice(0, third).map((i) => noise[i])),
    large: column(ranked.slice(third).map((i) => noise[i])),
    labels: column(x.map((_, i) => "abc"[Math.floor((3 * ranked.indexOf(i)) / n)])),
    partner: column(x.map(error)),
    newX,
    newY: INTERCEPT + SLOPE * newX + error(newX),
    flips: column(x.map(() => Number(random() < 0.5))),
    counts: column(x.map(poisson)),
    seed,
  };
}

/** A number from a function's result, by its row and column. NaN where it is refused or undefined. */
export function pick([id, ...args]: [string, ...Arguments], row: string | number, ...columns: string[]): number[] {
  const result = evaluate(id, args);
  const cells = typeof row === "number" ? result[row] : result.find(([label]) => label === row);
  return columns
    .map((label) => cells?.[result[0].indexOf(label)])
    .map((cell) => (typeof cell === "number" ? cell : NaN));
}
