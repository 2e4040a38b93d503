import type { Cell, Grid } from "../../cells/cell";
import { isSingleCell } from "../../cells/range";
import type { Picture } from "./figure";

export type Arguments = readonly (Cell | Grid)[];

/** Runs a function, and rejects with its message if it refuses. */
export type Run = (id: string, args: Arguments) => Promise<Grid>;

export interface PicturedCall {
  args: Arguments;
  /** What the call puts in the cells. */
  result: Grid;
  run: Run;
}

/** Makes the pictures of one function's calls. */
export type Recipe = (call: PicturedCall) => Picture[] | Promise<Picture[]>;

export function asGrid(argument: Cell | Grid): Grid {
  return Array.isArray(argument) ? argument : [[argument]];
}

export function asColumn(values: Cell[]): Grid {
  return values.map((value) => [value]);
}

/** The arguments at these positions, for another function that takes them in this order. */
export function pick(args: Arguments, ...positions: number[]): Arguments {
  return positions.map((position) => args[position] ?? null);
}

/** An optional argument as the functions' own readers take it. */
export function optional(argument: Cell | Grid): Grid | undefined {
  const grid = asGrid(argument);
  return isSingleCell(grid) && grid[0][0] === null ? undefined : grid;
}
