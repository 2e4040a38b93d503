import { ratio, ratios } from "../../linalg/exact/integers";
import { Tableau } from "../../linalg/tableau";
import type { ExactTableau } from "./exact-tableau";
import type { TypicalColumns } from "./far-rows";

/** Pivots are chosen again when some row's weighted entry exceeds its pivot's by this factor. */
const OUTWEIGHED = 16;

/** A model's columns, recombined so that each is 1 in its own pivot row and 0 in the others'. */
export interface PivotedAxes {
  /** Stacked as in `TypicalColumns`. */
  axes: Float64Array[];
  pivots: Int32Array;
}

/** Gives axes whose pivots are the rows that weigh most at these root weights. Undefined if that takes too long. */
export type Pivoting = (roots: Float64Array) => PivotedAxes | undefined;

/** The row whose weighted entry is largest, if that exceeds `least`. */
function heaviestRow(axis: Float64Array, roots: Float64Array, least: number): number | undefined {
  let [heaviest, most] = [-1, least];
  roots.forEach((root, i) => {
    const weight = Math.abs(axis[i]) * root;
    if (weight > most) [heaviest, most] = [i, weight];
  });
  return heaviest < 0 ? undefined : heaviest;
}

/** Pivots in extended precision, afresh from the data whenever a pivot is outweighed. */
export function extendedPivoting({ columns }: TypicalColumns): Pivoting {
  let tableau: Tableau | undefined;
  return (roots) => {
    const isBalanced = ({ axes, pivots }: Tableau): boolean =>
      axes.every((axis, k) => roots.every((root, i) => Math.abs(axis[i]) * root <= OUTWEIGHED * roots[pivots[k]]));
    if (!tableau || !isBalanced(tableau)) tableau = new Tableau(columns, roots);
    return tableau;
  };
}

/**
 * Pivots in exact arithmetic, exchanging outweighed pivots one at a time. Each entry is rounded only once, so rows that
 * are far in the same columns cannot swallow each other's small cells. The tableau has n rows, then any new ones.
 */
export function exactPivoting(tableau: ExactTableau, denominators: bigint[], n: number, units: number[]): Pivoting {
  const { pivots, weights } = tableau;
  const axisOf = (k: number): Float64Array => {
    const entries = ratios(tableau.combination(weights[k]), tableau.divisor);
    const axis = new Float64Array(entries.length + units.length);
    axis.set(entries.subarray(0, n));
    axis.set(entries.subarray(n), n + units.length);
    units.forEach((unit, j) => {
      const [up, down] = unit < 1 ? [1n, BigInt(1 / unit)] : [BigInt(unit), 1n];
      axis[n + j] = ratio(weights[k][j] * denominators[j] * up, tableau.divisor * down);
    });
    return axis;
  };
  const axes: Float64Array[] = [];
  return (roots) => {
    // The axes are visited in turn, until all have passed since the last exchange.
    for (let k = 0, passed = 0; passed < pivots.length; k = (k + 1) % pivots.length) {
      if (tableau.isSpent) return undefined;
      axes[k] ??= axisOf(k);
      const row = heaviestRow(axes[k], roots, pivots[k] < 0 ? 0 : OUTWEIGHED * roots[pivots[k]]);
      if (row === undefined && pivots[k] < 0) return undefined;
      passed = row === undefined ? passed + 1 : 0;
      if (row === undefined) continue;
      tableau.pivot(row, k);
      axes.length = 0;
    }
    return { axes, pivots };
  };
}
