import type { Matrix } from "../dense";

/** A matrix with its rank decided. Every answer here follows from that one decision, so none contradicts another. */
export interface LinearMap {
  rank: number;
  /** Whether the small singular values are known to more digits than an SVD of the matrix as it stands can give. */
  seesPastRounding: boolean;
  /** The transpose, under the same decision. */
  transposed(): LinearMap;
  /** The first `rank` independent columns. */
  pivots(): number[];
  /** Each column's coordinates in those: the reduced row echelon form without its rows of zeros. */
  reduced(): Matrix;
  /** What Gram-Schmidt makes of the pivot columns. */
  orthonormalColumns(): Matrix;
  /** The columns of b, projected on the column space. */
  project(b: Matrix): Matrix;
  /** For each column of b, a solution of Ax = b, or undefined where there is none. */
  solve(b: Matrix): (Float64Array | undefined)[];
  pseudoinverse(): Matrix;
}
