// Operations, each worth about a nanosecond. The limit on entries keeps all of these under the limit on work.
import type { Matrix } from "../../core/linalg/dense";
import { exactDigits } from "../../core/linalg/exact/decimals";
import { findAsymmetry } from "../../core/linalg/triangular-factors";

const MOST_INLINE_SIDE = 20;
const LONG_WORK = 2e8;

/**
 * The cost of a rank decision and what follows from it, with `extraEntries` more to solve for or to fill. It allows
 * for the slowest case, Jacobi's method on a matrix in mixed units.
 */
export function factoringCost(a: Matrix, extraEntries = 0, digits = exactDigits(a)): { cost: number } {
  const side = Math.min(a.length, a[0].length);
  const each = digits === undefined ? 1000 + 30 * side : (side + 4) * (400 + (digits * digits) / 20);
  return { cost: (a.length * a[0].length + extraEntries) * each };
}

/** The cost of eigenvalues and vectors, apart from examining close ones, which core/linalg/eigen/budget.ts counts. */
export function eigenCost(a: Matrix): { cost: number } {
  const digits = exactDigits(a);
  // A matrix that is not symmetric may turn out to need its exact polynomial, which should not hold up the main thread.
  const rounded =
    500 + 50 * a.length + (a.length > MOST_INLINE_SIDE && findAsymmetry(a) ? LONG_WORK / (a.length * a.length) : 0);
  const each = digits === undefined ? rounded : 20_000 + 15_000 * a.length + 10 * digits * digits;
  return { cost: a.length * a.length * each };
}
