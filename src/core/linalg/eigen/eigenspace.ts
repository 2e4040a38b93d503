import type { Matrix } from "../dense";
import type { Uncertain } from "./clusters";
import type { Complex } from "./complex";

/** A distinct eigenvalue. A conjugate pair is held once, by the member with im > 0. */
export interface Eigenvalue extends Complex {
  algebraic: number;
}

export interface Eigenspace extends Eigenvalue {
  /** As many as the geometric multiplicity. A complex vector is its real parts followed by its imaginary parts. */
  vectors: Matrix;
}

/** One eigenvalue as the iteration gave it, with its vector in complex form. */
export interface Computed extends Uncertain {
  place: number;
  vector: Float64Array;
  condition: number;
}

/** Computed values that stand for one eigenvalue. One that had to be worked out again has no members. */
export interface Group extends Eigenvalue, Uncertain {
  members: Computed[];
}

/** A group, with the indices of the blocks whose eigenvalue it is. */
export interface PlacedGroup extends Group {
  places: number[];
}

/** Compares eigenvalues for sorting: largest real part first, and then largest imaginary part. */
export function inOrder(a: Complex, b: Complex): number {
  return b.re - a.re || b.im - a.im;
}
