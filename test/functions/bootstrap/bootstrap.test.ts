import fc from "fast-check";
import {
  answer,
  column,
  columnsOf,
  expectClose,
  filled,
  footerOf,
  itemsOf,
  NA,
  notesOf,
  refusalOf,
  rowOf,
  sample,
  uniforms,
} from "../../support/grids";

const [dist, speed] = [sample("cars", "dist"), sample("cars", "speed")];
const anscombe4 = sample("anscombe", "y", "x").slice(34);
const [y4, x4] = [columnsOf(anscombe4, 0), columnsOf(anscombe4, 1)];

describe("a replicate is the statistic of BOOTSAMPLE's rows", () => {
  const seeds = fc.integer({ min: 1, max: 1e9 });
  /** Few distinct values and one far outlier, to reach ties, failures and cancellation. */
  const awkward = (seed, width) => {
    const random = uniforms(seed);
    const rows = filled(width + 4 + (seed % 9), width, () => Math.floor(4 * random()) / 10);
    rows[0][seed % width] = [0.7, 1e9][seed % 2];
    return rows;
  };

  test("for coefficients, and it fails exactly when LINFIT drops a term", () => {
    const property = fc.property(seeds, fc.integer({ min: 2, max: 4 }), (seed, width) => {
      const rows = awkward(seed, width).map(([y, ...x], i) => [y, ...x.map((value, j) => value + (i === j + 1))]);
      const split = (table) => [columnsOf(table, 0), table.map((row) => row.slice(1))];
      const estimates = (table) => columnsOf(itemsOf(answer("LINFIT", ...split(table))), 1).flat();
      const byHand = [1, 2, 3, 4, 5, 6].map((k) => estimates(answer("BOOTSAMPLE", rows, k, seed)));
      const failures = byHand.map((fit) => fit.some(({ error }) => error));
      fc.pre(failures.filter(Boolean).length <= 3);
      const replicates = answer("BOOTDIST", ...split(rows), 6, null, null, seed).slice(1);
      replicates.forEach((replicate, k) => {
        const size = Math.max(...byHand[k].map(Math.abs));
        expectClose(replicate, failures[k] ? replicate.map(() => NA) : byHand[k], 1e-9, 1e-9 * size);
      });
    });
    fc.assert(property, { seed: 2, numRuns: 150 });
  });

  test.each([
    ["mean", "mean"],
    ["sd", "sd"],
    ["variance", "variance"],
    ["median", "median"],
    ["p25", "q1"],
  ])("for the %s of each column", (word, statistic) => {
    const property = fc.property(seeds, (seed) => {
      const rows = awkward(seed, 2);
      const byHand = [1, 2, 3].map((k) => {
        const summary = answer("COLSTATS", answer("BOOTSAMPLE", rows, k, seed));
        return summary.find(([label]) => label === statistic).slice(1);
      });
      expectClose(answer("BOOTDIST", rows, word, 3, null, null, seed), [["x1", "x2"], ...byHand], 1e-10, 1e-16);
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  test("for a correlation with an outlier", () => {
    const rows = [[1e9, 1], ...sample("cars", "speed", "dist").slice(1, 9)];
    const byHand = filled(20, 1, (k) => answer("CORRMAT", answer("BOOTSAMPLE", rows, k + 1))[0][1]);
    expectClose(answer("BOOTDIST", rows, "correlation", 20), [["correlation"], ...byHand], 1e-10);
  });
});

describe("BOOTSAMPLE", () => {
  test("draws complete rows under the header, with numbers as numbers", () => {
    const table = [["kind", "mass"], ["a", " 1"], ["b", null], ["A ", 1]]; // prettier-ignore
    expect(answer("BOOTSAMPLE", table, 1)).toEqual([table[0], ["a", 1], ["a", 1]]);
  });

  test("gives a row for a row, and takes its seed from a block", () => {
    const drawn = answer("BOOTSAMPLE", [[1, 2, 3, 4, 5]], 2, [["seed", 9], ["level", 0.9]]); // prettier-ignore
    expect(drawn).toEqual([answer("BOOTSAMPLE", column([1, 2, 3, 4, 5]), 2, 9).flat()]);
  });

  test("does not guess whether a list of names has a header", () => {
    expect(refusalOf("BOOTSAMPLE", column(["Ann", "Bo", "Cy"]), 1)).toMatch(
      /"Ann" in row 1 .* a header or a value.*TIDYDATA\(data,0\)/,
    );
    expect(answer("BOOTSAMPLE", column(["H", "T", "H"]), 1)).toHaveLength(3);
  });
});

test("the percentile interval is QUANTILES of BOOTDIST, bit for bit", () => {
  const ends = answer("QUANTILES", answer("BOOTDIST", dist, speed, 999), [[0.025, 0.975]]);
  expect(columnsOf(itemsOf(answer("BOOTCI", dist, speed, 999)), 2, 3)).toEqual(
    [0, 1].map((j) => [ends[0][j], ends[1][j]]),
  );
});

test("the method does not change the replicates", () => {
  expect(answer("BOOTDIST", y4, x4, 200, null, "studentized")).toEqual(answer("BOOTDIST", y4, x4, 200));
});

test("the footer repeats the settings, in the frozen order", () => {
  const report = answer("BOOTCI", sample("penguins", "body_mass_g"), sample("penguins", "sex"), 500, 90, " BCa ", 7);
  expect(report[0]).toEqual(["term", "estimate", "lower", "upper", "std error", "bias"]);
  expect(Object.entries(footerOf(report))).toEqual([
    ["model", "body_mass_g ~ sex"],
    ["n", 333],
    ["skipped", 11],
    ["resamples", 500],
    ["level", 0.9],
    ["method", "bca"],
    ["seed", 7],
    ["scheme", "pairs"],
    ["failed", 0],
    ["mc error", expect.any(Number)],
  ]);
});

test.each(["percentile", "basic", "normal", "bca", "studentized"])(
  "mc error foretells how %s endpoints vary from seed to seed",
  (method) => {
    const reports = filled(120, 1, (seed) => answer("BOOTCI", dist, "mean", 1000, 0.95, method, seed)).flat();
    const ends = reports.map((report) => report[1].slice(2, 4));
    const { 3: means, 4: spreads } = answer("COLSTATS", ends).map((row) => row.slice(1));
    const foretold = reports.reduce((sum, report) => sum + footerOf(report)["mc error"], 0) / reports.length;
    expectClose(foretold, Math.max(...spreads) / (means[1] - means[0]), 0.25);
  },
);

describe("resamples that cannot be fitted", () => {
  test("are counted, left out and explained", () => {
    const report = answer("BOOTCI", y4, x4);
    const failedRows = answer("BOOTDIST", y4, x4).filter(([cell]) => cell.error === "#N/A");
    // Exactly: the one row with another x is missed with probability (10/11)^11.
    expectClose(footerOf(report).failed / 10000, (10 / 11) ** 11, 0, 0.02);
    expect(failedRows).toHaveLength(footerOf(report).failed);
    expect(rowOf(report, "slope").lower).toBeGreaterThan(0.4);
    expect(notesOf(report)).toMatch(/3\d% of resamples could not be fitted.*far too narrow/);
  });

  test("are refused above half", () => {
    const groups = column(["a", "b", "c", ...new Array(8).fill("d")]);
    expect(refusalOf("BOOTCI", y4, groups, 1000)).toMatch(/of 1,000 resamples could not be fitted.*residual scheme/);
  });

  test("do not arise under the residual scheme, which passes over a row of leverage 1", () => {
    const report = answer("BOOTCI", y4, x4, 20000, null, null, null, "residual");
    expect(footerOf(report).failed).toBe(0);
    expectClose(rowOf(report, "slope")["std error"], rowOf(answer("LINFIT", y4, x4), "slope")["std error"], 0.02);
  });

  test("the wild scheme refuses a row of leverage 1 by its place", () => {
    expect(refusalOf("BOOTCI", y4, x4, null, null, null, null, "wild")).toMatch(/row 8 of y.*leverage of 1/);
  });
});

describe("degenerate data", () => {
  test.each(["percentile", "basic", "normal", "bca", "studentized"])("a constant has no width under %s", (method) => {
    const report = answer(
      "BOOTCI",
      filled(12, 1, () => 0.1),
      "mean",
      500,
      null,
      method,
    );
    expect(report[1]).toEqual(["mean", 0.1, 0.1, 0.1, 0, 0]);
    expect(notesOf(report)).toContain("no width");
  });

  test.each(["pairs", "residual", "wild"])("a perfect line has no width under %s", (scheme) => {
    const x = filled(12, 1, (i) => i);
    const report = answer(
      "BOOTCI",
      x.map(([v]) => [1 + 2 * v]),
      x,
      500,
      null,
      "bca",
      null,
      scheme,
    );
    expect(report[2]).toEqual(["slope", 2, 2, 2, 0, 0]);
  });

  test("an unbounded studentized endpoint is #N/A", () => {
    const report = answer("BOOTCI", column([0, 0, 0, 0, 0, 1]), "mean", null, null, "studentized");
    expect(rowOf(report, "mean")).toMatchObject({ lower: expect.any(Number), upper: NA });
    expect(notesOf(report)).toContain("unbounded");
  });

  test("BCa says when its acceleration is 0/0", () => {
    const report = answer("BOOTCI", column([1, 2, 2, 2, 2, 3, 9]), "median", null, null, "bca");
    expect(notesOf(report)).toContain("acceleration is taken as 0");
  });

  test("BCa counts ties lost to rounding as ties", () => {
    const counts = [1, 2, 3, 3, 4, 7, 1, 2, 6, 1];
    const ends = (values) => answer("BOOTCI", column(values), "mean", 2000, null, "bca")[1].slice(2, 4);
    expectClose(
      ends(counts.map((count) => count / 10)),
      ends(counts).map((end) => end / 10),
    );
  });

  test("a redundant predictor is #N/A, and the rest are as without it", () => {
    const doubled = speed.map(([value], i) => [value, i ? 2 * value : "twice"]);
    const report = answer("BOOTCI", dist, doubled, 500);
    expect(rowOf(report, "twice")).toMatchObject({ estimate: NA, lower: NA });
    expect(rowOf(report, "speed")).toEqual(rowOf(answer("BOOTCI", dist, speed, 500), "speed"));
    expect(answer("BOOTDIST", dist, doubled, 1)[1][2]).toMatchObject(NA);
  });

  test("too few resamples get a note with the number needed, and enough get none", () => {
    expect(notesOf(answer("BOOTCI", dist, "mean", 200, 0.99))).toContain("use at least 2,000");
    expect(notesOf(answer("BOOTCI", dist, "mean", 2000, 0.99))).toBe("");
  });
});

describe("settings", () => {
  const block = (settings) => Object.entries(settings);

  test("a block equals the same arguments, and a later argument overrides it", () => {
    const settings = [...block({ " Resamples": "300", LEVEL: 0.8, method: "Basic", seed: null }), [null, null]];
    expect(answer("BOOTCI", dist, speed, settings, 0.9)).toEqual(answer("BOOTCI", dist, speed, 300, 0.9, "basic"));
  });

  test.each([0.999, 99.9, "99.9%", " 0.999"])("the level %p is exactly 0.999", (level) => {
    expect(footerOf(answer("BOOTCI", dist, null, 10, level)).level).toBe(0.999);
  });

  test("a block's settings that do not apply are passed over, and the footer says what was used", () => {
    const report = answer("BOOTCI", dist, "median", block({ resamples: 500, method: "studentized", scheme: "wild" }));
    expect(footerOf(report)).toMatchObject({ method: "percentile", scheme: "pairs" });
    expect(report[1]).toEqual(answer("BOOTCI", dist, "median", 500)[1]);
  });

  test.each([
    [[5000], 'Did you mean "resamples=5000" or "seed=5000"?'],
    [[0.9], 'Did you mean "level=0.9"?'],
    [[speed, 0.9], 'Did you mean "level=0.9"?'],
    [["median", 500, 0.9, 42], '"seed=42"?'],
    [["average"], "mean, median, sd"],
    [["p100"], "between p0 and p100"],
    [["correlation"], "two columns in y; got 1 column"],
    [["median", null, null, "studentized"], "for means and coefficients"],
    [["mean", null, null, null, null, "wild"], "for regression"],
    [[null, 0], "from 1 to 1,000,000"],
    [[null, 100.5], "whole number"],
    [[null, null, null, null, true], "seed must be a whole number"],
    [[null, block({ sead: 7 })], 'unknown label "sead"'],
    [[null, [...block({ seed: 7 }), ...block({ Seed: 8 })]], "seed twice"],
    [[null, block({ level: 5 })], "level must be from 0.5"],
    [[null, [["seed", 1, "extra"]]], "two columns"],
  ])("BOOTCI(y, %j) is refused", (args, message) => {
    expect(refusalOf("BOOTCI", dist, ...args)).toContain(message);
  });
});
