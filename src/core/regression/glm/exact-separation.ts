import { integerDot, magnitude } from "../../linalg/exact/integers";
import type { ExactColumn } from "./exact-cells";
import { ExactTableau } from "./exact-tableau";

/** The coefficients of a separating direction, or that there is none, or that finding out takes too long. */
export type Verdict = bigint[] | "none" | "undecided";

/** Slacks that follow no pattern keep the simplex method from cycling. They come from Lehmer's generator. */
function unevenSlacks(isHeld: boolean[]): bigint[] {
  let state = 1;
  return isHeld.map((held) => {
    state = (state * 48271) % 2147483647;
    return held ? 0n : BigInt(2147483647 + state);
  });
}

/**
 * Looks for coefficients that make some rows positive and none negative, and leave the held rows at 0. The simplex
 * method raises the sum of the rows while none may fall below minus its slack. Just such a direction makes that sum
 * unbounded.
 */
function unboundedDirection(columns: bigint[][], isHeld: boolean[]): Verdict {
  const tableau = new ExactTableau(columns);
  const { rows, pivots, weights } = tableau;
  const slacks = unevenSlacks(isHeld);
  const sums = columns.map((column) => column.reduce((sum, cell, i) => (isHeld[i] ? sum : sum + cell), 0n));
  while (!tableau.isSpent) {
    // A column without a pivot may move either way, and those go first. Then the largest gain does.
    const gains = weights.map((column) => integerDot(sums, column));
    const helpful = [...gains.keys()].filter((k) =>
      pivots[k] < 0 ? gains[k] !== 0n : gains[k] > 0n && !isHeld[pivots[k]],
    );
    if (helpful.length === 0) return "none";
    const k = helpful.find((l) => pivots[l] < 0) ?? helpful.reduce((a, b) => (gains[b] > gains[a] ? b : a));
    const direction = weights[k].map((weight) => (gains[k] < 0n ? -weight : weight));
    const rates = tableau.combination(direction);
    const blocking = [...rates.keys()].filter((i) => (isHeld[i] ? rates[i] !== 0n : rates[i] < 0n));
    if (blocking.length === 0) return direction;
    tableau.pivot(blocking.find((i) => isHeld[i]) ?? firstToStop(blocking, rates), k);
  }
  return "undecided";

  /** The ratio test, from the vertex at which the pivot rows have used up their slack. */
  function firstToStop(blocking: number[], rates: bigint[]): number {
    const used = Array.from(pivots, (row) => (row < 0 ? 0n : slacks[row]));
    const vertex = sums.map((_, j) => weights.reduce((sum, column, k) => sum - used[k] * column[j], 0n));
    const rooms = blocking.map((i) => ({
      i,
      left: slacks[i] * tableau.divisor + integerDot(rows[i], vertex),
      rate: magnitude(rates[i]),
    }));
    return rooms.reduce((a, b) => (b.left * a.rate < a.left * b.rate ? b : a)).i;
  }
}

/** Decides in exact arithmetic whether the cells, as they are read, are separated. */
export function separationAsTyped(columns: ExactColumn[], sides: Float64Array): Verdict {
  return unboundedDirection(
    columns.map(({ cells }) => cells.map((cell, i) => (sides[i] < 0 ? -cell : cell))),
    Array.from(sides, (side) => side === 0),
  );
}

/**
 * The same, once every rounded cell is moved by its doubt in favour of a direction with the signs of `guess`, which
 * mends the ties that rounding broke. A row without a side is entered on both, so it may miss 0 by its doubt.
 */
export function separationWithinRounding(columns: ExactColumn[], sides: Float64Array, guess: number[]): Verdict {
  const isMoved = (i: number): boolean => columns.some(({ doubts }, j) => guess[j] !== 0 && doubts[i] > 0n);
  if (!sides.some((_, i) => isMoved(i))) return "none";
  const entries = [...sides].flatMap((side, i) => (side === 0 && isMoved(i) ? [1, -1] : [side]).map((to) => [i, to]));
  return unboundedDirection(
    columns.map(({ cells, doubts }, j) => {
      const favour = guess[j] > 0 ? 1n : guess[j] < 0 ? -1n : 0n;
      return entries.map(([i, side]) => (side < 0 ? -cells[i] : cells[i]) + favour * doubts[i]);
    }),
    entries.map(([, side]) => side === 0),
  );
}
