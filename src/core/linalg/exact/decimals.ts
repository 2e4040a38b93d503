import type { Matrix } from "../dense";
import type { IntegerMatrix } from "./integer-matrix";

/** The most digits of a number that counts as typed. A computed one almost always needs more. */
const SHORT_DIGITS = 12;
const LARGEST_WHOLE_NUMBER = 1e15;

// These bound the work of exact arithmetic, whose numbers grow to the side times the digits of an entry.
const MOST_SIDE = 20;
const MOST_CELLS = 2500;
const MOST_DIGITS = 1300;

/** A matrix of fractions over one power of ten. */
export interface DecimalMatrix {
  integers: IntegerMatrix;
  denominator: bigint;
}

/** The shortest decimal that names a double: digits × 10^exponent. */
function decimalOf(value: number): { digits: string; exponent: number } {
  const [mantissa, power] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: whole + fraction, exponent: Number(power) - fraction.length };
}

/** Whether a number looks typed, and so stands for its decimal digits exactly. */
export function isShort(value: number): boolean {
  if (Number.isInteger(value) && Math.abs(value) < LARGEST_WHOLE_NUMBER) return true;
  return decimalOf(Math.abs(value)).digits.length <= SHORT_DIGITS;
}

/** The powers of ten of the lowest digit in any entry, and of the place above the highest. */
function digitRange(a: Matrix): { lowest: number; highest: number } {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const value of a.flatMap((column) => [...column.filter(Boolean)])) {
    const { digits, exponent } = decimalOf(Math.abs(value));
    lowest = Math.min(lowest, exponent);
    highest = Math.max(highest, exponent + digits.length);
  }
  return lowest < highest ? { lowest, highest } : { lowest: 0, highest: 1 };
}

/** How many digits exact arithmetic on this matrix runs to, with all its entries' digits; undefined if it is not small. */
export function digitsInFull(a: Matrix): number | undefined {
  const side = Math.min(a.length, a[0].length);
  if (side > MOST_SIDE || a.length * a[0].length > MOST_CELLS) return undefined;
  const { lowest, highest } = digitRange(a);
  const digits = side * (Math.max(highest, 0) - Math.min(lowest, 0));
  return digits <= MOST_DIGITS ? digits : undefined;
}

/** The same for a matrix that counts as typed; undefined unless its entries are short. */
export function exactDigits(a: Matrix): number | undefined {
  return a.every((column) => column.every(isShort)) ? digitsInFull(a) : undefined;
}

/** 10^exponent, for an exponent of 0 or more. */
export function powerOfTen(exponent: number): bigint {
  return BigInt("1".padEnd(exponent + 1, "0"));
}

/** The matrix as fractions, with each entry taken as its shortest decimal. */
export function asDecimals(a: Matrix): DecimalMatrix {
  const places = Math.max(0, -digitRange(a).lowest);
  const integerOf = (value: number): bigint => {
    const { digits, exponent } = decimalOf(value);
    return BigInt(digits) * powerOfTen(exponent + places);
  };
  return { integers: a.map((column) => Array.from(column, integerOf)), denominator: powerOfTen(places) };
}

/** The matrix as fractions, if it is small and all its entries are short. */
export function exactForm(a: Matrix): DecimalMatrix | undefined {
  return exactDigits(a) === undefined ? undefined : asDecimals(a);
}
