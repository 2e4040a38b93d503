import { answer, column, expectClose, footerOf, itemsOf, NA, notesOf, refusalOf } from "../../support/grids";

const _ = null;
/** The observed statistic, p, p less and p greater. */
const resultOf = (...args) =>
  itemsOf(answer("PERMTEST", ...args))
    .slice(0, 4)
    .map(([, value]) => value);
const listOf = (...args) =>
  answer("PERMDIST", ...args)
    .slice(1)
    .flat();
const tableOf = (columns) => [
  Object.keys(columns),
  ...columns.y.map((__, i) => Object.values(columns).map((own) => own[i])),
];

const [a, b] = [
  [0.1, 0.4, 0.3, 1.7, 0.2, 0.9],
  [0.2, 0.6, 0.5, 0.7, 0.4, 0.6, 0.8],
];

// Reference: R, over combn(13, 6), with t.test, sd, var, IQR, mean(trim = 0.2) and quantile.
describe.each([
  ["welch", [0.220795746631705, 0.885780885780886, 0.565268065268065, 0.437062937062937]],
  ["sd", [0.407824076046523, 0.0233100233100233, 0.985431235431235, 0.0168997668997669]],
  ["variance", [0.32847619047619, 0.0116550116550117, 0.990675990675991, 0.0116550116550117]],
  ["iqr", [0.35, 0.0710955710955711, 0.984848484848485, 0.0372960372960373]],
  ["trimmed", [-0.11, 0.592074592074592, 0.2995337995338, 0.723193473193473]],
  ["p90", [0.56, 0.331002331002331, 0.877039627039627, 0.196386946386946]],
])("%s", (word, expected) => {
  test("agrees with every arrangement", () => {
    expectClose(resultOf(column(a), column(b), word), expected);
    expect(answer("PERMDIST", column(a), column(b), word)[0]).toEqual([word]);
  });

  test.each([
    [1, 1e6],
    [1e-90, 0],
    [3e90, 0],
  ])("keeps its ties times %d plus %d", (factor, shift) => {
    const moved = [a, b].map((values) => column(values.map((value) => value * factor + shift)));
    expectClose(resultOf(...moved, word).slice(1), expected.slice(1));
  });
});

test("a group far from the other keeps its spread", () => {
  // The sds are 1 and 0.001, whatever the shift.
  expectClose(resultOf(column([1e12, 1e12 + 1, 1e12 + 2]), column([0.001, 0.002, 0.003]), "sd")[0], 0.999);
});

test("two constant groups have an infinite t, on the side of their difference", () => {
  // Only one of the 10 arrangements of 3 and 2 values parts the 0.3s from the 7s.
  const groups = [column([0.3, 0.1 + 0.2, 0.3]), column([7, 7])];
  expect(resultOf(...groups, "welch")).toMatchObject([NA, 0.1, 0.1, 1]);
  expect(listOf(...groups, "welch").filter((cell) => cell.error)).toMatchObject([
    { message: expect.stringContaining("minus infinity") },
  ]);
  // Of 6 arrangements, four have t = 0 and two are infinite.
  expectClose(resultOf(column([5, 7]), column([5, 7]), "welch"), [0, 1, 5 / 6, 5 / 6]);
});

describe("outcomes", () => {
  const y = ["yes", "Yes", "no", "yes", "yes", "yes", "no", "no", "yes", _, "no", "yes", "NO"];
  const g = [..."aaaaaabbbbbbb"];
  const table = tableOf({ y, g });

  // Reference: R, fisher.test(matrix(c(5, 1, 2, 4), 2)). With equal groups its two-sided p goes by absolute value too.
  test.each([
    ["model text", [table, "y ~ g"]],
    ["outcomes and labels", [column(["y", ...y]), column(["g", ...g])]],
    ["two samples", [column(["a", ...y.slice(0, 6)]), column(["b", ...y.slice(6)])]],
  ])("give Fisher's exact test, from %s", (__, args) => {
    const report = answer("PERMTEST", ...args);
    expectClose(Object.fromEntries(itemsOf(report)), {
      observed: 0.5,
      p: 0.242424242424242,
      "p greater": 0.121212121212121,
    });
    expect(footerOf(report)).toMatchObject({ statistic: "proportion", success: "yes", n: 12, skipped: 1 });
  });

  test("0 and 1 keep the footer of a mean", () => {
    const footer = footerOf(answer("PERMTEST", tableOf({ y: [1, 0, 1, 0, 0], g: [..."aabbb"] }), "y ~ g"));
    expect([footer.statistic, footer.success]).toEqual(["mean", undefined]);
  });

  test.each([
    [[table, "y ~ g", "median"], /^Omit statistic/],
    [[table.with(2, ["maybe", "a"]), "y ~ g"], /two labels.*"maybe"/],
    [[tableOf({ y: [1.5, 2.5, 4], x: [3, 9, 4.5], z: ["no", "yes", "no"] })], /"z" holds labels/],
  ])("are refused in case %#", (args, message) => {
    expect(refusalOf("PERMTEST", ...args)).toMatch(message);
  });
});

