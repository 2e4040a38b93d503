// A − λI, as students form it to find an eigenvector by hand. Expected values are worked out in exact arithmetic.
import { answer, column, expectClose, filled, refusalOf, uniforms } from "../../support/grids";
import { diagonal, hilbert, rows, times } from "./matrices";

const less = (a, value) => a.map((row, i) => row.map((entry, j) => (i === j ? entry - value : entry)));
const gram = (xs, n) => filled(n, n, (i, j) => xs.reduce((sum, x) => sum + x ** (i + j), 0));
const rankOf = (a) => answer("MATRANK", a)[0][0];
const eigenvalues = (a) => answer("EIGVALS", a).flat();

describe("a matrix less its own eigenvalue", () => {
  const a = rows("1001,1; 1,1000");

  test.each([
    ["from EIGVALS", (value) => value],
    ["retyped with 15 digits", (value) => Number(value.toPrecision(15))],
  ])("%s is singular in every answer", (_, kept) => {
    const shifted = less(a, kept(eigenvalues(a)[0]));
    expect(rankOf(shifted)).toBe(1);
    expect(refusalOf("MATINV", shifted)).toMatch(/has rank 1/);
    expect(refusalOf("MATCOND", shifted)).toMatch(/has rank 1/);
    expect(answer("MATSVD", shifted, "S")[1][1]).toBe(0);
    expectClose(answer("MATBASIS", shifted, "null"), column([(1 + Math.sqrt(5)) / 2, 1]), 1e-11);
  });

  test.each([
    ["decimals", "1000.1,0.2; 0.2,1000.1", 1],
    ["a weak coupling", "1.5,0.0001; 0.0001,0.5", 1],
    ["a repeated eigenvalue", "1000.1,-0.3,-0.3; -0.3,1000.1,-0.3; -0.3,-0.3,1000.1", 1],
    ["a shear", "1000.3,0.1; -0.1,1000.1", 1],
    ["unequal units", "1001,1e6; 1e-6,1000", 1],
  ])("has the right rank with %s", (_, text, rank) => {
    expect(rankOf(less(rows(text), eigenvalues(rows(text))[0]))).toBe(rank);
  });

  test.each([30, 100, 300, 1e3])("is singular with a retyped eigenvalue near %p, where few bits cancel", (centre) => {
    const random = uniforms(17);
    for (let run = 0; run < 40; run++) {
      const [p, q, r] = filled(1, 3, () => (run % 2 ? 9 * random() : Math.round(900 * random()) / 100))[0];
      const matrix = [
        [centre + p, q],
        [q, centre + r],
      ];
      expect(rankOf(less(matrix, Number(eigenvalues(matrix)[(run % 4) >> 1].toPrecision(15))))).toBe(1);
    }
  });

  test.each([100, 1e3, 1e5, 1e8])("loses one rank when it is random, with eigenvalues near %p", (centre) => {
    const random = uniforms(31);
    for (let run = 0; run < 24; run++) {
      const n = 2 + (run % 4);
      const entry = run % 3 ? random : () => Math.round(100 * random()) / 8 + 1;
      const matrix = less(filled(n, n, entry), -centre);
      for (const value of eigenvalues(matrix).filter(Number.isFinite)) expect(rankOf(less(matrix, value))).toBe(n - 1);
    }
  });
});

test("a covariance matrix in mixed units, less any eigenvalue, has that eigenvector as its null space", () => {
  const random = uniforms(5);
  for (let run = 0; run < 150; run++) {
    const n = 2 + (run % 5);
    const units = filled(1, n, () => 10 ** Math.round(11 * random()))[0];
    const data = filled(12, n, (_, j) => units[j] * random());
    const covariances = answer("NUMBERSONLY", answer("COVMAT", data));
    const vectors = answer("EIGVECS", covariances);
    eigenvalues(covariances).forEach((value, k) => {
      const basis = answer("MATBASIS", less(covariances, value), "null");
      expect(basis[0]).toHaveLength(1);
      const cosine = answer("VECCOSINE", basis, column(vectors.map((row) => row[k])))[0][0];
      expect(Math.abs(cosine)).toBeCloseTo(1, 9);
    });
  }
});

test("equal singular values have the vectors that equal eigenvalues have", () => {
  const centring = filled(3, 3, (i, j) => Number(i === j) - 1 / 3);
  const [first, second] = [1 / Math.sqrt(6), 1 / Math.SQRT2];
  const leading = answer("MATSVD", centring, "V").map((row) => row.slice(0, 2));
  expectClose(
    leading,
    [
      [2 * first, 0],
      [-first, second],
      [-first, -second],
    ],
    1e-14,
  );
});

describe("a matrix that is only ill-conditioned keeps its rank", () => {
  const tiny = 2 ** -40;
  const thin = uniforms(2);
  const nearlyFlat = times(filled(3, 2, thin), filled(2, 3, thin));

  test.each([
    ["with a power of two added", rows(`1,1; 1,${1 + tiny}`)],
    ["with one added all along the diagonal", rows(`${85 + tiny},85; 85,${85 + tiny}`)],
    ["with 1e-13 added", rows("1.0000000000001,1; 1,1.0000000000001")],
    ["less a number near its eigenvalue", less(rows("1001,1; 1,1000"), 1001.618034)],
    ["triangular, with a diagonal that cancelled", filled(6, 6, (i, j) => (i === j ? 1000.01 - 1000 : +(j === i + 1)))],
    ["in single precision", nearlyFlat.map((row) => row.map(Math.fround))],
    ["of large numbers in quarters", rows("1234567890123.25,1234567890122; 1234567890122,1234567890123.75")],
    ["with a whole number beside a huge one", diagonal(2 ** 20 * 123456789012.3, 1)],
    ["as XᵀX of a quadratic in eighths", gram([1, 1.125, 1.25, 1.375, 1.5, 1.625], 3)],
    ["as XᵀX of a cubic in quarters", gram([0.5, 0.75, 0.75, 1, 1, 1.25, 1.5], 4)],
    ["as a power of a Markov chain", times(...Array(19).fill(rows("0.5,0.5; 0.25,0.75")))],
    ["as a Vandermonde matrix in sixteenths", filled(6, 6, (i, j) => ((8 + i) / 16) ** j)],
    ["bordered by a constraint", rows("4123456789012.345,1; 1,0")],
    ["by Hilbert", hilbert(10)],
  ])("%s", (_, a) => {
    expect(rankOf(a)).toBe(a.length);
  });
});
