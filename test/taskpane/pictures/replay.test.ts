// Each resample that is shown has its statistic worked out again here, by the textbook formula.
import { readReport } from "../../../src/cells/results/report";
import { createRuntime } from "../../../src/runtime/runtime";
import { preparePictures, runnerFor } from "../../../src/taskpane/pictures/prepare";
import { bootstrapResampling } from "../../../src/taskpane/pictures/replay/bootstrap-resampling";
import { comparer } from "../../../src/taskpane/pictures/replay/comparison";
import { frameOf, valueSentence } from "../../../src/taskpane/pictures/replay/frame";
import { shuffleResampling } from "../../../src/taskpane/pictures/replay/shuffle-resampling";
import { answer, column, sample } from "../../support/grids";

const runtime = createRuntime();

async function replayed(id, args, term?) {
  const [picture] = await preparePictures(runnerFor(runtime), id, args);
  const figure = picture.show?.(term ?? picture.initial) ?? picture;
  const { replay } = figure;
  const resampling =
    replay.source.id === "PERMDIST"
      ? shuffleResampling(replay.source)
      : bootstrapResampling(replay.source)(replay.term);
  return { figure, replay, resampling };
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mean = (values) => sum(values) / values.length;
const variance = (values) => sum(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1);
const covariance = (a, b) => sum(a.map((value, i) => (value - mean(a)) * (b[i] - mean(b)))) / (a.length - 1);
const median = (values) => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};
const slope = (y, x) => covariance(y, x) / variance(x);
const correlation = (y, x) => covariance(y, x) / Math.sqrt(variance(x) * variance(y));
const groupsOf = (values, labels) =>
  [...new Set(labels)].sort().map((label) => values.filter((_, i) => labels[i] === label));
const differenceIn = (statistic) => (values, labels) => {
  const [first, second] = groupsOf(values, labels);
  return statistic(first) - statistic(second);
};
function welch(values, labels) {
  const [a, b] = groupsOf(values, labels);
  return (mean(a) - mean(b)) / Math.sqrt(variance(a) / a.length + variance(b) / b.length);
}
function f(values, labels) {
  const groups = groupsOf(values, labels);
  const within = sum(groups.map((own) => (own.length - 1) * variance(own)));
  const between = (values.length - 1) * variance(values) - within;
  return between / (groups.length - 1) / (within / (values.length - groups.length));
}

const penguins = sample("penguins", "body_mass_g", "flipper_length_mm", "sex", "species", "island");
const [mass, flipper, sex, species] = [0, 1, 2, 3].map((j) => penguins.map((row) => [row[j]]));
const [y, x] = [column([2.1, 2.9, 4.4, 4.6, 6.5]), column([1, 3, 2, 4.5, 5])];
const pupils = [["school", "score"], ...[1, 1, 1, 2, 3, 3, 4, 4, 4, 4].map((school, i) => [`s${school}`, i * i])];
const arms = pupils.map((row, i) => [...row, i === 0 ? "arm" : i < 5 ? "treated" : "control"]);
const BLOCK = [
  ["resamples", 40],
  ["seed", 11],
];
const FEW = "resamples=40, seed=5";

