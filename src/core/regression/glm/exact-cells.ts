import { isShort, powerOfTen } from "../../linalg/exact/decimals";
import { magnitude } from "../../linalg/exact/integers";
import { CELL_ROUNDING, type InputColumn } from "../../linalg/qr";

/** Excel keeps this many digits of a typed or pasted number. */
const CELL_DIGITS = 15;
/** A computed number this close, relatively, to a decimal of so few digits stands for that decimal. */
const [NEARLY, FEW_DIGITS] = [1e-14, 12];
const ROUNDINGS_IN_ONE = BigInt(Math.round(1 / CELL_ROUNDING));

/** digits × 10^exponent. */
interface Decimal {
  digits: bigint;
  exponent: number;
}

/** A column as whole numbers over one denominator. */
export interface ExactColumn {
  cells: bigint[];
  /** How far rounding may have moved each cell from the number that was meant; 0 for a typed one. */
  doubts: bigint[];
  denominator: bigint;
}

const digitCount = (value: number): number => Math.abs(value).toExponential().split("e")[0].replace(".", "").length;

/** The shortest decimal that names a double. */
function shortestDecimal(value: number): Decimal {
  if (Number.isSafeInteger(value)) return { digits: BigInt(value), exponent: 0 };
  const [mantissa, power] = value.toExponential().split("e");
  const [whole, fraction = ""] = mantissa.split(".");
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** The sum of two doubles to the last bit, by 2⁻ᵏ = 5ᵏ × 10⁻ᵏ. */
function binarySum(value: number, tail: number): Decimal {
  const [high, low] = [value, tail].map((part) => {
    let places = 0;
    for (; !Number.isInteger(part); places++) part *= 2;
    return { digits: BigInt(part) * (powerOfTen(places) >> BigInt(places)), exponent: -places };
  });
  const exponent = Math.min(high.exponent, low.exponent);
  return { digits: inUnitsOf(high, exponent) + inUnitsOf(low, exponent), exponent };
}

function inUnitsOf({ digits, exponent }: Decimal, lowest: number): bigint {
  return exponent === lowest ? digits : digits * powerOfTen(exponent - lowest);
}

/** The short decimal that a number all but equals, if there is one: 0.3 for 0.1 + 0.2. */
function tidied(value: number): number | undefined {
  const near = Number(value.toPrecision(FEW_DIGITS));
  return Math.abs(near - value) <= NEARLY * Math.abs(value) ? near : undefined;
}

/** Whether a column is one of several powers of a variable, which rounding moves together. */
const isPower = ({ exact, tail }: InputColumn): boolean => Boolean(exact && tail?.some(Boolean));

function readColumn({ values, tail, exact }: InputColumn, besidePowers: boolean): ExactColumn {
  const isWhole = (i: number): boolean => Number.isInteger(values[i]) && Number.isInteger(tail?.[i] ?? 0);
  const read = (value: number, i: number): Decimal => {
    const rest = tail?.[i] ?? 0;
    if (exact && besidePowers) return binarySum(value, rest);
    const isComputed = !isWhole(i) && (rest !== 0 || digitCount(value) > CELL_DIGITS);
    const near = isComputed ? tidied(value) : undefined;
    return near === undefined && rest !== 0 ? binarySum(value, rest) : shortestDecimal(near ?? value);
  };
  // Thirds or logarithms fill a cell's digits, and their column's other long cells are then rounded too.
  const isRounded = values.some((value, i) => !isWhole(i) && digitCount(value) >= CELL_DIGITS && !tidied(value));
  const doubtful = Array.from(
    values,
    (value, i) => !isWhole(i) && (besidePowers ? !exact : isRounded && !isShort(value)),
  );
  const decimals = Array.from(values, read);
  // A doubt needs digits below its cell's last.
  const lowest = decimals.reduce((least, { digits, exponent }, i) => {
    const further = doubtful[i] ? Math.max(0, CELL_DIGITS + 2 - String(magnitude(digits)).length) : 0;
    return Math.min(least, exponent - further);
  }, 0);
  const cells = decimals.map((decimal) => inUnitsOf(decimal, lowest));
  const doubts = cells.map((cell, i) => (doubtful[i] ? magnitude(cell) / ROUNDINGS_IN_ONE : 0n));
  return { cells, doubts, denominator: powerOfTen(-lowest) };
}

/**
 * Reads model columns as the decimals that were typed, and 0.1 + 0.2 as 0.3. Powers were formed from their variable's
 * binary value, so they and it are read in binary, and the other columns bear the doubt of that.
 */
export function exactColumns(columns: InputColumn[]): ExactColumn[] {
  const besidePowers = columns.some(isPower);
  return columns.map((column) => readColumn(column, besidePowers));
}
