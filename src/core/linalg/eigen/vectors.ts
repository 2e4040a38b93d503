// Eigenvectors, real and complex. A complex vector is twice as long as its matrix is wide.
import { applied, largestSize, matrixOf, termSizes, transposed, unit, type Matrix } from "../dense";
import { complement, deductShares, firstLargest, orthogonalTo, signed } from "../orthonormal";
import { projectOut } from "../qr";
import { cleanDot, holdsInEveryRow, unlessResidue, VECTOR_RESIDUE, withoutResidue } from "../residue";
import { SMALL_SIDE, isGraded } from "../svd/choice";
import { roundedTerms } from "../svd/elimination";
import { beginSvd, type PendingSvd } from "../svd/golub-kahan";
import { jacobiSvd } from "../svd/jacobi";
import { norm } from "../../numeric/vector";
import { modulus, type Complex } from "./complex";

/** Unit vectors that leave less than this beside each other may be one eigenvector, split by rounding. */
const INDEPENDENT = 0.01;
/** A vector whose Av − λv passes this share of the matrix's size is worked out again in another way. */
export const ACCEPTED_MISFIT = 1e-13;

function halves(vector: Float64Array): Float64Array[] {
  return [vector.subarray(0, vector.length / 2), vector.subarray(vector.length / 2)];
}

/** Where the entries at `places` are held in a vector of n entries for this eigenvalue. */
export function placesOfParts(places: number[], n: number, { im }: Complex): number[] {
  return im === 0 ? places : [...places, ...places.map((place) => place + n)];
}

/** The sizes of the n entries of a real or complex vector. */
export function moduli(vector: Float64Array, n: number): Float64Array {
  return vector.slice(0, n).map((re, i) => modulus({ re, im: vector[i + n] ?? 0 }));
}

/** A complex vector times a complex number. */
export function turned(vector: Float64Array, { re, im }: Complex): Float64Array {
  const half = vector.length / 2;
  return vector.map((value, i) => {
    const [own, other] = [re * value, i < half ? -im * vector[i + half] : im * vector[i - half]];
    return unlessResidue(own + other, Math.abs(own) + Math.abs(other));
  });
}

/** Real vectors that span the multiples of a vector: itself, and for a complex one also i times itself. */
function multiplesOf(vector: Float64Array, complex: boolean): Matrix {
  return complex ? [vector, turned(vector, { re: 0, im: 1 })] : [vector];
}

/** M − i × im × I as a real matrix that acts on complex vectors; M itself where im is 0. */
export function realForm(m: Matrix, im: number): Matrix {
  if (im === 0) return m;
  const n = m.length;
  return matrixOf(2 * n, 2 * n, (i, j) => {
    if (i < n === j < n) return m[j % n][i % n];
    return i % n === j % n ? (i < n ? im : -im) : 0;
  });
}

/** A − λI, as a real matrix. */
export function shifted(a: Matrix, { re, im }: Complex): Matrix {
  return realForm(
    matrixOf(a.length, a.length, (i, j) => (i === j ? a[j][i] - re : a[j][i])),
    im,
  );
}

/**
 * Orthonormal vectors with the span of the given ones, by Gram-Schmidt; undefined unless each leaves more than `least`
 * beside the others.
 */
export function independentSpan(vectors: Matrix, complex: boolean, least = INDEPENDENT): Matrix | undefined {
  const axes: Matrix = [];
  for (const vector of vectors) {
    const rest = unit(vector);
    projectOut(axes, rest);
    if (!(norm(rest) > least)) return undefined;
    axes.push(...multiplesOf(orthogonalTo(axes, rest), complex));
  }
  return axes;
}

/**
 * An orthonormal basis that depends on the span alone: each vector is the projection of the coordinate axis that is
 * nearest to what is left of the span.
 */
