// Matrices in mixed units. Expected values come from exact arithmetic: on the data as fractions where they are written
// out, and otherwise on the matrix's own doubles, by exact-reference.ts.
import { exactEigenvalues, exactPseudoinverse, exactSingularValues } from "../../core/linalg/exact-reference";
import { answer, expectClose, filled, itemsOf, transposed, uniforms } from "../../support/grids";
import { complexOf, identity, largest, minus, rows, scaled, times } from "../linear-algebra/matrices";

const RUNS = Number(process.env.FUZZ_RUNS ?? 20);

const diagonalOf = (a) => a.map((row, k) => row[k]);
const eigenvalues = (a) => answer("EIGVALS", a).flat();
const singularValues = (a) => diagonalOf(answer("MATSVD", a, "S"));
const variances = (data) => itemsOf(answer("PRINCOMP", data)).map((row) => row[1]);
const sizes = (a) => a.map((row) => row.map(Math.abs));

/** The product of the factors is `expected`, each entry to within a share of its own terms. */
function expectProduct(factors, expected, share) {
  const [misses, terms] = [minus(times(...factors), expected), times(...factors.map(sizes))];
  expect(largest(misses.map((row, i) => row.map((miss, j) => miss && miss / terms[i][j])))).toBeLessThan(share);
}

test("the covariances of an income and a rate have a small eigenvalue that is positive", () => {
  const incomes = [20000, 35000, 50000, 90000, 41000, 33000, 27000];
  const a = answer("COVMAT", transposed([incomes, [1, 3, 2, 5, 4, 2, 1].map((rate) => rate * 1e-4)]));
  const expected = [534571428.5714286, 7.688104994358335e-9];
  const listed = itemsOf(answer("EIGINFO", a)).map(([value]) => value);
  for (const found of [eigenvalues(a), diagonalOf(answer("MATEIG", a, "D")), listed])
    expectClose(found, expected, 1e-14);
  expectClose(answer("CHARPOLY", a), [[1, -534571428.5714286, 4.10984126984127]], 1e-14);
});

test("covariances on three scales keep the middle value too", () => {
  const units = [1e14, 10, 1e-12];
  const data = transposed(rows("2,5,3,9,4,7; 1,4,4,8,3,5; 3,1,4,1,5,9").map((x, j) => x.map((v) => v * units[j])));
  const a = answer("COVMAT", data);
  const expected = [6.8e28, 75.49019607843137, 7.728831168831169e-24];
  for (const found of [singularValues(a), eigenvalues(a), variances(data)]) expectClose(found, expected, 1e-13);
  expectClose(answer("MATCOND", a), [[expected[0] / expected[2]]], 1e-13);
});

test("a total beside its parts gives a 0, though its rounding is larger than another variable's variance", () => {
  const data = filled(12, 3, uniforms(8)).map(([x, y, z]) => [1e12 * x, 1e12 * y, 1e12 * x + 1e12 * y, z]);
  // The 0 is known. The others are those of the matrix without the rounding, which PRINCOMP finds from the data.
  const expected = [...variances(data).slice(0, 3), 0];
  const a = answer("COVMAT", data);
  for (const found of [singularValues(a), eigenvalues(a)]) expectClose(found, expected, 1e-12);
});

test("whole numbers keep every singular value, though their rows and columns are of one size", () => {
  const a = rows("1e11,1e11,1e11; 1e11,100001000000,100001000000; 1e11,100001000000,100001000001");
  expectClose(singularValues(a), exactSingularValues(a), 1e-14);
});

test.each([
  ["rows", "1e200,1e200; 1e-200,2e-200"],
  ["columns", "1e200,1e-200; 1e200,2e-200"],
])("%s may be further apart than the range of doubles", (_, text) => {
  const expected = [(1e200 * Math.SQRT2) / 3, (1e-200 * Math.SQRT1_2) / 3];
  expectClose(singularValues(scaled(rows(text), 1 / 3)), expected, 1e-14);
});

test("a row small enough to be rounding still counts in the singular values at full rank", () => {
  const a = scaled(rows("1e10,1; 1e-6,3e-16; 1e-4,2e-14"), 1 / 3);
  expectClose(singularValues(a), exactSingularValues(a), 1e-14);
});

