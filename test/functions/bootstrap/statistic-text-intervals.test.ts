// Statistic text draws the rows that the words and models draw, and R checks those in bootstrap.test.ts.
import { answer, columnsOf, expectClose, filled, footerOf, itemsOf, notesOf, refusalOf } from "../../support/grids";

const rows = filled(30, 2, (i, j) => 1 + ((i * (j ? 11 : 7)) % (j ? 13 : 17)) + (j ? 0 : (i * i) / 40));
const table = [["a", "b"], ...rows];
const bca = (data, x) => itemsOf(answer("BOOTCI", data, x, 2000, null, "bca")).map((row) => row.slice(1));

test("each replicate of a ratio is the ratio of that resample's means", () => {
  const [, ...means] = answer("BOOTDIST", table, "mean", 200);
  expect(answer("BOOTDIST", table, "mean(a) / mean(b) as ratio", 200)).toEqual([
    ["ratio"],
    ...means.map(([a, b]) => [a / b]),
  ]);
});

test.each([
  ["median(a), median(b)", "median"],
  ["sd(a), sd(b)", "sd"],
  ["quantile(a, 0.7), quantile(b, 0.7)", "p70"],
  ["cor(a, b)", "correlation"],
  ["coef(a ~ b, intercept), slope(a, b)", "a ~ b"],
])("%s has the BCa interval of %s", (text, word) => {
  expectClose(bca(table, text), bca(table, word), 1e-9);
});

test("a resample that misses a condition's rows fails for every statistic", () => {
  const marked = [["a", "rare"], ...columnsOf(rows, 0).map(([a], i) => [a, Number(i < 2)])];
  const misses = answer("BOOTDIST", marked, "sum(rare)", 500).filter(([count]) => count === 0).length;
  const report = answer("BOOTCI", marked, "mean(a), mean(a where rare)", 500);
  expect(misses).toBeGreaterThan(30);
  expect(footerOf(report).failed).toBe(misses);
  expect(notesOf(report)).toMatch(/too few rows for a where.*only 2 rows/s);
});

test("the studentized method, an undefined statistic and too much work are refused", () => {
  expect(refusalOf("BOOTCI", table, "mean(a)", null, null, "studentized")).toContain("not for statistic text");
  expect(refusalOf("BOOTCI", table, "1 / sd(0 * a)", null, null, "bca")).toContain("divides by 0");
  const tall = [["a", "b"], ...filled(20_000, 2, (i, j) => (i * (j ? 7919 : 104729)) % 1009)];
  expect(refusalOf("BOOTCI", tall, "r2(a ~ poly(b, 9))", 1_000_000)).toContain("two minutes");
});

test("a condition with = is not taken for an option", () => {
  const report = answer("BOOTCI", table, "mean(a where b = 2 or b > 5) as high, sd(a)", "bca, resamples=200");
  expect([itemsOf(report).map(([label]) => label), footerOf(report).method]).toEqual([["high", "sd(a)"], "bca"]);
});