export function canonicalBasis(span: Matrix, complex: boolean): Matrix {
  const rows = transposed(span);
  const shares = Float64Array.from(rows, (row) => cleanDot(row, row));
  const [axes, basis]: Matrix[] = [[], []];
  while (axes.length < span.length) {
    const vector = orthogonalTo(axes, applied(span, rows[firstLargest(shares)]));
    basis.push(vector);
    for (const axis of multiplesOf(vector, complex)) {
      axes.push(axis);
      deductShares(shares, axis);
    }
  }
  return basis;
}

/** The vectors if they are clearly independent, else an orthonormal basis of their span; undefined if that falls short. */
export function heldApart(vectors: Matrix, complex: boolean): Matrix | undefined {
  if (vectors.length === 1 || independentSpan(vectors, complex)) return vectors;
  const span = independentSpan(vectors, complex, 0);
  return span && canonicalBasis(span, complex);
}

/** The SVD of A − λI in real form, with as many values as columns: by Jacobi's method where A is small and graded. */
export function svdOfShifted(m: Matrix): PendingSvd {
  if (m.length > 2 * SMALL_SIDE || !isGraded(m)) return beginSvd(m);
  const svd = jacobiSvd(roundedTerms(m));
  const values = Float64Array.from(m, (_, k) => svd.values[k] ?? 0);
  const completed = (basis: Matrix): Matrix => [...basis, ...complement(basis, m.length)];
  return { values, withVectors: () => ({ values, u: completed(svd.u), v: completed(svd.v) }) };
}

/** The singular values of a matrix in real form, one for each complex vector, and the vectors that it shrinks most. */
export function nullVectors(m: Matrix, complex: boolean): { values: number[]; take(count: number): Matrix } {
  const { values, v } = svdOfShifted(m).withVectors();
  const step = complex ? 2 : 1;
  return {
    values: [...values].filter((_, k) => k % step === 0),
    take: (count) => canonicalBasis(v.slice(-count * step), complex),
  };
}

/** Av and λv, as the real vectors that have to be equal. */
function sides(value: Complex, vector: Float64Array): [Float64Array, Float64Array][] {
  if (value.im === 0) return [[vector, vector.map((entry) => entry * value.re)]];
  const images = halves(turned(vector, value));
  return halves(vector).map((half, k) => [half, images[k]]);
}

/** Whether no entry of Av − λv passes `allowed`, for each of these unit vectors. */
export function fitWithin(allowed: number, a: Matrix, value: Complex, vectors: Matrix): boolean {
  return vectors
    .flatMap((vector) => sides(value, vector))
    .every(([x, b]) => applied(a, x).every((entry, i) => Math.abs(entry - b[i]) <= allowed));
}

/** Whether Av = λv holds in each row to that row's own precision. */
export function fitsInEveryRow(a: Matrix, value: Complex, vector: Float64Array, tolerance?: number): boolean {
  return sides(value, vector).every(([x, b]) => holdsInEveryRow(a, x, b, tolerance));
}

/** The least share by which each entry of A has to change for Av = λv to hold (Oettli and Prager, 1964). */
export function rowMisfit(a: Matrix, value: Complex, vector: Float64Array): number {
  const terms = termSizes(a, moduli(vector, a.length));
  const misses = sides(value, vector).map(([x, b]) =>
    applied(a, x).map((entry, i) => (entry === b[i] ? 0 : (entry - b[i]) / terms[i])),
  );
  return largestSize(...misses);
}

/** The eigenvector at length 1, with its first largest entry real and positive, and without residue. */
export function standardised(a: Matrix, value: Complex, vector: Float64Array): Float64Array {
  const holds = (candidate: Float64Array): boolean => fitsInEveryRow(a, value, candidate);
  const whole = unit(vector);
  if (value.im === 0) return signed(withoutResidue(whole, holds, VECTOR_RESIDUE));
  const [re, im] = halves(whole);
  const lead = firstLargest(moduli(whole, a.length));
  return signed(withoutResidue(unit(turned(whole, { re: re[lead], im: -im[lead] })), holds, VECTOR_RESIDUE));
}
