// In A − λI the diagonal carries the rounding of λ, which is far more than its own where λ was large and cancelled.
// The subtraction leaves a trace: every diagonal entry is a multiple of λ's last bit, and so ends in zero bits.
import { exponentOf, timesPowerOfTwo } from "../../numeric/binary";
import { balanced, type Rescaled } from "../balancing";
import { dividedMatrix, indices, scaleOf, type Matrix } from "../dense";
import { isShort } from "../exact/decimals";
import { beginSvd } from "../svd/golub-kahan";

/** The error of λ in units of its last bit: as computed, and at most when it is kept to 15 digits. */
const COMPUTED_ERROR = 4;
const SAVED_ERROR = 45;
/** Multiples of a bit above this are taken as exact, as the sixteenths in a covariance of whole numbers are. */
const COARSEST_BIT = -12;
/** In an exact matrix, some other entry ends less than this many bits after the diagonal does, or before it. */
const FINER_END = 4;
const COARSER_END = 12;
/** A number that rounding has filled has more bits than this, all but once in 500 times. */
const FULL_BITS = 44;
/** A corner of this side shows how a large matrix's entries end. */
const CORNER = 16;
const FRACTION_BITS = 52;

/** The binary digits of a number other than 0, from its first 1 to its last. */
function bitsOf(value: number): string {
  return timesPowerOfTwo(Math.abs(value), -exponentOf(value)).toString(2).replace(".", "");
}

/** The exponent of a number's last 1. */
function lastBitOf(value: number): number {
  return value === 0 ? Infinity : exponentOf(value) - bitsOf(value).length + 1;
}

/** Whether a number's bits are mixed, unlike those of 1 + 2⁻⁴⁰ or 1 − 1e-13, which were chosen. */
function looksComputed(value: number): boolean {
  const bits = bitsOf(value);
  return ["0", "1"].every((bit) => !bits.includes(bit.repeat(Math.ceil(bits.length / 2))));
}

/** The exponent of the last bit that a number of this size can hold. */
const ulpOf = (value: number): number => exponentOf(value) - FRACTION_BITS;

/**
 * Whether the zero bits on the diagonal are those of exact arithmetic in binary fractions, as in XᵀX of data in eighths.
 * Then the other entries end about as early.
 */
function isExactInBinary(a: Matrix, lastBit: number): boolean {
  const others = a
    .slice(0, CORNER)
    .flatMap((column, j) => [...column.slice(0, CORNER).filter((entry, i) => i !== j && entry !== 0)]);
  const unfilled = others.filter((entry) => bitsOf(entry).length <= FULL_BITS);
  const endsAlike = (entry: number): boolean =>
    lastBitOf(entry) > lastBit - FINER_END && lastBitOf(entry) < lastBit + COARSER_END;
  return unfilled.length > others.length / 2 && unfilled.some(endsAlike);
}

/** What subtracting λ has left on the diagonal. */
interface Trace {
  /** The exponent of λ's last bit. */
  lastBit: number;
  /** The error of an entry, in units of that bit. */
  units: number;
  /** The places on the diagonal that have that error. */
  uncertain: number[];
}

/** The trace of a λ that cancelled all along the diagonal, and left zero bits. */
function zeroBits(a: Matrix): Trace | undefined {
  const diagonal = [...new Set(a.map((column, j) => column[j]))];
  const long = diagonal.filter((entry) => !isShort(entry));
  const lastBit = Math.min(...diagonal.map(lastBitOf));
  const lostBits = long.reduce((sum, entry) => sum + Math.max(0, lastBit - ulpOf(entry)), 0);
  if (lostBits === 0 || lastBit > COARSEST_BIT || !long.some(looksComputed)) return undefined;
  if (isExactInBinary(a, lastBit)) return undefined;
  const uncertain = indices(a.length).filter((i) => !isShort(a[i][i]));
  return { lastBit, units: SAVED_ERROR, uncertain };
}

/**
 * The trace of a λ that dwarfs all entries but one, as the largest variance in mixed units does. That entry cancels to a
 * multiple of λ's last bit, or to 0, and the others are all about −λ.
 */
function dwarfingShift(a: Matrix): Trace | undefined {
  const diagonal = a.map((column, j) => column[j]);
  const shift = -Math.min(...diagonal);
  if (!(shift > 0)) return undefined;
  const lastBit = ulpOf(shift);
  const uncertain = indices(a.length).filter((i) => diagonal[i] > -shift / 2);
  if (uncertain.length !== 1) return undefined;
  return lastBitOf(diagonal[uncertain[0]]) >= lastBit ? { lastBit, units: COMPUTED_ERROR, uncertain } : undefined;
}

/** Balances the matrix, and shrinks each line whose diagonal entry is far above λ, so that it drowns no other. */
function inUnitsOfShift(a: Matrix, { lastBit }: Trace): Rescaled {
  const { matrix, rows, columns } = balanced(a);
  const shrink = a.map((column, j) => -Math.floor(Math.max(0, ulpOf(column[j]) - lastBit) / 2));
  return {
    matrix: matrix.map((column, j) => column.map((entry, i) => timesPowerOfTwo(entry, shrink[i] + shrink[j]))),
    rows: rows.map((exponent, i) => exponent + shrink[i]),
    columns: columns.map((exponent, j) => exponent + shrink[j]),
  };
}

export interface Cancellation {
  rank: number;
  /** The matrix on which that rank was decided, and its error as a share of its size. */
  scaled: Rescaled;
  share: number;
}

/**
 * The rank within the error of a trace. To first order, errors of δ on the diagonal move a singular value by at most
 * δ Σ|uᵢvᵢ|. So a value that is small for another reason, as in a triangular matrix or in mixed units, still counts.
 */
function rankWithin(a: Matrix, trace: Trace | undefined, floor: number): Cancellation | undefined {
  if (!trace) return undefined;
  const error = timesPowerOfTwo(trace.units, trace.lastBit);
  // No singular value moves by more than the largest error (Weyl), so most matrices need no second SVD.
  const coarsest = Math.max(trace.lastBit, ...a.map((column, j) => ulpOf(column[j])));
  if (floor > timesPowerOfTwo(2 * trace.units, coarsest)) return undefined;
  const { matrix, rows, columns } = inUnitsOfShift(a, trace);
  const { values, withVectors } = beginSvd(matrix);
  const resolution = Number.EPSILON * values[0];
  if (error < Math.max(resolution, values[a.length - 1])) return undefined;

  const { u, v } = withVectors();
  const { uncertain } = trace;
  const reach = (k: number): number => error * uncertain.reduce((sum, i) => sum + Math.abs(u[k][i] * v[k][i]), 0);
  const rank = values.findIndex((value, k) => Math.max(value, resolution) <= reach(k));
  if (rank <= 0) return undefined;
  const scale = scaleOf(matrix);
  const scaled = { matrix: dividedMatrix(matrix, scale), rows, columns: columns.map((e) => e - exponentOf(scale)) };
  return { rank, scaled, share: error / values[0] };
}

/**
 * The rank of a matrix that is singular within the error that cancellation left on its diagonal; otherwise undefined.
 * `floor` is a lower bound on its singular values.
 */
export function rankAfterCancellation(a: Matrix, floor: number): Cancellation | undefined {
  if (a.length !== a[0].length) return undefined;
  return rankWithin(a, zeroBits(a), floor) ?? rankWithin(a, dwarfingShift(a), floor);
}
