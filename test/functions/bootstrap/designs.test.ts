// Expected values are R's, from scripts/references/write-designs.R, unless a test says otherwise.
import { cases, table } from "../../fixtures/r-designs.json";
import { answer, column, columnsOf, expectClose, footerOf, itemsOf, NA, notesOf, refusalOf } from "../../support/grids";

const bootstrap = (data, x, options) => answer("BOOTCI", data, x, 1000, options);
const endsOf = (report) => itemsOf(report).at(-1).slice(2, 4);

describe.each(cases)("$text with $options", ({ text, options, ends, secondRows }) => {
  test.each(Object.keys(ends))("has R's %s interval", (method) => {
    expectClose(endsOf(bootstrap(table, text, `${options}, ${method}`)), ends[method], 1e-9);
  });

  test("draws R's rows", () => {
    expect(answer("BOOTSAMPLE", table, 2, options, text)).toEqual([table[0], ...secondRows.map((row) => table[row])]);
  });
});

describe.each(["mean", "median"])("the word %s", (word) => {
  test.each([
    ["seed=5, cluster=school", [0, 2]],
    ["seed=5, strata=site", [3, 0]],
    ["seed=5, cluster=school, strata=site", [0, 2, 3]],
    ["seed=5, block=7", [0]],
  ])("with %s passes over the design's columns", (options, columns) => {
    const { ends } = cases.find((own) => own.options === options && own.text === `${word}(score)`);
    expectClose(endsOf(bootstrap(columnsOf(table, ...columns), word, `${options}, bca`)), ends.bca, 1e-9);
  });
});

test("the clusters are no predictor, in x or under a dot", () => {
  const options = "cluster=School";
  const expected = itemsOf(bootstrap(table, "score ~ hours", options));
  expect(itemsOf(bootstrap(columnsOf(table, 0), columnsOf(table, 2, 1), options))).toEqual(expected);
  expect(itemsOf(bootstrap(columnsOf(table, 0, 1, 2), "score ~ .", options))).toEqual(expected);
  expectClose(endsOf(bootstrap(columnsOf(table, 0, 1, 2), "coef(score ~ ., hours)", options)), expected[1].slice(2, 4));
});

test("clusters may be numbers, and a row without one is skipped", () => {
  const numbered = table.map((row, i) => (i === 0 ? row : row.with(2, Number(row[2].slice(1)))));
  const report = bootstrap([...numbered, [55, 2, "", "west"]], "mean(score)", "cluster=school, strata=site");
  expect(itemsOf(report)).toEqual(itemsOf(bootstrap(table, "mean(score)", "cluster=school, strata=site")));
  expect(footerOf(report)).toMatchObject({ n: 59, skipped: 1, clusters: 14, strata: 3 });
  expect(notesOf(report)).toMatch(/only 14 clusters.*few clusters in each stratum/s);
});

test("ids that are one number but different text are different clusters", () => {
  const ids = ["1.1", "1.1", "1.10", "1.10", "12345678901234567890", "12345678901234567891"];
  const data = [["y", "id"], ...[1, 2, 4, 8, 3, 5.5].map((y, i) => [y, ids[i]])];
  expect(footerOf(bootstrap(data, "mean", "cluster=id")).clusters).toBe(4);
});

test("a condition that leaves few clusters gets a note", () => {
  expect(notesOf(bootstrap(table, "mean(score where site = 'west')", "cluster=school"))).toMatch(
    /rests on only 5 clusters/,
  );
});

test("a prediction at 0 has the intercept's interval", () => {
  const [, predicted] = answer("BOOTPREDICT", table, "score ~ hours", [["hours"], [0]], 1000, "cluster=school");
  expectClose(predicted.slice(0, 3), itemsOf(bootstrap(table, "score ~ hours", "cluster=school"))[0].slice(1, 4));
});

test("a block's method and scheme give way to a design, with notes", () => {
  const block = [
    ["method", "studentized"],
    ["scheme", "wild"],
    ["resamples", 500],
  ];
  const report = answer("BOOTCI", table, "score ~ hours", block, "cluster=school");
  expect(footerOf(report)).toMatchObject({ method: "percentile", scheme: "pairs" });
  expect(notesOf(report)).toMatch(/studentized method.*cluster=.*wild scheme/s);
});

test.each([
  ["cluster=scool", /^Did you mean school\?/],
  ["cluster=school, studentized", /studentized method is for rows that are drawn one by one/],
  ["strata=site, wild", /wild scheme .* not with strata=/],
  ["block=30", /^Set block to at most 29/],
  ["block=2, strata=site", /cannot be combined/],
  ["cluster=site, strata=school", /cluster "\w+" is in "s\d+", and at row \d+/],
  ["cluster=site, strata=site", /both name the same one/],
])("%s is refused", (options, message) => {
  expect(refusalOf("BOOTCI", table, "score ~ hours", options)).toMatch(message);
});

