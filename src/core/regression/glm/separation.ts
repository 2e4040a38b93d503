import { ARITHMETIC_ROUNDING, CELL_ROUNDING, type InputColumn } from "../../linalg/qr";
import { Tableau } from "../../linalg/tableau";
import { extremes } from "../../numeric/vector";
import { exactColumns } from "./exact-cells";
import { separationAsTyped, separationWithinRounding, type Verdict } from "./exact-separation";
import type { TypicalColumns } from "./far-rows";

/** The fractional parts of its multiples are spread evenly and all differ, which breaks ties without chance. */
const GOLDEN_RATIO = 1.618033988749895;
const PIVOTS_PER_TERM = 100;
/** So many leading terms are tried on their own, as the cause of a separation. */
const MOST_LEADING = 3;
/** A row's terms must cancel to this share of their size before rounding can be all that is left of them. */
const CANCELLED = 1e-8;
/** Up to this many rows times terms squared, even a search that finds no separation is checked. */
const ALWAYS_CHECKED = 200_000;

/** How far a cell may be from the number that was meant. Whole numbers are exact, and huge ones match only exactly. */
function roundingOf(value: number): number {
  if (!Number.isInteger(value)) return CELL_ROUNDING;
  return Number.isSafeInteger(value) ? ARITHMETIC_ROUNDING : 0;
}

/**
 * The simplex method on the question of Albert and Anderson (1984): is there a change of the coefficients that moves
 * some rows to their sides and none against? Each column of the tableau is a change that moves just one pivot row.
 * Only signs are compared, so the answer does not depend on how large a row is.
 */
class SeparatingSearch {
  private tableau: Tableau;
  /** Whether the tableau comes straight from the data. Pivoting a far row out and in again loses its small entries. */
  private isFresh = true;
  private pivotsLeft: number;
  /** The rows that no direction found so far separates. */
  private readonly rows: Set<number>;
  /** A row's side becomes 0 once it is shown that it cannot move. */
  private readonly sides: Float64Array;

  constructor(
    private readonly model: TypicalColumns,
    sides: Float64Array,
  ) {
    this.tableau = new Tableau(model.columns, new Float64Array(sides.length).fill(1));
    this.pivotsLeft = PIVOTS_PER_TERM * model.columns.length;
    this.rows = new Set(sides.keys());
    this.sides = sides.slice();
  }

  /** The coefficients of a direction that separates further rows, if there is one. */
  next(): number[] | undefined {
    while (this.pivotsLeft > 0) {
      const [k] = this.movableColumns();
      if (k === undefined) break;
      const direction = this.tryToMove(this.tableau.pivots[k]);
      if (direction) return direction;
    }
    return undefined;
  }

  /** How many rows the directions found so far separate. */
  get separated(): number {
    return this.sides.length - this.rows.size;
  }

  /** The columns whose pivot row is not yet separated and may still move to its side. */
  private movableColumns(): number[] {
    return [...this.tableau.pivots].flatMap((row, k) => (this.rows.has(row) && this.sides[row] !== 0 ? [k] : []));
  }

  /** How fast column k moves row i to its side. Any movement of a row without a side is against it. */
  private rate(i: number, k: number): number {
    const change = this.sides[this.tableau.pivots[k]] * this.tableau.entry(i, k);
    return this.sides[i] === 0 ? -Math.abs(change) : this.sides[i] * change;
  }

