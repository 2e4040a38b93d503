import { answer, column, footerOf, refusalOf, rowOf, sample } from "../../support/grids";

const cars = sample("mtcars", "mpg", "wt", "hp");
const fit = answer("LINFIT", cars, "mpg ~ wt");
const [intercept, wt, { n, r2 }] = [rowOf(fit, "intercept"), rowOf(fit, "wt"), footerOf(fit)];
const [terms, ends] = [["wt", "intercept"], ["lower", "upper"]]; // prettier-ignore
const limits = [wt, intercept].map(({ lower, upper }) => [lower, upper]);
const turned = (grid) => grid[0].map((_, j) => grid.map((row) => row[j]));

test.each([
  ["a row of footer labels", [[["r2", "N"]]], [[r2, n]]],
  ["a column of them", [column(["r2", "n", null])], [[r2], [n]]],
  ["a row of columns", ["wt", [ends]], [limits[0]]],
  ["a column of columns", ["wt", column(ends)], column(limits[0])],
  ["a row of rows", [[terms], "t"], [[wt.t, intercept.t]]],
  ["rows down and columns across", [column(terms), [ends]], limits],
  ["both across", [[terms], [ends]], limits],
  ["rows across and columns down", [[terms], column(ends)], turned(limits)],
  ["whole columns", [null, [ends]], limits.toReversed()],
  ["whole rows", [column(terms)], [wt, intercept].map((row) => Object.values(row).slice(1))],
])("GETSTAT takes %s", (_, args, expected) => {
  expect(answer("GETSTAT", fit, ...args)).toEqual(expected);
});

test.each([
  [[[["r2", "r3"]]], 'no row "r3"'],
  [[[["r2", "wt"]]], '"r2" has 1 value and "wt" has 6'],
  [[[["r2", null, "n"]]], "number 2 is an empty cell"],
  [[[terms, terms]], "one row or one column"],
])("GETSTAT refuses %j", (args, message) => {
  expect(refusalOf("GETSTAT", fit, ...args)).toContain(message);
});

test("slope stands for a model's only predictor", () => {
  expect(answer("GETSTAT", fit, "Slope", "t")).toEqual([[wt.t]]);
  const throughZero = answer("LINFIT", cars, "mpg ~ wt - 1");
  expect(answer("GETSTAT", throughZero, "slope")).toEqual(answer("GETSTAT", throughZero, "wt"));
  const replicates = answer("BOOTDIST", cars, "mpg ~ wt", 5);
  expect(answer("GETSTAT", replicates, null, "slope")).toEqual(answer("GETSTAT", replicates, null, "wt"));
});

test.each([
  ["LINFIT", cars, "mpg ~ wt + hp"],
  ["LINFIT", cars, "mpg ~ 1"],
  ["BOOTCI", sample("mtcars", "mpg"), "mean"],
])("slope stands for nothing in %s, case %#", (id, data, text) => {
  expect(refusalOf("GETSTAT", answer(id, data, text), "slope")).toContain('no row "slope"');
});
