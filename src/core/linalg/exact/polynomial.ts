import { integerCrossProduct, integerProduct, plusDiagonal, type IntegerMatrix } from "./integer-matrix";
import { integerDot } from "./integers";

/** Whole coefficients, highest power first. The zero polynomial has none. */
export type Polynomial = bigint[];

/** The highest power; −1 for the zero polynomial. */
export function degreeOf(polynomial: Polynomial): number {
  return polynomial.length - 1;
}

/** det(xI − A), by Berkowitz's (1984) recurrence, which adds a row and a column at a time. */
export function characteristicPolynomial(a: IntegerMatrix): Polynomial {
  return a.reduce<Polynomial>(
    (inner, column, k) => {
      const corner = a.slice(0, k).map((earlier) => earlier.slice(0, k));
      const above = column.slice(0, k);
      // 1, −d, and −rMʲc for the new diagonal entry d, row r and column c, and the corner M before them.
      const series = [1n, -column[k]];
      for (let row = a.slice(0, k).map((earlier) => earlier[k]); series.length < k + 2;) {
        series.push(-integerDot(row, above));
        row = integerCrossProduct(corner, [row])[0];
      }
      return series.map((_, place) => integerDot(inner.slice(0, place + 1), series.slice(0, place + 1).reverse()));
    },
    [1n],
  );
}

/** The value of a monic polynomial at a matrix, by Horner's rule. */
export function atMatrix([, second, ...rest]: Polynomial, a: IntegerMatrix): IntegerMatrix {
  return rest.reduce((sum, coefficient) => plusDiagonal(integerProduct(a, sum), coefficient), plusDiagonal(a, second));
}

/** 1, base, base², … */
export function geometricSeries(base: bigint, count: number): bigint[] {
  const powers = [1n];
  while (powers.length < count) powers.push(powers[powers.length - 1] * base);
  return powers;
}

function integerPower(base: bigint, exponent: number): bigint {
  return geometricSeries(base, exponent + 1)[exponent];
}

/** Long division of lead^k × a by b, where lead is b's first coefficient and k the number of steps. */
function divide(a: Polynomial, b: Polynomial): { leads: Polynomial; remainder: Polynomial } {
  const leads: Polynomial = [];
  let rest = a;
  while (rest.length >= b.length) {
    const [lead, ...tail] = rest;
    leads.push(lead);
    rest = tail.map((coefficient, k) => coefficient * b[0] - lead * (b[k + 1] ?? 0n));
  }
  const first = rest.findIndex((coefficient) => coefficient !== 0n);
  return { leads, remainder: first < 0 ? [] : rest.slice(first) };
}

/** a / b, for a monic factor b of a. */
function quotient(a: Polynomial, b: Polynomial): Polynomial {
  return divide(a, b).leads;
}

/** The monic common factor of a monic polynomial and one of no higher degree, by Collins's subresultants. */
function commonFactor(monic: Polynomial, other: Polynomial): Polynomial {
  let [a, b, g, h] = [monic, other, 1n, 1n];
  while (b.length > 0) {
    const drop = a.length - b.length;
    const divisor = g * integerPower(h, drop);
    [a, b] = [b, divide(a, b).remainder.map((coefficient) => coefficient / divisor)];
    g = a[0];
    h = (integerPower(g, drop) * h) / integerPower(h, drop);
  }
  return a.map((coefficient) => coefficient / a[0]);
}

export interface Factor {
  /** Monic, with simple roots. */
  polynomial: Polynomial;
  multiplicity: number;
}

/** Groups the roots of a monic polynomial by their multiplicity (Musser's square-free factorisation). */
export function squareFreeFactors(monic: Polynomial): Factor[] {
  const derivative = monic.slice(0, -1).map((coefficient, k) => coefficient * BigInt(degreeOf(monic) - k));
  let repeats = commonFactor(monic, derivative);
  let distinct = quotient(monic, repeats);
  const factors: Factor[] = [];
  for (let multiplicity = 1; degreeOf(distinct) > 0; multiplicity++) {
    const recurring =
      repeats.length > distinct.length ? commonFactor(repeats, distinct) : commonFactor(distinct, repeats);
    const polynomial = quotient(distinct, recurring);
    if (degreeOf(polynomial) > 0) factors.push({ polynomial, multiplicity });
    [distinct, repeats] = [recurring, quotient(repeats, recurring)];
  }
  return factors;
}
