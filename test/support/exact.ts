// Least squares in exact rational arithmetic on the very doubles given, as the reference for accuracy.

const SHIFT = 600n;

/** A double times 2^SHIFT, which is a whole number for every value that the tests use. */
const toInteger = (value) => BigInt(value * 2 ** Number(SHIFT));

function toNumber(numerator, denominator) {
  const bits = (value) => BigInt((value < 0n ? -value : value).toString(2).length);
  const shift = 80n + bits(denominator) - bits(numerator);
  return Number((numerator << shift) / denominator) * 2 ** -Number(shift);
}

/** Fraction-free Gauss-Jordan elimination (Bareiss). Gives the determinant, by which the solutions are multiplied. */
function eliminate(rows) {
  let previous = 1n;
  rows.forEach((_, k) => {
    const pivotRow = rows[k];
    const pivot = pivotRow[k];
    rows.forEach((row, i) => {
      if (i !== k) rows[i] = row.map((entry, j) => (entry * pivot - row[k] * pivotRow[j]) / previous);
    });
    previous = pivot;
  });
  return previous;
}

/** The exact powers from 1 to `degree`, on the same scale. */
const powers = (value, degree) =>
  Array.from({ length: degree }, (_, k) => (toInteger(value) ** BigInt(k + 1)) >> (SHIFT * BigInt(k)));

/** Coefficients, their standard errors and the SSE of y on the powers of x's columns, with an intercept. */
export function exactFit(y, x, degree = 1) {
  const design = x.map((row, i) => [toInteger(1), ...row.flatMap((value) => powers(value, degree)), toInteger(y[i])]);
  const terms = design[0].length - 1;
  const product = (a, b) => design.reduce((sum, row) => sum + row[a] * row[b], 0n);
  const indices = [...Array(terms).keys()];
  const rows = indices.map((i) => [
    ...indices.map((j) => product(i, j)),
    product(i, terms),
    ...indices.map((j) => BigInt(i === j)),
  ]);
  const determinant = eliminate(rows);
  const sse = indices.reduce(
    (rest, j) => rest - rows[j][terms] * product(j, terms),
    product(terms, terms) * determinant,
  );
  const df = BigInt(y.length - terms);
  return {
    estimates: indices.map((j) => toNumber(rows[j][terms], determinant)),
    errors: indices.map((j) => Math.sqrt(toNumber(sse * rows[j][terms + 1 + j], determinant * determinant * df))),
    sse: toNumber(sse, determinant << (2n * SHIFT)),
  };
}
