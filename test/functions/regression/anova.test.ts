import { answer, expectClose, itemsOf, NA, notesOf, rowOf, sample } from "../../support/grids";

const cars = sample("mtcars", "mpg", "cyl", "wt");

// Reference: R, anova(lm(mpg ~ factor(cyl), mtcars)) and sum(mtcars$mpg^2).
test("full adds the mean squares and the total", () => {
  const report = answer("LINANOVA", cars, "mpg ~ factor(cyl)", "full");
  const usual = itemsOf(answer("LINANOVA", cars, "mpg ~ factor(cyl)"));
  expect(report[0]).toEqual(["term", "sum sq", "df", "mean sq", "f", "p"]);
  expectClose(itemsOf(report), [
    usual[0].toSpliced(3, 0, 412.392295048701),
    usual[1].toSpliced(3, 0, 10.3883654276758),
    ["total", 1126.0471875, 31, "", "", ""],
  ]);
  expect(notesOf(report)).toBe("");
  expectClose(rowOf(answer("LINANOVA", cars, "mpg ~ wt - 1", "full"), "total"), { "sum sq": 14042.31, df: 32 });
});

test("a note says when adjusted sums of squares do not add up", () => {
  expect(notesOf(answer("LINANOVA", cars, "mpg ~ cyl + wt", "full"))).toContain("do not add up");
});

test("a term named total gives way, and one without degrees of freedom has no mean square", () => {
  const report = answer("LINANOVA", cars.with(0, ["mpg", "total", "wt"]), "mpg ~ total + wt + I(2 * wt)", "full");
  expect(itemsOf(report)[0][0]).toBe("total (2)");
  expect(rowOf(report, "wt")).toMatchObject({ df: 0, "mean sq": NA });
});
