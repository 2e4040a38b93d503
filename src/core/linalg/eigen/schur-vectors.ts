// Eigenvectors from the real Schur form, by back substitution (Golub and Van Loan, Matrix Computations, §7.6).
import { addMultiple, divideInPlace, dot } from "../../numeric/vector";
import { applied, frobeniusNorm, matrixOf, scaleOf, type Matrix } from "../dense";
import { workingCopy } from "../iteration";
import { difference, modulus, product, quotient, type Complex } from "./complex";
import { schurForm, type SchurForm } from "./schur";

/** A vector is scaled back when an entry passes this, and no divisor is smaller than the next, so nothing overflows. */
const LARGEST_ENTRY = 1e10;
const SMALLEST_DIVISOR = 1e-280;

/** An eigenvalue and its vector: the real parts, followed by the imaginary parts. */
export interface Eigenpair extends Complex {
  vector: Float64Array;
}

/** A repeated eigenvalue gives a divisor of 0, which is moved by the rounding of the matrix. */
function safeQuotient(a: Complex, b: Complex): Complex {
  return quotient(a, modulus(b) < SMALLEST_DIVISOR ? { re: Number.EPSILON, im: 0 } : b);
}

/** Solves two equations, given by rows, by elimination with complete pivoting. */
function solveTwo(m: Complex[][], b: Complex[]): Complex[] {
  const sizes = [m[0][0], m[0][1], m[1][0], m[1][1]].map(modulus);
  const place = sizes.indexOf(Math.max(...sizes));
  const [i, j] = [place >> 1, place & 1];
  const multiple = quotient(m[1 - i][j], m[i][j]);
  const other = safeQuotient(
    difference(b[1 - i], product(multiple, b[i])),
    difference(m[1 - i][1 - j], product(multiple, m[i][1 - j])),
  );
  const own = safeQuotient(difference(b[i], product(m[i][1 - j], other)), m[i][j]);
  return j === 0 ? [own, other] : [other, own];
}

/** The solution of (H − λI)x = 0 for the eigenvalue at `place`, with im ≥ 0, as its real and imaginary parts. */
function backSubstitute({ h, values }: Omit<SchurForm, "z">, place: number): Matrix {
  const value = values[place];
  const entry = (i: number, j: number): Complex =>
    i === j ? { re: h[j][i] - value.re, im: -value.im } : { re: h[j][i], im: 0 };
  // Entries that are solved for hold x, and those above them the right-hand side so far.
  const [re, im] = [new Float64Array(h.length), new Float64Array(h.length)];
  const side = (i: number): Complex => ({ re: re[i], im: im[i] });
  const substitute = (top: number, solved: Complex[]): void => {
    solved.forEach((x, k) => {
      const above = h[top + k].subarray(0, top);
      [re[top + k], im[top + k]] = [x.re, x.im];
      addMultiple(re, -x.re, above);
      if (x.im !== 0) addMultiple(im, -x.im, above);
    });
    if (solved.every((x) => modulus(x) <= LARGEST_ENTRY)) return;
    const scale = scaleOf([re, im]);
    for (const part of [re, im]) divideInPlace(part, scale);
  };

  const one = { re: 1, im: 0 };
  if (value.im === 0) substitute(place, [one]);
  else substitute(place, [quotient(entry(place + 1, place + 1), { re: -h[place][place + 1], im: 0 }), one]);
  for (let i = place - 1; i >= 0; i--) {
    if (values[i].im === 0) {
      substitute(i, [safeQuotient(side(i), entry(i, i))]);
    } else {
      const rows = [--i, i + 1];
      const block = rows.map((row) => rows.map((column) => entry(row, column)));
      substitute(i, solveTwo(block, rows.map(side)));
    }
  }
  return [re, im];
}

/** Hᵀ with its rows and columns in reverse order: a Schur form whose vectors are H's left ones, backwards. */
function mirrored({ h, values }: SchurForm): Omit<SchurForm, "z"> {
  const last = h.length - 1;
  return {
    h: matrixOf(h.length, h.length, (i, j) => h[last - i][last - j]),
    values: values.map(({ re, im }) => ({ re, im: -im })).reverse(),
  };
}

/** |x||y| / |yᵀx| for a right and a left vector: how much their eigenvalue magnifies a change in the matrix. */
function conditionOf(x: Matrix, y: Matrix): number {
  const overlap = modulus({ re: dot(x[0], y[0]) - dot(x[1], y[1]), im: dot(x[0], y[1]) + dot(x[1], y[0]) });
  return (frobeniusNorm(x) * frobeniusNorm(y)) / overlap;
}

/**
 * The eigenvalues of any square matrix in the order of its real Schur form, each with its condition and a vector of no set length.
 * A repeated eigenvalue may come as several close ones, and their vectors may be all but parallel.
 */
export function schurEigenpairs(a: Matrix): (Eigenpair & { condition: number })[] {
  const { copy, scale } = workingCopy(a);
  const form = schurForm(copy);
  const mirror = mirrored(form);
  const pairs: (Eigenpair & { condition: number })[] = [];
  form.values.forEach(({ re, im }, place) => {
    if (im < 0) return;
    const [real, imaginary] = backSubstitute(form, place);
    const left = backSubstitute(mirror, a.length - place - (im === 0 ? 1 : 2)).map((part) => part.reverse());
    const condition = conditionOf([real, imaginary], left);
    const columns = form.z.slice(0, place + 2);
    const vector = new Float64Array(2 * a.length);
    vector.set(applied(columns, real));
    pairs.push({ re: re * scale, im: im * scale, condition, vector });
    if (im === 0) return;
    vector.set(applied(columns, imaginary), a.length);
    pairs.push({
      re: re * scale,
      im: -im * scale,
      condition,
      vector: vector.map((part, i) => (i < a.length ? part : -part)),
    });
  });
  return pairs;
}
