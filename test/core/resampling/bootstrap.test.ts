// The plain path is the definition, and every fast path is held to it. R checks both in test/functions.
import { sequence } from "../../../src/core/numeric/vector";
import { RandomStream } from "../../../src/core/random/stream";
import { fitLeastSquares } from "../../../src/core/regression/least-squares";
import { jackknife } from "../../../src/core/resampling/bootstrap/bootstrap";
import { createDraw } from "../../../src/core/resampling/bootstrap/draws";
import { prepareStatistic, readyStatistic } from "../../../src/core/resampling/bootstrap/problem";
import { bootstrapSampler, jackknifeValues, rowSampler } from "../../../src/core/resampling/bootstrap/samplers";
import { momentStatistic } from "../../../src/core/resampling/bootstrap/statistics";
import { acceleration, adjustedZ } from "../../../src/core/resampling/intervals/bca";
import { residualNoise, wildNoise } from "../../../src/core/resampling/models/noise-sampler";
import { normalCdf } from "../../../src/core/distributions/normal";

const N = 24;

function normals(seed, shape = (value) => value) {
  const values = new Float64Array(N);
  new RandomStream(seed).drawNormals(values);
  return values.map(shape);
}

const SHAPES = {
  "normal values": undefined,
  "tied values": (value) => Math.round(value),
  "values far from 0": (value) => 1e5 + value,
  "a far outlier": (value, row) => (row === 3 ? 1e6 : value),
};

const model = (columns, more = {}) => ({
  kind: "model",
  scheme: "pairs",
  design: { response: columns[0], predictors: columns.slice(1).map((values) => ({ values })), intercept: true },
  ...more,
});
const rareLevel = Float64Array.from({ length: N }, (_, row) => Number(row === 5));

const STATISTICS = {
  ...Object.fromEntries(
    ["mean", "sd", "variance"].map((moment) => [moment, (columns) => ({ kind: "moment", moment, columns })]),
  ),
  ...Object.fromEntries(
    [0.5, 0.9, "iqr", "trimmed"].map((statistic) => [statistic, (columns) => ({ kind: "order", statistic, columns })]),
  ),
  correlation: (columns) => ({ kind: "correlation", columns: columns.slice(0, 2) }),
  "a line": (columns) => model(columns.slice(0, 2)),
  "three predictors": model,
  "a rare level": ([y, x]) => model([y, x, rareLevel]),
  predictions: ([y, x]) => model([y, x], { rows: { count: 2, predictors: [{ values: x.slice(0, 2) }] } }),
};

/** Clusters of unequal size, so that a resample seldom has N rows. */
function clusters() {
  const ends = [0, 1, 3, 6, 10, 15, 17, 20, N];
  return createDraw({
    kind: "clusters",
    n: N,
    clusters: sequence(N).map((row) => ends.findLastIndex((end) => end <= row)),
  });
}
const independent = () => createDraw({ kind: "rows", n: N });

function replicates(sampler, terms, withErrors, count = 40) {
  const random = new RandomStream(11);
  return Array.from({ length: count }, (_, number) => {
    const [values, errors] = [new Float64Array(terms), new Float64Array(terms)];
    random.startReplicate(number);
    sampler(random, { number, values, standardErrors: withErrors ? errors : undefined, extraCost: 0 });
    return Number.isNaN(values[0]) ? "failed" : [...values, ...errors];
  });
}

const near = (value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 8 - Math.log10(Math.abs(value) + 1e-3)));
const nearRows = (rows) => rows.map((row) => (row === "failed" ? row : row.map(near)));

describe.each(Object.keys(STATISTICS))("the fast path of %s", (name) => {
  describe.each(Object.keys(SHAPES))("on %s", (shape) => {
    const record = STATISTICS[name]([1, 2, 3, 4].map((seed) => normals(seed, SHAPES[shape])));
    const ready = readyStatistic(prepareStatistic(record));
    const plain = { ...ready, fast: undefined };
    const originals = ready.statistic(ready.table);
    const hasErrors = !Number.isNaN(originals[0].standardError);

    test.each([independent, clusters])("gives the plain path's replicates under %p", (draw) => {
      const [fast, expected] = [ready, plain].map((own) =>
        replicates(rowSampler(own, draw()), originals.length, hasErrors),
      );
      expect(fast).toEqual(nearRows(expected));
      expect(expected.filter((row) => row !== "failed").length).toBeGreaterThan(10);
    });

    test.each([independent, clusters])("gives its estimates and its acceleration under %p", (draw) => {
      const estimates = (terms) => terms.map(({ estimate }) => estimate);
      expect(estimates(ready.fast.originals?.() ?? originals)).toEqual(estimates(originals).map(near));
      const [fast, expected] = [ready, plain].map((own) => jackknifeValues(own, draw()).map(acceleration));
      expect(fast).toEqual(expected.map((a) => (Number.isNaN(a) ? a : expect.closeTo(a, 6))));
    });
  });
});

test.each([
  ["residual", residualNoise],
  ["wild", wildNoise],
])("the %s scheme is a refit of the fitted values plus new errors", (scheme, noiseOf) => {
  const record = model(
    [1, 2, 3].map((seed) => normals(seed)),
    { scheme },
  );
  const statistic = prepareStatistic(record);
  const { table, statistic: refit } = readyStatistic(statistic);
  const fit = fitLeastSquares(record.design);
  const plain = (random, { values, standardErrors }) => {
    const noise = new Float64Array(N);
    noiseOf(fit)(random, noise);
    const response = table[0].map((y, row) => y + (noise[row] - fit.residuals[row]) * fit.scale);
    refit([response, ...table.slice(1)]).forEach((term, j) => ([values[j], standardErrors[j]] = Object.values(term)));
  };
  const fast = bootstrapSampler([{ statistic, draw: { kind: "rows", n: N } }]);
  expect(replicates(fast, 3, true)).toEqual(nearRows(replicates(plain, 3, true)));
});

// Reference: exact arithmetic.
test("the jackknife leaves out a draw's units whole", () => {
  const draw = { units: [Int32Array.of(0, 1), Int32Array.of(2), Int32Array.of(3)] };
  const ready = readyStatistic(prepareStatistic(STATISTICS.mean([Float64Array.of(1, 2, 6, 12)])));
  expect(jackknife(ready.table, draw, ready.statistic)).toEqual([Float64Array.of(9, 5, 3)]);
  expect(jackknifeValues(ready, draw)).toEqual([Float64Array.of(9, 5, 3)]);
});

test("a statistic may draw rows of its own, without disturbing the resamples", () => {
  const [table, mean] = [[normals(1)], momentStatistic("mean")];
  const nested = (resample) => {
    rowSampler({ table: resample, statistic: mean }, independent())(new RandomStream(5), {
      values: new Float64Array(1),
    });
    return mean(resample);
  };
  const twice = (statistic) => {
    const sample = rowSampler({ table, statistic }, independent());
    return (random, replicate) => [1, 2].forEach(() => sample(random, replicate));
  };
  expect(replicates(twice(nested), 1, true)).toEqual(replicates(twice(mean), 1, true));
});

// Reference: R's pnorm(z0 + (z0 + z) / (1 - a * (z0 + z))) at z = qnorm(c(0.05, 0.95)), z0 = 0.146 and a = 0.061.
test("BCa moves the levels 0.05 and 0.95", () => {
  const levels = [-1.6448536269514722, 1.6448536269514722].map((z) => normalCdf(adjustedZ(z, 0.146, 0.061)));
  expect(levels).toEqual([expect.closeTo(0.109856182555823, 12), expect.closeTo(0.984477013084063, 12)]);
});
