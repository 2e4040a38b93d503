// The fast path of a logistic or Poisson model is held to the plain one. R checks both in test/functions.
import { sequence } from "../../../src/core/numeric/vector";
import { RandomStream } from "../../../src/core/random/stream";
import { gather, leavingOut } from "../../../src/core/resampling/bootstrap/bootstrap";
import { createDraw } from "../../../src/core/resampling/bootstrap/draws";
import { seriesJackknife } from "../../../src/core/resampling/bootstrap/fast/generalised-jackknife";
import { prepareStatistic, readyStatistic } from "../../../src/core/resampling/bootstrap/problem";
import { jackknifeValues } from "../../../src/core/resampling/bootstrap/samplers";
import { drawReplicates } from "../../../src/core/resampling/replicates";
import { uniforms } from "../../support/grids";

/** Outcomes that follow the first predictor with this slope. `shape` then changes the predictors' cells. */
function sampleOf({ family = "binomial", n, predictors = 2, slope = 1, intercept = true, shape = (value) => value }) {
  const random = uniforms(n + predictors);
  const x = Array.from({ length: predictors }, () => Float64Array.from({ length: n }, () => 4 * random() - 2));
  const response = x[0].map((value) =>
    family === "binomial"
      ? Number(random() * (1 + Math.exp(-slope * value)) < 1)
      : Math.floor(-Math.log(random()) * Math.exp(slope * value)),
  );
  const columns = x.map((values, j) => ({ values: values.map((value, i) => shape(value, i, j, response[i])) }));
  const record = prepareStatistic({
    kind: "generalised",
    family,
    design: { response, predictors: columns, intercept },
  });
  expect(record.kept.length).toBeGreaterThan(0);
  return record;
}

const outlier = (size) => (value, i, j, y) => (i === 0 && j === 0 ? size * (2 * y - 1) : value);
const rareLevel = (value, i, j) => (j === 1 ? Number(i < 6) : value);
const rareBaseline = (value, i, j) => (j === 0 ? value : Number(i >= 6 && i % 2 === j - 1));

const EASY = {
  "a logistic model": { n: 200 },
  "a Poisson model": { family: "poisson", n: 200 },
  "ten predictors": { n: 300, predictors: 10 },
  "no intercept": { n: 100, intercept: false },
  "large counts": { family: "poisson", n: 60, slope: 7 },
  "mixed units": { n: 150, predictors: 3, shape: (value, i, j) => [value * 1e-120, 1e8 + value, value * 1e120][j] },
  "a redundant term": { n: 100, predictors: 3, shape: (value, i, j) => (j === 1 ? 5 : value) },
  "an outlier on its own side": { n: 100, shape: outlier(1e12) },
  "an outlier on the other side": { n: 100, shape: outlier(-1e6) },
};
const OFTEN_FAILING = {
  "a small sample": { n: 16, slope: 1.5 },
  "nearly separated rows": { n: 100, slope: 11 },
  "tied values": { n: 20, slope: 2, shape: (value) => Math.round(value) / 10 },
  "a rare level": { n: 90, shape: rareLevel },
  "a rare baseline": { n: 90, predictors: 3, shape: rareBaseline },
  "a rare level of counts": { family: "poisson", n: 40, slope: 0.5, shape: rareLevel },
};

const DRAWS = {
  rows: (n) => ({ kind: "rows", n }),
  "unequal clusters": (n) => ({
    kind: "clusters",
    n,
    clusters: sequence(n).map((row) => Math.sqrt(4 * row) - +(row > 0)),
  }),
  blocks: (n) => ({ kind: "blocks", n, length: 3 }),
};

/** Holds the fast path to the plain one on some resamples, and counts those that fail or that it hands over. */
function compare(record, drawRecord, count) {
  const { table, statistic, fast } = readyStatistic(record);
  const [draw, random] = [createDraw(drawRecord), new RandomStream(5)];
  const [values, standardErrors] = [new Float64Array(record.kept.length), new Float64Array(record.kept.length)];
  const replicate = { number: 0, values, standardErrors, extraCost: 0 };
  const tally = { failed: 0, handedOver: 0 };
  for (let k = 0; k < count; k++) {
    random.startReplicate(k);
    const rows = draw.rows(random);
    if (!fast.compute(rows, replicate)) {
      tally.handedOver++;
      continue;
    }
    const plain = statistic(gather(table, rows));
    expect([...values].map(Number.isNaN)).toEqual(plain.map(({ estimate }) => Number.isNaN(estimate)));
    if (Number.isNaN(values[0])) tally.failed++;
    else
      plain.forEach(({ estimate, standardError }, j) => {
        expect(Math.abs(values[j] - estimate) / standardError).toBeLessThan(2e-9);
        expect(Math.abs(standardErrors[j] / standardError - 1)).toBeLessThan(2e-9);
      });
  }
  return { ...tally, extraCost: replicate.extraCost };
}