test("small eigenvalues of opposite signs and equal size are told apart", () => {
  const a = scaled(rows("1e20,1e3,1e3; 1e3,0,1; 1e3,1,0"), 1 / 3);
  expectClose(eigenvalues(a), transposed(exactEigenvalues(a))[0], 1e-14);
});

describe.each([2, 6, 12])("random matrices with units up to 10^%i either way", (reach) => {
  const random = uniforms(100 + reach);
  const real = () => 2 * random() - 1;
  const units = (count) => Array.from({ length: count }, () => 10 ** (reach * (real() + 0.5)));
  const inUnits = (left, right, entry = real) =>
    filled(left.length, right.length, (i, j) => entry(i, j) * (left[i] * right[j]));
  const dataOf = (n, count = n + 6) => inUnits(new Array(count).fill(1), units(n));
  const covariancesOf = (data) => times(transposed(data), data);
  const indefinite = (n, half = filled(n, n, real), own = units(n)) =>
    inUnits(own, own, (i, j) => half[i][j] + half[j][i]);
  const general = (n, extraRows = 0) => inUnits(units(n + extraRows), units(n));
  const forSizes = (make, check) => {
    for (let run = 0; run < RUNS; run++) {
      const a = make(2 + (run % 6));
      if (answer("MATRANK", a)[0][0] === a[0].length) check(a);
    }
  };

  test.each([
    ["positive definite", (n) => covariancesOf(dataOf(n))],
    ["indefinite", (n) => indefinite(n)],
  ])("that are %s have accurate eigenvalues and vectors", (_, make) => {
    forSizes(make, (a) => {
      const [q, d] = ["Q", "D"].map((part) => answer("MATEIG", a, part));
      expectClose(diagonalOf(d), transposed(exactEigenvalues(a))[0], 1e-13);
      expectProduct([a, q], times(q, d), 1e-11);
      expectClose(times(transposed(q), q), identity(a.length), 0, 1e-13);
    });
  });

  test("that are not symmetric have accurate eigenvalues", () => {
    forSizes(general, (a) => {
      const found = eigenvalues(a).map(complexOf);
      exactEigenvalues(a).forEach(([re, im], k) => {
        expect(Math.hypot(found[k][0] - re, found[k][1] - im) / Math.hypot(re, im)).toBeLessThan(1e-10);
      });
    });
  });

  test("have accurate singular values and vectors, polar factors and pseudoinverses", () => {
    forSizes(
      (n) => general(n, n % 3),
      (a) => {
        const [u, s, v] = ["U", "S", "V"].map((part) => answer("MATSVD", a, part));
        expectClose(diagonalOf(s), exactSingularValues(a), 1e-13);
        expectClose(singularValues(transposed(a)), diagonalOf(s), 1e-13);
        expectProduct([a, v], times(u, s), 1e-11);
        expectProduct([answer("MATPOLAR", a, "U"), answer("MATPOLAR", a, "P")], a, 1e-9);
        expectClose(answer("MATPINV", a), exactPseudoinverse(a), 1e-8);
      },
    );
  });

  test("have accurate principal components", () => {
    // With each row beside its negative, the means are exactly 0.
    forSizes(dataOf, (half) => {
      const data = [...half, ...scaled(half, -1)];
      const expected = exactSingularValues(data).map((value) => (value * value) / (data.length - 1));
      expectClose(variances(data), expected, 1e-13);
      const scores = transposed(answer("PRINCOMP", data, "scores"));
      expectClose(
        scores.map((score) => score.reduce((sum, value) => sum + value * value, 0) / (data.length - 1)),
        expected,
        1e-12,
      );
    });
  });

  test("of 40 variables have eigenpairs that hold in every row, and the same singular values", () => {
    const a = covariancesOf(dataOf(40, 80));
    const [q, d] = ["Q", "D"].map((part) => answer("MATEIG", a, part));
    expectProduct([a, q], times(q, d), 1e-11);
    expectClose(diagonalOf(d), singularValues(a), 1e-12);
  });
});

test("a tall matrix of uneven entries without a pattern has every entry of its pseudoinverse", () => {
  const random = uniforms(8);
  for (let run = 0; run < RUNS; run++) {
    const a = filled(4 + (run % 3), 2 + (run % 2), () => (random() - 0.5) * 10 ** Math.floor(20 * random()));
    if (answer("MATRANK", a)[0][0] === a[0].length) expectClose(answer("MATPINV", a), exactPseudoinverse(a), 1e-9);
  }
});