  /** Moves the target row as far as it will go. Either nothing stops it, or some rows are shown to hold each other. */
  private tryToMove(target: number): number[] | undefined {
    // Uneven slack keeps the method from cycling.
    const slack = this.sides.map((side, i) => Math.abs(side) * (1 + ((i * GOLDEN_RATIO) % 1)));
    for (const row of this.tableau.pivots) slack[row] = 0;
    while (this.pivotsLeft-- > 0) {
      const helpful = this.movableColumns().filter((k) => this.rate(target, k) > 0);
      if (helpful.length === 0) {
        if (this.refresh()) continue;
        this.holdStill(target);
        return undefined;
      }
      const k = helpful.reduce((a, b) => (this.rate(target, b) > this.rate(target, a) ? b : a));
      this.clearTies(k, this.rows);
      if (this.rate(target, k) === 0) continue;
      const blocking = [...this.rows].filter((i) => this.rate(i, k) < 0);
      if (blocking.length === 0) {
        if (this.refresh()) continue;
        for (const i of this.rows) if (this.tableau.entry(i, k) !== 0) this.rows.delete(i);
        return this.coefficients(k).map((coefficient) => this.sides[this.tableau.pivots[k]] * coefficient);
      }
      const room = (i: number): number => slack[i] / -this.rate(i, k);
      // The ratio test: the row whose slack runs out first stops the move, and of tied rows the fastest.
      const stop = blocking.reduce((a, b) => ((room(b) - room(a) || this.rate(b, k) - this.rate(a, k)) < 0 ? b : a));
      const distance = room(stop);
      for (const i of this.rows) slack[i] = Math.max(0, slack[i] + distance * this.rate(i, k));
      slack[stop] = 0;
      this.tableau.pivot(stop, k);
      this.isFresh = false;
    }
    return undefined;
  }

  /** No column moves the target to its side, so neither it nor the pivots that move it the other way can move. */
  private holdStill(target: number): void {
    for (const k of this.movableColumns()) {
      this.clearTies(k, [target]);
      if (this.tableau.entry(target, k) !== 0) this.sides[this.tableau.pivots[k]] = 0;
    }
    this.sides[target] = 0;
  }

  /** Forms the tableau again with the same pivots, and says whether that was needed. */
  private refresh(): boolean {
    if (this.isFresh) return false;
    const weights = new Float64Array(this.sides.length);
    for (const row of this.tableau.pivots) weights[row] = 1;
    this.tableau = new Tableau(this.model.columns, weights);
    this.isFresh = true;
    return true;
  }

  /** The change of the model's coefficients that column k stands for. */
  private coefficients(k: number): number[] {
    return this.model.columns.map((_, j) => this.tableau.entry(this.sides.length + j, k));
  }

  /** Clears what rounding of a row's cells, or of the pivots', could make 0 in column k: 0.1 + 0.2 ties with 0.3. */
  private clearTies(k: number, rows: Iterable<number>): void {
    const { tableau, model } = this;
    const sizeOfTerms = (i: number, coefficients: number[], share: (cell: number) => number): number =>
      model.columns.reduce(
        (sum, { values }, j) => sum + Math.abs(coefficients[j] * values[i]) * share(values[i] * model.units[j]),
        0,
      );
    const rough = this.coefficients(k);
    const ofPivots = Array.from(tableau.pivots, (row) => sizeOfTerms(row, rough, roundingOf));
    const throughPivots = (i: number): number =>
      ofPivots.reduce((sum, doubt, l) => sum + doubt * Math.abs(tableau.entry(i, l)), 0);
    rough.forEach((coefficient, j) => {
      const row = this.sides.length + j;
      if (Math.abs(coefficient) < throughPivots(row)) tableau.clear(row, k);
    });
    const coefficients = this.coefficients(k);
    for (const i of rows) {
      const left = Math.abs(tableau.entry(i, k));
      if (left === 0 || i === tableau.pivots[k]) continue;
      const size = sizeOfTerms(i, coefficients, () => 1);
      const mayBeTie = size === 0 || left <= CANCELLED * size;
      if (mayBeTie && left <= sizeOfTerms(i, rough, roundingOf) + throughPivots(i)) tableau.clear(i, k);
    }
  }
}