describe("strata", () => {
  const y = [3.1, 7.4, 2.2, 8.8, 4.0, 6.9, 3.5, 9.3, 2.9, 8.1, 5.5];
  const [g, s] = [[..."abbaabbabab"], [..."vuvuvuvuvuw"]];
  const table = tableOf({ y, g, s });

  // Reference: R, over all 10 × 10 pairs of combn within u and within v. These are off centre, so p is twice p greater.
  test.each([
    ["mean", [1.92666666666667, 0.04, 0.99, 0.02]],
    ["median", [3.6, 0.08, 0.99, 0.04]],
    ["welch", [1.22880302820894, 0.04, 0.99, 0.02]],
  ])("every arrangement of the %s", (word, expected) => {
    const untidy = [...table.with(3, [2.2, "B", " V"]), [6.1, "a", _]];
    expectClose(resultOf(untidy, "y ~ g", word, "strata=S"), expected);
    expect(footerOf(answer("PERMTEST", untidy, "y ~ g", word, "strata=s"))).toMatchObject({
      strata: 3,
      resamples: 100,
      skipped: 1,
    });
  });

  // Reference: the rule in docs/file-format.md, with draw_words and shuffled of scripts/references/generator.R.
  test("a seed draws what the documents say", () => {
    expectClose(
      listOf(table, "y ~ g", "strata=s, seed=7, resamples=4"),
      [1.56, 0.643333333333334, 0.973333333333334, 0.386666666666667],
    );
  });

  test.each([40, 20000])("one stratum changes nothing, with %d resamples of three groups", (resamples) => {
    const args = [tableOf({ y, g: [..."abcabcabcaa"], s: y.map(() => "all") }), "y ~ g", "f", _, resamples];
    expect(listOf(...args, "strata=s")).toEqual(listOf(...args));
  });

  test("one stratum changes no p, even of a statistic that is off centre by itself", () => {
    const values = [1.1, 1.3, 1.2, 0.2, 0.4, 0.5, 0.7, 0.9, 2.4, 5, 14, 30];
    const skewed = tableOf({ y: values, g: [..."aaabbbbbbbbb"], s: values.map(() => "all") });
    expect(resultOf(skewed, "y ~ g", "sd", "strata=s")).toEqual(resultOf(skewed, "y ~ g", "sd"));
  });

  test("strata that are pairs give the paired test", () => {
    const long = tableOf({ y: [...a, ...b.slice(0, 6)], g: [..."aaaaaabbbbbb"], s: [..."uvwxyzuvwxyz"] });
    expectClose(resultOf(long, "y ~ g", "strata=s"), resultOf(column(a), column(b.slice(0, 6)), "paired"));
    expect(notesOf(answer("PERMTEST", long, "y ~ g", "strata=s"))).toBe("");
  });

  // Exact arithmetic: a is the lower in both strata, which is 1 of the 10 × 10 arrangements, yet higher as a whole.
  test("where the shuffles do not centre on 0, the smaller side is doubled", () => {
    const simpson = tableOf({
      y: [1, 2, 3, 4, 5, 101, 102, 103, 104, 105],
      g: [..."aabbbaaabb"],
      s: [..."uuuuuvvvvv"],
    });
    expectClose(resultOf(simpson, "y ~ g", "strata=s"), [17.6, 0.02, 0.01, 1]);
    expect(notesOf(answer("PERMTEST", simpson, "y ~ g", "strata=s"))).toMatch(/twice p less.*goes the other way/);
    expect(notesOf(answer("PERMTEST", simpson, "y ~ g", "strata=s, less"))).toBe("");
  });

  test.each([
    [[table, "y ~ g", "strata=site"], /strata is "site"/],
    [[table, "y ~ g", "strata=g"], /^Choose another column/],
    [[tableOf({ y, g, s: g }), "y ~ g", "strata=s"], /no label can be shuffled/],
    [[column(a), column(b), "strata=s"], /^Give one table/],
    [[table, "y ~ g", "paired, strata=s"], /within each pair/],
    [[table, "y ~ g", "slope, strata=s"], /^Leave out strata/],
  ])("are refused in case %#", (args, message) => {
    expect(refusalOf("PERMTEST", ...args)).toMatch(message);
  });
});

test.each([
  [[column([4, 4]), column([4, 4, 4]), "welch"], /t is 0\/0/],
  [[tableOf({ y: [1, 5, 3.5], g: [..."abb"] }), "y ~ g", "sd"], /at least 2/],
  [[column([1e-170, 3e-170]), column([2e-170, 9e-170, 0]), "variance"], /too small to square/],
  [[column(a), column(b), "p100"], /^statistic must be/],
])("refuses case %#", (args, message) => {
  expect(refusalOf("PERMTEST", ...args)).toMatch(message);
});