/** Holds the jackknife to the plain one at every `stride`th unit. */
function compareJackknife(record, drawRecord, stride = 1) {
  const ready = readyStatistic(record);
  const draw = createDraw(drawRecord);
  const shifts = jackknifeValues(ready, draw);
  for (let k = 0; k < shifts[0].length; k += stride) {
    leavingOut(ready.table, ready.statistic, draw.units?.[k] ?? [k]).forEach(({ estimate, standardError }, j) => {
      const shift = estimate - record.originals[j].estimate;
      if (Number.isNaN(shift)) expect(shifts[j][k]).toBeNaN();
      else expect(Math.abs(shifts[j][k] - shift) / standardError).toBeLessThan(2e-9);
    });
  }
}

describe.each(Object.entries(DRAWS))("drawing %s", (_, drawOf) => {
  test.each(Object.entries(EASY))("the fast path agrees with the plain one on %s", (_, data) => {
    expect(compare(sampleOf(data), drawOf(data.n), 12)).toMatchObject({ failed: 0, handedOver: 0 });
    compareJackknife(sampleOf(data), drawOf(data.n), 11);
  });

  test.each(Object.entries(OFTEN_FAILING))("both paths fail on the same resamples of %s", (_, data) => {
    const { failed, handedOver } = compare(sampleOf(data), drawOf(data.n), 60);
    expect(failed).toBeGreaterThan(0);
    expect(failed).toBeLessThan(60);
    expect(handedOver).toBeLessThan(3);
    compareJackknife(sampleOf(data), drawOf(data.n), data.n > 20 ? 5 : 1);
  });
});

test("a resample without the row that dominates the whole fit is handed over, and costs extra", () => {
  const { handedOver, extraCost } = compare(sampleOf({ n: 60, shape: outlier(-1e80) }), DRAWS.rows(60), 12);
  expect(handedOver).toBeGreaterThan(0);
  expect(extraCost).toBeGreaterThan(handedOver * 1e5);
});

test("a sample that cannot be whitened takes the plain path", () => {
  const record = sampleOf({ n: 20, predictors: 1, shape: outlier(1e200) });
  expect(compare(record, DRAWS.rows(20), 3).handedOver).toBe(3);
  compareJackknife(record, DRAWS.rows(20), 7);
});

test.each([
  ["a logistic model", { n: 3000 }],
  ["a Poisson model", { family: "poisson", n: 3000 }],
  ["a rare level", { n: 3000, shape: rareLevel }],
  ["an outlier", { n: 3000, shape: outlier(1e70) }],
])("a series leaves out nearly all the rows of %s, as refitting does", (_, data) => {
  const record = sampleOf(data);
  const rows = [...sequence(data.n)];
  const series = seriesJackknife(
    record.whitened,
    rows.map((row) => [row]),
  );
  expect(rows.filter((row) => series.without(row)).length).toBeGreaterThan(0.95 * data.n);
  compareJackknife(record, DRAWS.rows(data.n), 701);
  compareJackknife(record, DRAWS.blocks(data.n), 333);
});

test("a level of one row has no jackknife value without it", () => {
  const data = { family: "poisson", n: 2000 };
  const lone = sampleOf(data).design.response.findIndex((count) => count > 0);
  const record = sampleOf({ ...data, shape: (value, i, j) => (j === 1 ? Number(i === lone) : value) });
  const [shifts] = jackknifeValues(readyStatistic(record), createDraw(DRAWS.rows(2000)));
  expect([...shifts.keys()].filter((row) => Number.isNaN(shifts[row]))).toEqual([lone]);
});

test("rows beyond one block of the sums agree too", () => {
  expect(compare(sampleOf({ n: 17_000, predictors: 4 }), DRAWS.rows(17_000), 1).handedOver).toBe(0);
});

test.each(Object.entries(OFTEN_FAILING))("the replicates of %s are the same however they are split", (_, data) => {
  const drawn = (start, end) => {
    const statistic = sampleOf(data);
    const problem = [{ statistic, draw: DRAWS.rows(data.n) }];
    const request = { seed: 3, terms: statistic.kept.length, studentized: true, data: { kind: "bootstrap", problem } };
    return [...drawReplicates(request, start, end)];
  };
  expect([...drawn(0, 37), ...drawn(37, 38), ...drawn(38, 200)]).toEqual(drawn(0, 200));
});
