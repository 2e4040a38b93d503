import { isShort } from "../../linalg/exact/decimals";
import { magnitude } from "../../linalg/exact/integers";
import type { InputColumn } from "../../linalg/qr";
import { exactColumns } from "./exact-cells";
import { ExactTableau } from "./exact-tableau";

/** What is left of a row counts only above one part in so many of those cells that may have been rounded. */
const PARTS = 10_000_000_000_000n;

/**
 * The `kept` columns, and each other one that exact elimination shows to be no combination of earlier ones. What is
 * left of it must exceed, in some row, what rounding of that row's cells and of the pivot rows' could leave.
 */
export function withIndependentColumns(columns: InputColumn[], kept: number[]): number[] {
  const exact = exactColumns(columns);
  const tableau = new ExactTableau(exact.map(({ cells }) => cells));
  const { rows, pivots, weights } = tableau;
  const found: number[] = [];

  const exceedsRounding = (k: number, left: bigint[]): boolean => {
    const sizes = weights[k].map(magnitude);
    // Even a short number may be a sum that lost its smaller part, unless its column is exact, as an indicator is.
    const isSure = (value: number): boolean => Boolean(columns[k].exact) && isShort(value);
    const doubts = rows.map((row, i) =>
      row.reduce((sum, cell, j) => (isSure(columns[j].values[i]) ? sum : sum + sizes[j] * magnitude(cell)), 0n),
    );
    const bounds = doubts.map((doubt) => doubt * tableau.divisor);
    for (const l of found.filter((j) => doubts[pivots[j]] > 0n)) {
      tableau.combination(weights[l]).forEach((entry, i) => (bounds[i] += magnitude(entry) * doubts[pivots[l]]));
    }
    return left.some((entry, i) => magnitude(entry) * tableau.divisor * PARTS > bounds[i]);
  };
  const largestRow = (left: bigint[]): number =>
    left.reduce((best, entry, i) => (magnitude(entry) > magnitude(left[best] ?? 0n) ? i : best), -1);

  for (const k of columns.keys()) {
    if (tableau.isSpent) return kept;
    const left = tableau.combination(weights[k]);
    if (!kept.includes(k) && !exceedsRounding(k, left)) continue;
    const row = largestRow(left);
    if (row < 0) return kept;
    tableau.pivot(row, k);
    found.push(k);
  }
  return found;
}
