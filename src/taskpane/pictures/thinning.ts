import { grouped } from "../../cells/wording";
import { domainOf } from "./axes";
import type { Point } from "./figure";

export const MAX_UNTHINNED = 4000;
const SAMPLE_SIZE = 2500;
/** The grid has this many cells a side, each about as large as a dot. */
const CELLS = 64;
/** A grid cell with no more points than this keeps them all. */
const SPARSE = 2;
/** The fractional parts of its multiples spread evenly, so sampling by them follows no pattern in the rows. */
export const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export interface Thinned {
  points: Point[];
  /** Says that points were left out, if any were. */
  note?: string;
}

function cellsAlong(values: number[]): number[] {
  const [low, high] = domainOf(values, 1e-6);
  return values.map((value) => Math.min(CELLS - 1, Math.floor((CELLS * (value - low)) / (high - low))));
}

/**
 * Thins out a scatter plot's points. An even sample keeps their density. To it are added every point that stands nearly
 * alone in its cell of a grid, and one from any other cell that the sample missed, so that no region with data looks
 * empty.
 */
export function thinned(points: Point[]): Thinned {
  if (points.length <= MAX_UNTHINNED) return { points };
  const columns = cellsAlong(points.map(({ x }) => x));
  const cells = cellsAlong(points.map(({ y }) => y)).map((row, i) => row * CELLS + columns[i]);
  const isSampled = (i: number): boolean => (i * GOLDEN_RATIO) % 1 < SAMPLE_SIZE / points.length;
  const [counts, shown] = [new Int32Array(CELLS * CELLS), new Uint8Array(CELLS * CELLS)];
  cells.forEach((cell, i) => {
    counts[cell]++;
    if (isSampled(i)) shown[cell] = 1;
  });
  const kept = points.filter((_, i) => {
    const keep = isSampled(i) || counts[cells[i]] <= SPARSE || !shown[cells[i]];
    shown[cells[i]] = 1;
    return keep;
  });
  if (kept.length === points.length) return { points };
  return {
    points: kept,
    note:
      `${grouped(kept.length)} of ${grouped(points.length)} points are drawn: all the outlying ones, ` +
      "and a sample where they crowd, so the fringes look denser than they are. The calculations use every point.",
  };
}