test.each([
  ["one column with gaps", "BOOTCI", [mass, FEW], mean],
  ["a median, under a block of settings", "BOOTDIST", [mass, "median", "brief", BLOCK], median],
  ["the second of two columns", "BOOTCI", [penguins.map((row) => row.slice(0, 2)), FEW], mean, "flipper_length_mm"],
  ["a correlation", "BOOTCI", [penguins.map((row) => row.slice(0, 2)), "correlation", FEW], correlation],
  ["a regression", "BOOTCI", [mass, flipper, FEW], slope],
  ["a proportion", "BOOTCI", [sex, FEW], mean],
  [
    "statistic text",
    "BOOTCI",
    [penguins, "mean(body_mass_g) / mean(flipper_length_mm) as ratio", FEW],
    (a, b) => mean(a) / mean(b),
  ],
  ["unequal clusters", "BOOTCI", [pupils, "cluster=school", FEW], mean],
  ["strata", "BOOTCI", [penguins, "body_mass_g ~ flipper_length_mm", "strata=species", FEW], slope],
  ["blocks", "BOOTCI", [mass, "block=7", FEW], mean],
  ["two groups", "BOOTDIFF", [mass, sex, "median", FEW], differenceIn(median)],
  ["two groups of clusters", "BOOTDIFF", [arms, "score ~ arm", "cluster=school", FEW], differenceIn(mean)],
  ["two series", "BOOTDIFF", [mass, sex, "block=5", FEW], differenceIn(mean)],
  ["two samples", "BOOTDIFFDIST", [y, x.slice(1), FEW], differenceIn(mean)],
  ["shuffled labels", "PERMTEST", [mass, sex, FEW], differenceIn(mean)],
  ["shuffled medians", "PERMDIST", [mass, sex, "median", null, BLOCK], differenceIn(median)],
  ["Welch's t", "PERMTEST", [mass, sex, "welch", FEW], welch],
  ["shuffles within strata", "PERMTEST", [penguins, "body_mass_g ~ sex", "strata=species", FEW], differenceIn(mean)],
  ["three groups", "PERMTEST", [mass, species, FEW], f],
  ["every arrangement", "PERMTEST", [y, x.slice(2)], differenceIn(mean)],
  ["pairs", "PERMTEST", [mass, flipper, "paired", FEW], mean],
  ["every swap of pairs", "PERMTEST", [y, x, "paired"], mean],
  ["a shuffled slope", "PERMTEST", [mass, flipper, "slope", FEW], slope],
  ["every order of a correlation", "PERMTEST", [y, x, "correlation"], correlation],
])("each resample shown has its replicate's statistic: %s", async (_, id, args, statistic, term = undefined) => {
  const { replay, resampling } = await replayed(id, args, term);
  const listed = answer(replay.source.id, ...args).slice(1);
  expect(replay.values).toEqual(listed.map((row) => row[replay.term]));
  // Backwards, since a replay may jump to any replicate.
  for (const k of [...listed.keys()].reverse()) {
    const shown = resampling.at(k).columns.map((values) => [...values]);
    expect(statistic(...shown)).toBeCloseTo(replay.values[k], 8);
  }
});

test("the rows of a multiple regression are BOOTSAMPLE's, shown for the chosen term", async () => {
  const model = "body_mass_g ~ sex + flipper_length_mm";
  const { resampling } = await replayed("BOOTCI", [penguins, model, FEW], "flipper_length_mm");
  const drawn = answer("BOOTSAMPLE", penguins, 3, 5, model).slice(1);
  expect(resampling.at(2).columns.map((values) => [...values])).toEqual([0, 1].map((j) => drawn.map((row) => row[j])));
  expect([resampling.note, resampling.guides]).toEqual([expect.stringContaining("Whole rows"), undefined]);
});

test("GLMFIT gives a logistic replicate again from the resample that is shown", async () => {
  const { figure, replay, resampling } = await replayed("BOOTCI", [sex, mass, "family=binomial", FEW]);
  const shown = resampling.at(6).columns.map((values) => column([...values]));
  const [, coefficient] = readReport(answer("GLMFIT", ...shown, "binomial")).column("estimate");
  expect(coefficient / replay.values[6]).toBeCloseTo(1, 6);
  expect([figure.x.label, resampling.guides]).toEqual(["Coefficient of body_mass_g, in log odds", undefined]);
});

test("the line through a resample is its replicate", async () => {
  const { replay, resampling } = await replayed("BOOTCI", [mass, flipper, FEW]);
  const [[from, to]] = comparer(resampling)(7).resample.guides;
  expect((to.y - from.y) / (to.x - from.x)).toBeCloseTo(replay.values[7], 9);
});

test("repeated and left-out rows are counted, and listed in the order drawn", async () => {
  const { resampling } = await replayed("BOOTCI", [y, FEW]);
  const drawn = answer("BOOTSAMPLE", y, 1, 5).flat();
  const times = y.map(([value]) => drawn.filter((own) => own === value).length);
  const { original, resample, summary } = comparer(resampling)(0);
  expect(original.entries.map((entry) => entry.times)).toEqual(times);
  expect(resample.entries.map(({ values }) => values[0])).toEqual(drawn);
  const [repeated, leftOut] = [times.filter((n) => n > 1).length, times.filter((n) => n === 0).length];
  expect(summary).toBe(`Of the 5 rows, it repeats ${repeated} and leaves out ${leftOut}.`);
});

test("clusters are counted in place of rows", async () => {
  const { resampling } = await replayed("BOOTCI", [pupils, "cluster=school", FEW]);
  const drawn = answer("BOOTSAMPLE", pupils, 2, 5, "cluster=school").slice(1);
  const leftOut = 4 - new Set(drawn.map(([school]) => school)).size;
  expect(comparer(resampling)(1).summary).toMatch(
    new RegExp(`^Of the 4 clusters, .* leaves out ${leftOut}. That makes ${drawn.length} rows.$`),
  );
});

