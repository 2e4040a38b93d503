import { explainSimulatedTest } from "../../../src/taskpane/analyse/meaning/tests";
import {
  answer,
  column,
  columnsOf,
  expectClose,
  footerOf,
  itemsOf,
  notesOf,
  refusalOf,
  sample,
} from "../../support/grids";

const _ = null;
const cars = sample("mtcars", "mpg", "wt", "hp", "qsec", "cyl", "am");
const valuesOf = (report) => Object.fromEntries(itemsOf(report));

// Reference: R, anova(lm(without the terms), lm(with them)) on mtcars.
test.each([
  ["mpg ~ hp + wt + qsec", "hp, qsec", 6.94228659315079, 0.00356004198215866, 2],
  ["mpg ~ hp + wt + qsec", column(["QSEC", "hp", _, "hp"]), 6.94228659315079, 0.00356004198215866, 2],
  ["mpg ~ factor(cyl) + wt", "cyl", 7.28556708594055, 0.00283530215976241, 2],
  ["mpg ~ factor(cyl) + wt", "factor(cyl)", 7.28556708594055, 0.00283530215976241, 2],
  ["mpg ~ poly(hp, 2) + wt + qsec", "poly(hp, 2), qsec", 6.75294038691263, 0.00152100411918174, 3],
  ["mpg ~ wt + qsec", [["intercept", "qsec"]], 277.528406299588, 1.23359359598912e-19, 2],
  ["mpg ~ factor(cyl) * wt", "wt:cyl", 2.26576902414667, 0.123857026052181, 2],
  ["mpg ~ hp + wt + qsec + I(2 * hp)", "hp, qsec, I(2 * hp)", 6.94228659315079, 0.00356004198215866, 2],
])("%s without %j", (model, term, f, p, df) => {
  const report = answer("SIMTEST", cars, model, term);
  expect(Object.keys(valuesOf(report))).toEqual(["f", "p", "classical p", "mc error"]);
  expectClose(valuesOf(report), { f, "classical p": p }, 1e-11);
  expectClose(valuesOf(report).p, p, 0, 4 * Math.sqrt(p / 10000) + 1e-4);
  expect(footerOf(report).df).toBe(df);
});

test("each f is that of a refit to SIMDATA's response", () => {
  const x = columnsOf(cars, 1, 2, 3);
  const responses = answer("SIMDATA", x, [[30, 0, -0.03, 0]], 2.5, 4, 9);
  const refitted = [0, 1, 2, 3].map(
    (k) => valuesOf(answer("SIMTEST", columnsOf(responses, k), x, "wt, qsec", _, _, 1)).f,
  );
  expectClose(answer("SIMDIST", columnsOf(cars, 0), x, "wt, qsec", _, 4, 9), column(["f", ...refitted]), 1e-10);
});

test("f stays finite on one residual degree of freedom", () => {
  const list = answer("SIMDIST", [cars[0], ...cars.slice(2, 6)], "mpg ~ wt + hp", "wt, hp", _, 100000).slice(1);
  expect(list.every(([f]) => f > 0)).toBe(true);
});

test("names that stand for one coefficient keep the test by t", () => {
  const table = cars.with(0, cars[0].with(2, "wt, am"));
  const testOf = (term) => answer("SIMTEST", table, "mpg ~ wt + [wt, am] + factor(am)", term, 1, "less", 50);
  expect(footerOf(testOf("wt, am")).term).toBe("wt, am");
  expect(testOf(column(["wt", "WT"]))).toEqual(testOf("wt"));
  expect(testOf("am")).toEqual(testOf("factor(am)"));
});

test("notes tell of an interaction that stays, and of a term that adds nothing", () => {
  expect(notesOf(answer("SIMTEST", cars, "mpg ~ factor(cyl) * wt", "cyl"))).toContain("keeps factor(cyl):wt");
  expect(notesOf(answer("SIMTEST", cars, "mpg ~ factor(cyl) * wt", "cyl, cyl:wt"))).toBe("");
  expect(notesOf(answer("SIMTEST", cars, "mpg ~ hp + wt + I(2 * hp)", "hp, wt"))).toMatch(
    /^Not counted in df.*: hp\.$/,
  );
});

test("the reading speaks of F", () => {
  expect(explainSimulatedTest(answer("SIMTEST", cars, "mpg ~ wt + hp", "wt, hp"))).toMatch(/set to 0.*an F at least/);
});

test.each([
  [["mpg ~ wt + hp", "wt, hp", 1], /^Omit null/],
  [["mpg ~ wt + hp", "wt, hp", "greater"], /^Omit alternative/],
  [["mpg ~ wt + hp", "wt, hq"], /no term "hq". Did you mean "hp"/],
  [["mpg ~ wt + hp", ","], /no term ","/],
  [["mpg ~ wt + hp", column([_, ""])], /empty/],
  [
    [
      "mpg ~ wt + hp",
      [
        ["wt", "hp"],
        ["wt", "hp"],
      ],
    ],
    /one row or one column/,
  ],
  [["mpg ~ wt + hp + I(wt + hp) + I(wt - hp)", "wt, hp"], /^Test other terms/],
  [["I(wt + hp) ~ wt + hp", "wt, hp"], /perfect/],
])("refuses case %#", (args, message) => {
  expect(refusalOf("SIMTEST", cars, ...args)).toMatch(message);
});
