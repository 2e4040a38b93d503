import { equilibrated, uniformlyScaled } from "../balancing";
import { matrixOf, scaleOf, transposed, type Matrix } from "../dense";
import { exactForm } from "../exact/decimals";
import { rawSingularValues } from "../ml-matrix";
import { exactMap } from "./exact-map";
import type { LinearMap } from "./linear-map";
import { RoundedMap } from "./rounded-map";
import { residueTest, roundingShare } from "./tolerance";

/** Rescaling magnifies rounding too, so a direction that only rescaling reveals has to stand well clear of it. */
const CLEAR_SHARE = 1e-10;
/** Singular values that a caller has at hand are used only if they are far from overflow and underflow. */
const SAFE_SIZE = 1e250;

function countAbove(share: number, values: Float64Array): number {
  return values.filter((value) => value > share * values[0]).length;
}

/** Zeroes the rows and columns that look like nothing but the rounding of the larger entries. */
function withoutResidueLines(a: Matrix): Matrix {
  const isResidue = residueTest(a);
  const [rows, columns] = [transposed(a).map(isResidue), a.map(isResidue)];
  return matrixOf(rows.length, columns.length, (i, j) => (rows[i] || columns[j] ? 0 : a[j][i]));
}

/**
 * Decides a matrix's rank. For a small matrix of short decimals it is exact. Otherwise it is the number of singular
 * values above rounding, or more if the shortfall was only a matter of the units of the rows and columns.
 */
export function analyse(a: Matrix, singularValues?: Float64Array): LinearMap {
  const exact = exactForm(a);
  if (exact) return exactMap(a, exact);
  const plain = uniformlyScaled(a, scaleOf(a));
  const isUsable = singularValues && singularValues[0] > 1 / SAFE_SIZE && singularValues[0] < SAFE_SIZE;
  const rank = countAbove(roundingShare(a), isUsable ? singularValues : rawSingularValues(plain.matrix));
  if (rank === Math.min(a.length, a[0].length)) return new RoundedMap(a, plain, rank, false);

  const cleared = withoutResidueLines(a);
  const even = equilibrated(cleared);
  const evenRank = countAbove(CLEAR_SHARE, rawSingularValues(even.matrix));
  if (evenRank > rank) {
    const map = new RoundedMap(cleared, even, evenRank, true);
    if (map.isResolvable && map.transposed().isResolvable) return map;
  }
  return new RoundedMap(cleared, uniformlyScaled(cleared, scaleOf(a)), rank, false);
}