test.each([
  [pupils, "cluster=school"],
  [arms, "cluster=school, strata=arm"],
])("the clusters drawn are named, case %#", async (table, design) => {
  const { resampling } = await replayed("BOOTCI", [table, "mean(score)", design, FEW]);
  const rows = answer("BOOTSAMPLE", table, 2, 5, design).slice(1);
  const rowsIn = (some, school) => some.filter(([own]) => own === school).length;
  const named = ["s1", "s2", "s3", "s4"].flatMap((school) => {
    const times = rowsIn(rows, school) / rowsIn(table, school);
    return times > 1 ? `${school} ×${times}` : times === 1 ? school : [];
  });
  expect(comparer(resampling)(1).drawn).toBe(`Drawn: ${named.join(", ")}.`);
});

test("the note on hidden columns says that whole clusters are drawn", async () => {
  const { resampling } = await replayed("BOOTCI", [penguins, "body_mass_g ~ sex", "cluster=island", FEW]);
  expect(resampling.note).toMatch(/^Whole clusters are drawn/);
});

test.each([
  ["PERMTEST", [penguins, "body_mass_g ~ sex"], ["body_mass_g", "sex"], undefined],
  ["PERMTEST", [penguins, "log(body_mass_g) ~ sex", "strata=island"], ["log(body_mass_g)", "sex"], undefined],
  ["PERMTEST", [penguins, "sex ~ species"], ["sex", "species"], ["female", "male"]],
  ["PERMTEST", [sex, mass], ["body_mass_g", "sex"], undefined],
  ["BOOTDIFF", [arms, "score ~ arm", "cluster=school"], ["score", "arm"], undefined],
  ["BOOTDIFF", [sex.slice(0, 30), sex.slice(30, 60)], ["value", "group"], ["female", "male"]],
  ["PERMTEST", [mass, flipper], ["value", "group"], undefined],
])("the groups of %s are shown under their own names, case %#", async (id, args, names, levels) => {
  const { fields } = (await replayed(id, [...args, FEW])).resampling;
  expect([fields.map(({ name }) => name), fields[0].levels]).toEqual([names, levels]);
});

test("the clusters of two groups are counted together", async () => {
  const { resampling } = await replayed("BOOTDIFF", [arms, "score ~ arm", "cluster=school", FEW]);
  const schoolOf = new Map(pupils.map(([school, score]) => [score, school]));
  for (const k of [0, 1, 2, 3]) {
    const leftOut = 4 - new Set([...resampling.at(k).columns[0]].map((score) => schoolOf.get(score))).size;
    expect(comparer(resampling)(k).summary).toMatch(new RegExp(`^Of the 4 clusters, .* leaves out ${leftOut}\\.`));
  }
});

test("a shuffle marks just the values that changed group", async () => {
  // The arrangements of 1, 2 | 4, 8 are in lexicographic order, so the second is 1, 4 | 2, 8.
  const { resampling } = await replayed("PERMTEST", [column([1, 2]), column([4, 8])]);
  const { resample, summary } = comparer(resampling)(1);
  expect(resample.entries.map(({ values, changed }) => [...values, changed])).toEqual([
    [1, 0, false],
    [2, 1, true],
    [4, 0, true],
    [8, 1, false],
  ]);
  expect(summary).toBe("It moves 2 of the 4 values to another group.");
});

test("of many rows a few hundred are plotted, and all are counted", async () => {
  const many = column(Array.from({ length: 20_000 }, (_, i) => Math.sin(i)));
  const { original, note, summary } = comparer((await replayed("BOOTCI", [many, FEW])).resampling)(0);
  expect([original.entries.length, note]).toEqual([400, expect.stringContaining("400 of the 20,000 rows")]);
  const leftOut = 20_000 - new Set(answer("BOOTSAMPLE", many, 1, 5).flat()).size;
  expect(summary).toContain(`leaves out ${leftOut.toLocaleString("en")}.`);
});

test("a scheme that draws no rows says so", async () => {
  const { resampling } = await replayed("BOOTCI", [y, x, "wild", FEW]);
  expect(resampling.reason).toMatch("The wild scheme keeps every row");
});