/** The directions that separate, and how many rows they separate, using only the terms at these places. */
function searchAmong(
  model: TypicalColumns,
  places: number[],
  sides: Float64Array,
): { directions: number[][]; rows: number } {
  const n = sides.length;
  const columns = places.map((place, j) => {
    const cut = (entries: Float64Array): Float64Array => {
      const kept = new Float64Array(n + places.length);
      kept.set(entries.subarray(0, n));
      return kept;
    };
    const { values, tail } = model.columns[place];
    const column = { values: cut(values), tail: tail && cut(tail) };
    column.values[n + j] = 1;
    return column;
  });
  const search = new SeparatingSearch({ columns, units: places.map((place) => model.units[place]) }, sides);
  const directions: number[][] = [];
  for (let direction = search.next(); direction; direction = search.next()) directions.push(direction);
  return { directions, rows: search.separated };
}

/** The terms that seem to cause a separation, if any do, and the directions among them. */
function suspects(model: TypicalColumns, sides: Float64Array): { places: number[]; directions: number[][] } {
  const all = [...model.columns.keys()];
  const { directions, rows } = searchAmong(model, all, sides);
  const involved = all.filter((j) => directions.some((direction) => direction[j] !== 0));

  // A separating direction can be tilted towards any other term, so the leading ones are tried alone.
  const sways = model.columns.map(({ values }, j) => {
    const { min, max } = extremes(values.subarray(0, sides.length));
    return (max - min) * directions.reduce((sum, direction) => sum + Math.abs(direction[j]), 0);
  });
  const constant = involved.filter((j) => sways[j] === 0);
  const ranked = involved.filter((j) => sways[j] > 0).sort((a, b) => sways[b] - sways[a]);
  for (let count = 1; count <= MOST_LEADING && count < ranked.length; count++) {
    const leading = [...constant, ...ranked.slice(0, count)].sort((a, b) => a - b);
    const among = searchAmong(model, leading, sides);
    if (among.rows === rows) return { places: leading, directions: among.directions };
  }
  return { places: involved, directions: directions.map((direction) => involved.map((j) => direction[j])) };
}

/** The places of the terms that a direction uses, less any that the others can separate without. */
function neededTerms(columns: InputColumn[], sides: Float64Array, direction: bigint[]): number[] {
  let places = [...columns.keys()].filter((j) => direction[j] !== 0n);
  for (const place of [...places].reverse()) {
    const others = places.filter((j) => j !== place);
    if (others.length === 0 || others.length === places.length) continue;
    const verdict = separationAsTyped(exactColumns(others.map((j) => columns[j])), sides);
    if (verdict === "undecided") break;
    if (verdict !== "none") places = others.filter((_, k) => verdict[k] !== 0n);
  }
  return places;
}

/** Checks in exact arithmetic that these columns separate, as typed or with the ties mended that rounding broke. */
function confirm(columns: InputColumn[], sides: Float64Array, directions: number[][]): Verdict {
  const exact = exactColumns(columns);
  let verdict = separationAsTyped(exact, sides);
  for (const guess of directions) if (verdict === "none") verdict = separationWithinRounding(exact, sides, guess);
  return verdict;
}

/**
 * Tests for separation, where some rows can be predicted perfectly and the likelihood has no maximum, by linear
 * programming (Albert and Anderson, 1984). Gives the places among the kept terms of those that cause it, or none.
 * `sides` says for each row whether its likelihood rises for ever with its linear predictor (1), against it (-1) or
 * neither (0).
 *
 * The search in extended precision only proposes, since a far row can swallow the digits that decide. Exact arithmetic
 * on `columns`, the same terms as they were given, has the last word unless the model is too large for it.
 */
export function separatingTerms(model: TypicalColumns, columns: InputColumn[], sides: Float64Array): number[] {
  const { places, directions } = suspects(model, sides);
  const suspected = places.map((j) => columns[j]);
  if (places.length > 0 && confirm(suspected, sides, directions) !== "none") return places;
  const isLarge = sides.length * columns.length * columns.length > ALWAYS_CHECKED;
  if (places.length === columns.length || (places.length === 0 && isLarge)) return [];
  const verdict = separationAsTyped(exactColumns(columns), sides);
  return typeof verdict === "string" ? [] : neededTerms(columns, sides, verdict);
}
