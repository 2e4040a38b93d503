// What can be asked about a matrix's spaces, in plain records that a worker can send back.
import { identity, indices, largestSize, scattered, type Matrix } from "../dense";
import { asDecimals, digitsInFull } from "../exact/decimals";
import { exactMap } from "./exact-map";
import { analyse } from "./rank";

export interface Solutions {
  rank: number;
  /** One for each column of b; undefined where there is none. */
  solutions: (Float64Array | undefined)[];
}

/** The number of independent columns, as `analyse` decides it. */
export function rankOf(a: Matrix): number {
  return analyse(a).rank;
}

/** The reduced row echelon form, which holds each column's coordinates in the first independent columns. */
export function reducedEchelonForm(a: Matrix): Matrix {
  const map = analyse(a);
  return map.reduced().map((column) => scattered(column, indices(map.rank), a[0].length));
}

/** The orthogonal projections of the columns of b on the column space of A; without b, the projection matrix. */
export function projectionOf({ a, b }: { a: Matrix; b?: Matrix }): Matrix {
  return analyse(a).project(b ?? identity(a[0].length));
}

/** The rank of A, and for each column of b a solution of Ax = b if there is one. */
export function solutionsOf({ a, b }: { a: Matrix; b: Matrix }): Solutions {
  const map = analyse(a);
  // A small column may carry the rounding of the large ones, and is in the span all the same.
  const asOwnColumn = (target: Float64Array): Float64Array | undefined => {
    const same = a.findIndex((column) => column.every((value, i) => value === target[i]));
    return same < 0 ? undefined : scattered([1], [same], a.length);
  };
  return { rank: map.rank, solutions: map.solve(b).map((solution, k) => solution ?? asOwnColumn(b[k])) };
}

/** Entries further apart than this can leave the small entries of a pseudoinverse to rounding. */
const UNEVEN = 1e-6;

/** Whether a matrix is uneven and not square, and small enough for exact arithmetic on all its digits. */
export function needsExactInverse(a: Matrix): boolean {
  const floor = UNEVEN * largestSize(...a);
  const isUneven = a.some((column) => column.some((entry) => entry !== 0 && Math.abs(entry) < floor));
  return a.length !== a[0].length && isUneven && digitsInFull(a) !== undefined;
}

/** The Moore-Penrose inverse of A, at the rank that `analyse` decides. */
export function pseudoinverseOf(a: Matrix): Matrix {
  const map = analyse(a);
  const isFullRank = map.rank === Math.min(a.length, a[0].length);
  return (isFullRank && needsExactInverse(a) ? exactMap(a, asDecimals(a)) : map).pseudoinverse();
}

/** The rank of a square matrix, and its inverse if the rank is full. */
export function inverseOf(a: Matrix): { rank: number; inverse?: Matrix } {
  const map = analyse(a);
  return { rank: map.rank, inverse: map.rank === a.length ? map.pseudoinverse() : undefined };
}
