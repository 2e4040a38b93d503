// The fast path of summaries is held to the plain one. R checks both in test/functions/bootstrap/statistic-text.test.ts.
import { gathered, sequence } from "../../../src/core/numeric/vector";
import { RandomStream } from "../../../src/core/random/stream";
import { gather, jackknife } from "../../../src/core/resampling/bootstrap/bootstrap";
import { fastSummaries } from "../../../src/core/resampling/bootstrap/fast/summaries";
import { summariesStatistic, tableOfSummaries } from "../../../src/core/resampling/bootstrap/summaries";
import { prepareSummaries } from "../../../src/core/resampling/bootstrap/summaries-prepared";
import { expectClose } from "../../support/grids";

const N = 24;

function normals(seed, shape = (value) => value, n = N) {
  const values = new Float64Array(n);
  new RandomStream(seed).drawNormals(values);
  return values.map(shape);
}

const SHAPES = {
  "normal values": undefined,
  "tied values": (value) => Math.round(2 * value),
  "values far from 0": (value) => 1e5 + value,
  "a far outlier": (value, row) => (row === 3 ? 1e9 : value),
  "tiny values": (value) => 1e-120 * value,
};

const design = ([response, ...predictors], intercept = true) => ({
  response,
  predictors: predictors.map((values) => ({ values })),
  intercept,
});
const rareLevel = (like) => like.map((_, row) => Number(row === 2));

const MEASURES = {
  ...Object.fromEntries(
    ["mean", "sd", "variance"].map((moment) => [moment, ([x]) => ({ kind: "moment", moment, columns: [x] })]),
  ),
  ...Object.fromEntries(
    [0.5, 0.9, "iqr"].map((statistic) => [statistic, ([x]) => ({ kind: "order", statistic, columns: [x] })]),
  ),
  sum: ([x]) => ({ kind: "sum", columns: [x] }),
  covariance: ([x, y]) => ({ kind: "covariance", columns: [x, y] }),
  correlation: ([x, y]) => ({ kind: "correlation", columns: [x, y] }),
  ...Object.fromEntries(
    ["coefficients", "r2"].flatMap((kind) => [
      [`${kind} of a line`, ([y, x]) => ({ kind, design: design([y, x]) })],
      [`${kind} of a plane`, (columns) => ({ kind, design: design(columns) })],
      [`${kind} without an intercept`, ([y, x]) => ({ kind, design: design([y, x], false) })],
      [`${kind} with a rare level`, ([y, x]) => ({ kind, design: design([y, x, rareLevel(y)]) })],
      [`${kind} of an exact fit`, ([x]) => ({ kind, design: design([x.map((value) => 2 * value), x]) })],
    ]),
  ),
};

const leaf = (summary, term = 0) => ({ kind: "summary", summary, term });
const operation = (left, operator, right) => ({ kind: "operation", operator, left, right });
const mean = (values, rows) => ({ kind: "moment", moment: "mean", columns: [Float64Array.from(values)], rows });

function paths(n, summaries, statistics) {
  const prepared = prepareSummaries({ kind: "summaries", n, summaries, statistics });
  const [table, statistic, fast] = [tableOfSummaries(prepared), summariesStatistic(prepared), fastSummaries(prepared)];
  const replicate = { values: new Float64Array(statistics.length), extraCost: 0 };
  return {
    table,
    statistic,
    fast,
    plainOn: (rows) => statistic(gather(table, Int32Array.from(rows))).map(({ estimate }) => estimate),
    fastOn: (rows) => fast.compute(Int32Array.from(rows), replicate) && [...replicate.values],
  };
}

/** Resamples of 1 to 60 rows, as a draw of unequal clusters could give. */
function resamples() {
  const random = new RandomStream(11);
  return Array.from({ length: 60 }, (_, k) => random.drawIndices(new Int32Array(k + 1), N));
}