test("one cluster, and strata of one row, are refused", () => {
  const data = [
    ["y", "one", "each"],
    [1.5, "a", "p"],
    [4, "a", "q"],
    [9.25, "a", "r"],
  ];
  expect(refusalOf("BOOTCI", data, "mean(y)", "cluster=one")).toMatch(/every row has the same "one"/);
  expect(refusalOf("BOOTCI", data, "mean(y)", "strata=each")).toMatch(/^Merge strata/);
});

describe("two groups", () => {
  const twoSites = table.filter(([, , , site]) => site !== "west");
  const difference = "mean(score where site = 'north') - mean(score where site = 'south')";

  // The first group's clusters are drawn and then the second's, as strata are when they appear in that order.
  test.each(["bca", "percentile"])("of clusters have the %s interval of their difference within strata", (method) => {
    const sorted = [table[0], ...twoSites.slice(1).sort((a, b) => a[3].localeCompare(b[3]))];
    const report = answer("BOOTDIFF", sorted, "score ~ site", `cluster=school, resamples=1000, ${method}`);
    expectClose(endsOf(report), endsOf(bootstrap(sorted, difference, `cluster=school, strata=site, ${method}`)), 1e-9);
    expect(footerOf(report).clusters).toBe(9);
  });

  test.each([
    ["score ~ work", "mean", ["long", "short"]],
    ["log(score) ~ work", "p75", [1, 0]],
    ["score ~ work", "median", ["O'Neil", "Li"]],
  ])("that share a cluster are refused for %s, %s, with statistic text that works", (model, word, [long, short]) => {
    const halves = table.map((row, i) => [...row, i === 0 ? "work" : row[1] > 5 ? long : short]);
    const [, text] = /"(\w+\(.*\))"/.exec(refusalOf("BOOTDIFF", halves, model, word, "cluster=school"));
    const estimateOf = (report) => itemsOf(report)[0][1];
    expectClose(
      estimateOf(bootstrap(halves, text, "cluster=school")),
      estimateOf(answer("BOOTDIFF", halves, model, word)),
    );
  });

  test("in blocks of one row are drawn as rows are", () => {
    const [blocks, rows] = ["block=1", "seed=1"].map((options) =>
      answer("BOOTDIFF", twoSites, "score ~ site", options),
    );
    expect([itemsOf(blocks), footerOf(blocks).block]).toEqual([itemsOf(rows), 1]);
  });
});

describe("two labels", () => {
  const passed = table.map(([score], i) => (i === 0 ? "passed" : score > 65 ? "Yes" : "no"));
  const ones = passed.map((label, i) => (i === 0 ? label : Number(label === "Yes")));

  test("are a proportion of the alphabetically second", () => {
    const report = answer("BOOTCI", column(passed), "studentized");
    expect(itemsOf(report)).toEqual([itemsOf(answer("BOOTCI", column(ones), "studentized"))[0].with(0, "proportion")]);
    expect(footerOf(report)).toMatchObject({ statistic: "proportion", success: "Yes" });
  });

  test("are compared between groups", () => {
    const groups = column(table.map(([, hours], i) => (i === 0 ? "work" : hours > 5 ? "long" : "short")));
    const report = answer("BOOTDIFF", column(passed), groups);
    expect(itemsOf(report)).toEqual(itemsOf(answer("BOOTDIFF", column(ones), groups)));
    expect(footerOf(report).success).toBe("Yes");
  });

  test("are what a proportion needs", () => {
    expect(refusalOf("BOOTCI", columnsOf(table, 0), "proportion")).toMatch(/^Give outcomes as 0 or 1/);
  });

  test("have no median", () => {
    expect(refusalOf("BOOTCI", column(passed), "median")).toMatch(/^Select columns of numbers/);
  });
});

// Exact arithmetic: 1 − 0.99ⁿ first reaches 0.85 at n = 189, 1 − 0.9ⁿ at 19, and 1 − 2 × 0.5ⁿ at 4.
describe("a percentile that the sample's range seldom holds", () => {
  const first = (n) => columnsOf(table, 1).slice(0, n + 1);
  const [some, beyond] = [
    expect.any(Number),
    (rows) => ({ ...NA, message: expect.stringContaining(`least ${rows} rows`) }),
  ];

  test.each([
    ["p99", 20, [some, beyond(189)]],
    ["p1", 20, [beyond(189), some]],
    ["p90", 18, [some, beyond(19)]],
    ["p90", 19, [some, some]],
    ["median", 3, [beyond(4), beyond(4)]],
    ["mean(hours) - quantile(hours, 0.99)", 20, [beyond(189), some]],
  ])("%s of %d values", (text, n, ends) => {
    expect(endsOf(answer("BOOTCI", first(n), text))).toEqual(ends);
  });

  test("in the second of two groups leaves the difference without a lower end", () => {
    expect(endsOf(answer("BOOTDIFF", columnsOf(table, 0), first(12), "p90"))).toEqual([beyond(19), some]);
  });
});
