// What can be asked about a matrix's spaces, in plain records that a worker can send back.
import { identity, indices, scattered, type Matrix } from "../dense";
import { analyse } from "./rank";

export interface Solutions {
  rank: number;
  /** One for each column of b; undefined where there is none. */
  solutions: (Float64Array | undefined)[];
}

export function rankOf(a: Matrix): number {
  return analyse(a).rank;
}

export function reducedEchelonForm(a: Matrix): Matrix {
  const map = analyse(a);
  return map.reduced().map((column) => scattered(column, indices(map.rank), a[0].length));
}

/** Without b, the projection matrix. */
export function projectionOf({ a, b }: { a: Matrix; b?: Matrix }): Matrix {
  return analyse(a).project(b ?? identity(a[0].length));
}

export function solutionsOf({ a, b }: { a: Matrix; b: Matrix }): Solutions {
  const map = analyse(a);
  // A small column may carry the rounding of the large ones, and is in the span all the same.
  const asOwnColumn = (target: Float64Array): Float64Array | undefined => {
    const same = a.findIndex((column) => column.every((value, i) => value === target[i]));
    return same < 0 ? undefined : scattered([1], [same], a.length);
  };
  return { rank: map.rank, solutions: map.solve(b).map((solution, k) => solution ?? asOwnColumn(b[k])) };
}

export function pseudoinverseOf(a: Matrix): Matrix {
  return analyse(a).pseudoinverse();
}

/** The inverse is there only at full rank. */
export function inverseOf(a: Matrix): { rank: number; inverse?: Matrix } {
  const map = analyse(a);
  return { rank: map.rank, inverse: map.rank === a.length ? map.pseudoinverse() : undefined };
}
