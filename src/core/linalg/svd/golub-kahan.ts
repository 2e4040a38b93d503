// The fast SVD. Each value is right to about 1e-16 of the largest, so a small one has fewer digits of its own.
import { RotatedColumns } from "../../numeric/rotations";
import { divideInPlace } from "../../numeric/vector";
import { transposed, type Matrix } from "../dense";
import { productOf, reflected } from "../householder";
import { workingCopy, type Band } from "../iteration";
import { diagonaliseBidiagonal } from "./bidiagonal";
import { SMALL_SIDE } from "./choice";
import { bidiagonalise, type Reduction } from "./reduction";
import { sortedSvd, transposedSvd, type Svd } from "./svd";
import { areSeparated, twistedVectors } from "./twisted";

function copyOfBand({ diagonal, couplings }: Band): Band {
  return { diagonal: diagonal.slice(), couplings: couplings.slice() };
}

/** The SVD for any values, by running the QR iteration again and collecting its rotations. */
function svdByRotating({ band, left, right }: Reduction, settled: Float64Array): Svd {
  const u = new RotatedColumns(productOf(left, left[0].axis.length, left.length));
  const v = new RotatedColumns(productOf(right, left.length));
  const diagonal = diagonaliseBidiagonal(copyOfBand(band), { u, v, settled });
  const signed = v.finish().map((vector, k) => divideInPlace(vector, diagonal[k] < 0 ? -1 : 1));
  return sortedSvd({ values: diagonal.map(Math.abs), u: u.finish(), v: signed });
}

/** The SVD for values that are well separated, in half the arithmetic: the band's own vectors, reflected back. */
function svdByTwisting({ band, left, right }: Reduction, values: Float64Array): Svd {
  const { u, v } = twistedVectors(band, values);
  return { values, u: reflected(left, u), v: reflected(right, v) };
}

/** The singular values, and the rest of the work for a caller that goes on to want the vectors. */
export interface PendingSvd {
  values: Float64Array;
  withVectors(): Svd;
}

/** Starts the SVD by bidiagonalisation and the QR iteration (Golub and Kahan, 1965; Golub and Reinsch, 1970). */
export function beginSvd(a: Matrix): PendingSvd {
  const isTall = a[0].length > a.length;
  const { copy, scale } = workingCopy(isTall ? a : transposed(a));
  const reduction = bidiagonalise(copy);
  const settled = diagonaliseBidiagonal(copyOfBand(reduction.band));
  const sizes = settled.map(Math.abs).sort().reverse();
  const unscaled = (values: Float64Array): Float64Array => values.map((value) => value * scale);
  const withVectors = (): Svd => {
    const canTwist = sizes.length > SMALL_SIDE && areSeparated(sizes);
    const { values, u, v } = canTwist ? svdByTwisting(reduction, sizes) : svdByRotating(reduction, settled);
    const svd = { values: unscaled(values), u, v };
    return isTall ? svd : transposedSvd(svd);
  };
  return { values: unscaled(sizes), withVectors };
}

/** The thin SVD, with as many values as A's shorter side, each right to about 1e-16 of the largest. */
export function fastSvd(a: Matrix): Svd {
  return beginSvd(a).withVectors();
}

/** The values of `fastSvd` alone. */
export function fastSingularValues(a: Matrix): Float64Array {
  return beginSvd(a).values;
}
