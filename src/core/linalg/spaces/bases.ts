import { scattered, transposed, type Matrix } from "../dense";
import { freeColumns } from "../exact/integer-matrix";
import { complement, signed } from "../orthonormal";
import type { LinearMap } from "./linear-map";
import { analyse } from "./rank";

export const SPACES = ["column", "row", "null", "left null"] as const;
export type Space = (typeof SPACES)[number];

/** A solution of Ax = 0 for each free variable, with that variable 1 and the other free ones 0. */
function specialSolutions(map: LinearMap): Matrix {
  const [pivots, reduced] = [map.pivots(), map.reduced()];
  return freeColumns(pivots, reduced.length).map((free) =>
    scattered([...reduced[free].map((weight) => -weight), 1], [...pivots, free], reduced.length),
  );
}

/** A basis of one of the four fundamental spaces. It has no columns where the space holds only the zero vector. */
export function basisOf({ a, space, orthonormal }: { a: Matrix; space: Space; orthonormal: boolean }): Matrix {
  const ofTranspose = space === "row" || space === "left null";
  const [matrix, map] = ofTranspose ? [transposed(a), analyse(a).transposed()] : [a, analyse(a)];
  if (space === "column" || space === "row") {
    return orthonormal ? map.orthonormalColumns() : map.pivots().map((j) => matrix[j]);
  }
  if (map.rank === matrix.length) return [];
  return orthonormal
    ? complement(map.transposed().orthonormalColumns(), matrix.length).map(signed)
    : specialSolutions(map);
}
