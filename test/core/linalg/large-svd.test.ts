// The SVD above 20 x 20, where the reduction takes one pass and separated values get their vectors by twisting.
// Unless a test names R, expected values are the defining identities: the factors are orthonormal and multiply back.
import { matrixOf } from "../../../src/core/linalg/dense";
import { singularDecomposition } from "../../../src/core/linalg/singular";
import { fastSvd } from "../../../src/core/linalg/svd/golub-kahan";
import { areSeparated } from "../../../src/core/linalg/svd/twisted";
import { fitsBuffers } from "../../../src/core/numeric/buffered-matrix";
import { BUFFER_LENGTH } from "../../../src/core/numeric/column-buffers";
import {
  diagonal,
  familiesOf,
  identity,
  largest,
  minus,
  orthogonal,
  scaled,
  times,
} from "../../functions/linear-algebra/matrices";
import { filled, transposed, uniforms } from "../../support/grids";

const random = uniforms(23);
/** Odd and even sides, with every remainder by the three columns of a panel. */
const SHAPES = [
  [21, 21],
  [22, 22],
  [40, 23],
  [24, 37],
  [47, 47],
];

const columnsOf = (a) => matrixOf(a.length, a[0].length, (i, j) => a[i][j]);
const rowsOf = (columns) => transposed(columns.map((column) => [...column]));

/** How far USVᵀ is from A, as a share of the largest value, or U or V from orthonormal. */
function misfit(a, { values, u, v }) {
  const [left, right] = [rowsOf(u), rowsOf(v)];
  const skews = [left, right].map((q) => largest(minus(times(transposed(q), q), identity(values.length))));
  return Math.max(largest(minus(times(left, diagonal(...values), transposed(right)), a)) / values[0], ...skews);
}

const banded = (on, beside) => (m, n) => filled(m, n, (i, j) => (i === j ? on(i) : j === i + 1 ? beside() : 0));
const withValues = (value) => (m, n) =>
  times(orthogonal(m, random), banded(value, () => 0)(m, n), orthogonal(n, random));

const separated = {
  "from 0 to 1": (m, n) => filled(m, n, random),
  "diagonal, whose pivots are exactly 0": banded(
    (k) => k + 1,
    () => 0,
  ),
  "bidiagonal of ones": banded(
    () => 1,
    () => 1,
  ),
  "weakly coupled": banded(
    (k) => k + 1,
    () => 10 ** (-40 * random()),
  ),
  "diagonal but for entries near underflow": (m, n) => filled(m, n, (i, j) => (i === j ? i + 1 : random() * 1e-318)),
  "with values barely apart": withValues((k) => 1 + 1.1e-6 * k),
  "with values in close pairs": withValues((k) => 1 + 0.1 * (k >> 1) + 1e-5 * (k % 2)),
  "with one value far above the rest": withValues((k) => 1.1e-6 * k || 1),
};
const unseparated = {
  "with repeated values": withValues((k) => 1 + (k >> 2)),
  "with values 1e-13 apart": withValues((k) => 1 + 1e-13 * k),
  "with one value of 0": withValues((k) => k),
};

describe.each(Object.entries({ ...separated, ...unseparated, ...familiesOf(random) }))("a matrix %s", (name, make) => {
  test.each(SHAPES)("of %i x %i has an SVD", (m, n) => {
    const made = make(m, n);
    const a = scaled(made, 1 / largest(made));
    const svd = fastSvd(columnsOf(a));
    expect(misfit(a, svd)).toBeLessThan(2e-14);
    if (name in separated || name in unseparated) expect(areSeparated(svd.values)).toBe(name in separated);
  });
});

// Reference: R, svd(outer(0:29, 0:23, function(i, j) ((7 * i^2 + 3 * j^3 + 5 * i * j + 1) %% 101) / 7)),
// with the largest entry of each column of V made positive.
test.each([
  [0, 196.791690888097, 0.197007763190969, 0.199569926929732],
  [11, 19.9645009789187, 0.10052110622308, -0.102782643672424],
  [23, 4.18743052154552, 0.0920323638055358, 0.323974776646903],
])("singular value %i and its vectors agree with R", (k, value, lastOfU, firstOfV) => {
  const a = matrixOf(30, 24, (i, j) => ((7 * i * i + 3 * j * j * j + 5 * i * j + 1) % 101) / 7);
  const { values, u, v } = singularDecomposition({ a, full: false });
  expect(values[k] / value).toBeCloseTo(1, 13);
  expect(u[k][29]).toBeCloseTo(lastOfU, 13);
  expect(v[k][0]).toBeCloseTo(firstOfV, 13);
});

test("a matrix fits the buffers only with its last panel filled up", () => {
  const column = new Float64Array(BUFFER_LENGTH / 8);
  expect([24, 25].map((count) => fitsBuffers(new Array(count).fill(column)))).toEqual([true, false]);
});
