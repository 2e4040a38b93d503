// The singular vectors of a bidiagonal matrix B from its singular values, in time proportional to their length.
// With the entries of v and u taken in turn, Bv = σu and Bᵀu = σv become Tz = σz, where T is tridiagonal with a
// diagonal of 0. Twisted factorisations of T − σI give z (Fernando, 1997; Parlett and Dhillon, 1997).
import { addMultiple, divideInPlace, dot, norm } from "../../numeric/vector";
import { zeros, type Matrix } from "../dense";
import type { Band } from "../iteration";

/** Values this far apart, as a share of the largest, need only one correction to have all their own digits. */
const SMALLEST_GAP = 1e-6;
/** Vectors lose orthogonality as rounding over their values' relative gap. Within this gap it is restored. */
const NEIGHBOURLY = 0.05;
/** Stands in for a pivot of 0, and is far below the rounding of any value that is well separated. */
const TINY_PIVOT = 1e-60;

/** Whether descending values lie far enough from each other, and from 0, for `twistedVectors`. */
export function areSeparated(values: Float64Array): boolean {
  return values.every((value, k) => value - (values[k + 1] ?? 0) > SMALLEST_GAP * values[0]);
}

/** T's entries beside the diagonal, with room for the multipliers of elimination from each end and for a vector. */
interface Twist {
  links: Float64Array;
  down: Float64Array;
  up: Float64Array;
  z: Float64Array;
}

/**
 * Eliminates T − σI from both ends, and solves for z outwards from the row where they meet with the least pivot.
 * Gives the Rayleigh quotient of z, which is a better σ.
 */
function solveTwisted({ links, down, up, z }: Twist, value: number): number {
  const last = z.length - 1;
  let fromTop = 0;
  let fromBottom = 0;
  for (let i = 0, j = last; i <= last; i++, j--) {
    down[i] = fromTop = links[i + 1] / (value - links[i] * fromTop || TINY_PIVOT);
    up[j] = fromBottom = links[j] / (value - links[j + 1] * fromBottom || TINY_PIVOT);
  }
  let row = 0;
  let least = Infinity;
  for (let i = 0; i <= last; i++) {
    const pivot = value - (i > 0 ? links[i] * down[i - 1] : 0) - (i < last ? links[i + 1] * up[i + 1] : 0);
    if (Math.abs(pivot) < Math.abs(least)) {
      row = i;
      least = pivot;
    }
  }
  z[row] = 1;
  for (let i = row - 1, entry = 1; i >= 0; i--) z[i] = entry *= down[i];
  for (let i = row + 1, entry = 1; i <= last; i++) z[i] = entry *= up[i];
  return value - least / dot(z, z);
}

/** Deals the entries of z out to v and u in turn. */
function deal(z: Float64Array, v: Float64Array, u: Float64Array): void {
  for (let i = 0; i < v.length; i++) {
    v[i] = z[2 * i];
    u[i] = z[2 * i + 1];
  }
}

/** Makes vector k perpendicular to those from `first` up to it, and of length 1. */
function orthonormalise(vectors: Matrix, first: number, k: number): void {
  for (let j = first; j < k; j++) addMultiple(vectors[k], -dot(vectors[j], vectors[k]), vectors[j]);
  divideInPlace(vectors[k], norm(vectors[k]));
}

/** The singular vectors of a working copy's band, for descending values that `areSeparated`. */
export function twistedVectors({ diagonal, couplings }: Band, values: Float64Array): { u: Matrix; v: Matrix } {
  const size = diagonal.length;
  // Link i joins entries i − 1 and i of z. The first and the last are 0.
  const links = new Float64Array(2 * size + 1);
  diagonal.forEach((entry, i) => (links[2 * i + 1] = entry));
  couplings.forEach((entry, i) => (links[2 * i + 2] = entry));
  const [down, up, z] = zeros(2 * size, 3);
  const twist = { links, down, up, z };
  const [u, v] = [zeros(size, size), zeros(size, size)];
  for (let k = 0, first = 0; k < size; k++) {
    solveTwisted(twist, solveTwisted(twist, values[k]));
    deal(z, v[k], u[k]);
    while (values[first] > values[k] * (1 + NEIGHBOURLY)) first++;
    orthonormalise(u, first, k);
    orthonormalise(v, first, k);
  }
  return { u, v };
}
