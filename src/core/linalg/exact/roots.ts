// The roots of a polynomial with whole coefficients, in fixed point with as many bits as it takes to tell them apart.
import { bitLength, magnitude } from "./integers";
import type { Polynomial } from "./polynomial";

/** A complex number with whole parts. */
type Point = [re: bigint, im: bigint];

/** Bits below the smallest root, and the step by which more are added. */
const GUARD_BITS = 128;
/** A correction below this many units leaves a root right to the unit, and a part below it is 0. */
const SETTLED = 1n << 16n;
/** Roots closer than this many units are not yet told apart. */
const SEPARATED = 1n << 80n;
const MOST_SWEEPS = 600;

/** Each root is (re + im i) / 2^bits. */
export interface Roots {
  points: Point[];
  bits: bigint;
}

const plus = ([a, b]: Point, [c, d]: Point): Point => [a + c, b + d];
const minus = ([a, b]: Point, [c, d]: Point): Point => [a - c, b - d];
const times = ([a, b]: Point, [c, d]: Point): Point => [a * c - b * d, a * d + b * c];
const isWithin = (point: Point, units: bigint): boolean => point.every((part) => magnitude(part) < units);

/** A fixed-point number, or 0 if it is within the error that `findRoots` leaves. */
export function unlessUnsettled(units: bigint): bigint {
  return magnitude(units) < SETTLED ? 0n : units;
}

/** The base-2 logarithm of each root's size, roughly, from the upper hull of the coefficients' sizes (Bini, 1996). */
function rootExponents(polynomial: Polynomial): number[] {
  const sizes = polynomial.map((coefficient) => (coefficient === 0n ? -Infinity : bitLength(coefficient)));
  const exponents: number[] = [];
  while (exponents.length < sizes.length - 1) {
    const from = exponents.length;
    const slopes = sizes.slice(from + 1).map((size, k) => (size - sizes[from]) / (k + 1));
    const steepest = Math.max(...slopes);
    for (let k = slopes.lastIndexOf(steepest); k >= 0; k--) exponents.push(Math.round(steepest));
  }
  return exponents;
}

/** Points at the given sizes, each turned from the last by an angle that never repeats or mirrors. */
function spiral(exponents: number[]): Point[] {
  let [x, y] = [0x10000, 0];
  return exponents.map((exponent) => {
    [x, y] = [-0.6 * x - 0.8 * y, 0.8 * x - 0.6 * y];
    return [x, y].map((part) => BigInt(Math.round(part)) << BigInt(exponent - 16)) as Point;
  });
}

/** Aberth's (1973) correction of one root: Newton's step on the polynomial divided by its other roots' factors. */
function correction(scaled: Polynomial, points: Point[], index: number): Point {
  const z = points[index];
  let [value, slope, others, othersSlope]: Point[] = [0n, 0n, 1n, 0n].map((re) => [re, 0n]);
  for (const coefficient of scaled) {
    [value, slope] = [plus(times(value, z), [coefficient, 0n]), plus(times(slope, z), value)];
  }
  points.forEach((point, k) => {
    if (k === index) return;
    const gap = minus(z, point);
    [others, othersSlope] = [times(others, gap), plus(times(othersSlope, gap), others)];
  });
  const [re, im] = minus(times(slope, others), times(value, othersSlope));
  const size = re * re + im * im;
  if (size === 0n) return [SETTLED, 2n * SETTLED];
  return times(times(value, others), [re, -im]).map((part) => part / size) as Point;
}

/**
 * The roots of a monic polynomial with simple roots, by Aberth's (1973) simultaneous iteration. Undefined in the rare
 * case that they do not settle in time. Without `keepUnits`, a root is right to its own size but not to the unit.
 */
export function findRoots(polynomial: Polynomial, { keepUnits = true } = {}): Roots | undefined {
  if (polynomial.length === 2)
    return { points: [[-polynomial[1] << BigInt(GUARD_BITS), 0n]], bits: BigInt(GUARD_BITS) };
  if (polynomial[polynomial.length - 1] === 0n) {
    const others = findRoots(polynomial.slice(0, -1), { keepUnits });
    return others && { ...others, points: [...others.points, [0n, 0n]] };
  }
  const exponents = rootExponents(polynomial);
  // A large root may differ from a whole number by as little as its reciprocal.
  let bits = GUARD_BITS + Math.max(...exponents.map((exponent) => (keepUnits ? Math.abs(exponent) : -exponent)));
  let points = spiral(exponents.map((exponent) => exponent + bits));
  let moving = [...points.keys()];
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const scaled = polynomial.map((coefficient, k) => coefficient << BigInt(bits * k));
    moving = moving.filter((index) => {
      const step = correction(scaled, points, index);
      points[index] = minus(points[index], step);
      return !isWithin(step, SETTLED);
    });
    if (moving.length > 0) continue;
    if (points.every((a, k) => points.slice(0, k).every((b) => !isWithin(minus(a, b), SEPARATED)))) {
      return { points: points.map((point) => point.map(unlessUnsettled) as Point), bits: BigInt(bits) };
    }
    bits += GUARD_BITS;
    const nudges = spiral(points.map(() => GUARD_BITS));
    points = points.map((point, k) => plus(times(point, [1n << BigInt(GUARD_BITS), 0n]), nudges[k]));
    moving = [...points.keys()];
  }
  return undefined;
}