describe.each(Object.keys(MEASURES))("the fast path of %s", (name) => {
  describe.each(Object.keys(SHAPES))("on %s", (shape) => {
    const columns = [1, 2, 3].map((seed) =>
      normals(seed, seed === 1 || shape !== "a far outlier" ? SHAPES[shape] : undefined),
    );
    const rows = sequence(N).filter((row) => row % 3 !== 1);
    const part = { ...MEASURES[name](columns.map((column) => gathered(column, rows))), rows };
    const term = part.kind === "coefficients" ? Number(part.design.intercept) : 0;
    const [all, some] = [leaf(0, term), leaf(1, term)];
    const own = paths(N, [MEASURES[name](columns), part], [all, some, operation(all, "+", some)]);
    const expectLike = (got, wanted) => {
      const sizes = wanted.flat().filter(Number.isFinite).map(Math.abs);
      expectClose(got, wanted, 1e-8, 1e-10 * sizes.sort((a, b) => a - b)[sizes.length >> 1]);
    };

    test("gives the plain path's values, on resamples of any length", () => {
      const expected = resamples().map(own.plainOn);
      expectLike(resamples().map(own.fastOn), expected);
      expect(expected.filter(([value]) => Number.isFinite(value)).length).toBeGreaterThan(20);
    });

    test("gives its estimates, and its jackknife values row for row", () => {
      expectLike([own.fast.originals().map(({ estimate }) => estimate)], [own.plainOn(sequence(N))]);
      const expected = jackknife(own.table, {}, own.statistic).map((values) => [...values]);
      expectLike(own.fast.jackknife(), expected);
    });
  });
});

// Reference: exact arithmetic.
describe.each(["plainOn", "fastOn"])("%s", (path) => {
  const ratio = operation(leaf(0), "/", leaf(1));

  test("sums the rows as drawn, and gives 0 for none", () => {
    const sums = [
      { kind: "sum", columns: [Float64Array.of(1, 10, 100)] },
      { kind: "sum", columns: [Float64Array.of(10)], rows: Int32Array.of(1) },
    ];
    const on = paths(3, sums, [leaf(0), leaf(1)])[path];
    expect([on([0, 1, 1, 2, 2, 2, 2]), on([2])]).toEqual([
      [421, 20],
      [100, 0],
    ]);
  });

  test("fails every statistic where one has no rows", () => {
    const on = paths(3, [mean([1, 2, 6]), mean([2], Int32Array.of(1))], [leaf(0), leaf(1)])[path];
    expect([on([0, 1, 2]), on([0, 2, 2])]).toEqual([
      [3, 2],
      [NaN, NaN],
    ]);
  });

  test.each([
    ["decimals that cancel", [0.1, 0.2, -0.3, 0.7], [0, 1, 2]],
    ["zeros among decimals", [0, 0.3, 0.7, 0.9], [0, 0, 0]],
  ])("does not divide by the rounding of %s", (_, divisors, rows) => {
    const on = paths(4, [mean([1, 2, 3, 4]), mean(divisors)], [ratio])[path];
    expect([on(rows), on([3])]).toEqual([[NaN], [expect.closeTo(4 / divisors[3], 12)]]);
  });

  test("does not divide by the rounding of a difference or a covariance", () => {
    const one = { kind: "number", value: 1 };
    const means = [mean([0.1, 0.2, 5]), mean([0.3, 0, 1])];
    const ofDifference = paths(3, means, [operation(one, "/", operation(leaf(0), "-", leaf(1)))])[path];
    expect([ofDifference([0, 1]), ofDifference([2])]).toEqual([[NaN], [0.25]]);
    const columns = [Float64Array.of(0.1, 0.2, 0.3, 0.9), Float64Array.of(0.7, 0.1, 0.7, 0.3)];
    expect(paths(4, [{ kind: "covariance", columns }], [operation(one, "/", leaf(0))])[path]([0, 1, 2])).toEqual([NaN]);
  });

  test("keeps an undefined step undefined, though later ones would hide it", () => {
    const hidden = operation(leaf(0), "/", ratio);
    expect(paths(2, [mean([1, 2]), mean([0, 1])], [hidden])[path]([0])).toEqual([NaN]);
  });
});

test.each(Object.keys(MEASURES))("the jackknife of %s reads a long column only a few times", (name) => {
  const n = 2000;
  const columns = [1, 2, 3].map((seed) => normals(seed, SHAPES["a far outlier"], n));
  const { fast } = paths(n, [MEASURES[name](columns)], [leaf(0)]);
  // Each row that is computed afresh lists the others by filtering.
  const listing = jest.spyOn(Int32Array.prototype, "filter");
  const [values] = fast.jackknife();
  const afresh = listing.mock.calls.length;
  listing.mockRestore();
  expect(afresh).toBeLessThan(6);
  expect(values.filter(Number.isFinite).length).toBeGreaterThan(n - 3);
});
