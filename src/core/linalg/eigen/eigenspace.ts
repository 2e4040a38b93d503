import type { Matrix } from "../dense";

export interface Complex {
  re: number;
  im: number;
}

/** A distinct eigenvalue. A conjugate pair is held once, by the member with im > 0. */
export interface Eigenvalue extends Complex {
  algebraic: number;
}

export interface Eigenspace extends Eigenvalue {
  /** As many as the geometric multiplicity. A complex vector is its real parts followed by its imaginary parts. */
  vectors: Matrix;
}

export function distance(a: Complex, b: Complex): number {
  const [x, y] = [Math.abs(a.re - b.re), Math.abs(a.im - b.im)];
  const [small, large] = [Math.min(x, y), Math.max(x, y)];
  return large && large * Math.sqrt(1 + (small / large) * (small / large));
}

export function modulus(value: Complex): number {
  return distance(value, { re: 0, im: 0 });
}

/** Largest real part first, and then largest imaginary part. */
export function inOrder(a: Complex, b: Complex): number {
  return b.re - a.re || b.im - a.im;
}
