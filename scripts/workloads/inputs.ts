import type { Cell, Grid } from "../../src/cells/cell";

export type Arguments = (Cell | Grid)[];
export type Random = () => number;

/** Typical arguments for a function, on `rows` rows of data. */
export type Workload = (rows: number, random: Random) => Arguments;

/** Seeded data in (0, 1), from Park and Miller's generator. */
export function uniforms(seed: number): Random {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export function numbers(rows: number, columns: number, random: Random): number[][] {
  return Array.from({ length: rows }, () => Array.from({ length: columns }, random));
}

/** Columns a, b, c, … under a header, with a gap in about one cell in a hundred. */
export function measurements(rows: number, columns: number, random: Random): Grid {
  const header = Array.from({ length: columns }, (_, j) => String.fromCharCode(97 + j));
  return [header, ...numbers(rows, columns, random).map((row) => row.map((value) => (value < 0.01 ? null : value)))];
}

export function labels(rows: number, levels = 3): Grid {
  return [["group"], ...Array.from({ length: rows }, (_, i) => [`level ${i % levels}`])];
}

/** A response and its predictors. */
export function regression(rows: number, predictors: number, random: Random): [Grid, Grid] {
  const x = numbers(rows, predictors, random);
  return [x.map(([first]) => [2 * first + random()]), x];
}