describe("frames", () => {
  const barsOf = ({ layers }) => layers.flatMap((layer) => layer.bars ?? []);

  test.each([
    ["bins", "BOOTCI", [mass, "resamples=600"]],
    ["spikes", "BOOTCI", [y, "median", 600]],
    ["long tails and failures", "BOOTCI", [y, column([1, 1.001, 1.002, 1, 7]), 600]],
    ["shuffles", "PERMTEST", [y, x, "median"]],
  ])("grow by a replicate at a time to the finished chart, on its x axis: %s", async (_, id, args) => {
    const { figure, replay } = await replayed(id, args);
    const { values, histogram } = replay;
    const isDrawn = (value) => value >= histogram.counted[0] && value <= histogram.counted[1];
    for (const count of [0, 1, 10, values.length - 1]) {
      const frame = frameOf(figure, replay, count, false);
      expect(frame.x).toEqual(figure.x);
      expect(frame.y.domain[1]).toBeGreaterThanOrEqual(Math.max(...barsOf(frame).map(({ height }) => height)));
      expect(frame.y.domain[1]).toBeLessThanOrEqual(figure.y.domain[1]);
      expect(sum(barsOf(frame).map(({ height }) => height))).toBe(values.slice(0, count).filter(isDrawn).length);
      const latest = values.slice(0, count).slice(-1).filter(isDrawn);
      expect(frame.layers.at(-1).points.map((point) => point.x)).toEqual(latest);
    }
    // One short of the end, only the last replicate's bar is lower than it will be.
    const nearly = barsOf({ layers: frameOf(figure, replay, values.length - 1, false).layers });
    const short = histogram.bars.map(
      ({ from, height }) => height - (nearly.find((bar) => bar.from === from)?.height ?? 0),
    );
    expect(short.filter(Boolean)).toEqual(isDrawn(values.at(-1)) ? [1] : []);
    const last = frameOf(figure, replay, values.length, false);
    expect({ ...last, layers: last.layers.slice(0, -1) }).toEqual(figure);
  });

  test("the count axis grows in a few steps, and the first dots stack", async () => {
    const { figure, replay } = await replayed("BOOTCI", [y, "median", 1000]);
    const tops = replay.values.map((_, count) => frameOf(figure, replay, count, false).y.domain[1]);
    expect(tops).toEqual(tops.toSorted((a, b) => a - b));
    expect([tops[0] < 6, tops[10] < 11, new Set(tops).size <= 8]).toEqual([true, true, true]);
    const first = replay.values.slice(0, 10);
    const dots = frameOf(figure, replay, 10, false).layers.flatMap((layer) => layer.points ?? []);
    expect(dots).toEqual(first.map((x, k) => ({ x, y: first.slice(0, k).filter((own) => own === x).length + 0.5 })));
  });

  test("a resample that failed is said to add nothing", async () => {
    const { figure, replay } = await replayed("BOOTCI", [y, column([1, 1, 1, 1, 5]), 600]);
    expect(valueSentence(figure, replay, replay.values.findIndex(Number.isNaN))).toMatch("could not be fitted");
  });
});

describe("the finished bootstrap picture", () => {
  test.each([
    ["BOOTCI", [sex], "Bootstrap distribution", "Share of male in sex"],
    ["BOOTCI", [pupils, "cluster=school"], "Bootstrap distribution, by 4 clusters", "Mean of score"],
    ["BOOTCI", [pupils, "median", "strata=school"], "Bootstrap distribution, within strata", "Median of score"],
    ["BOOTCI", [mass, "block=8"], "Bootstrap distribution, in blocks of 8", "Mean of body_mass_g"],
    ["BOOTCI", [pupils, "sd(score) / mean(score) as cv"], "Bootstrap distribution", "cv"],
    ["BOOTCI", [pupils, "sd(score) / mean(score)"], "Bootstrap distribution", "sd(score) / mean(score)"],
  ])("of %s is named for its design and statistic, case %#", async (id, args, title, label) => {
    const { figure } = await replayed(id, [...args, FEW]);
    expect([figure.title, figure.x.label]).toEqual([title, label]);
  });

  test("leaves an #N/A endpoint open, and says why", async () => {
    const args = [mass.slice(0, 22), "p99", 500];
    const { figure } = await replayed("BOOTCI", args);
    const [{ lower, upper }] = readReport(answer("BOOTCI", ...args)).items();
    expect(figure.layers.find(({ dashed }) => dashed)).toMatchObject({
      at: [lower],
      label: expect.stringMatching(/to no bound$/),
    });
    expect(figure.notes).toContain(upper.message);
  });
});
