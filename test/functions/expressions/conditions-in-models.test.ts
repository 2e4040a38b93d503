import { answer, columnsOf, expectClose, footerOf, itemsOf, refusalOf, sample } from "../../support/grids";

const cars = sample("mtcars", "mpg", "wt");
// prettier-ignore
const table = [["y", "as", "or", "not", "body mass", "g"],
  [1, 2, 7, 1, 5, "Male"], [4, 3, 1, 0, 6, "female"], [2, 5, 2, 0, 9, "male "], [8, 7, 9, 1, 4, "Female"],
  [5, 1, 4, 1, 3, "male"], [9, 8, 8, 0, 7, "female"], [3, 4, 6, 1, 8, null]];
const termsOf = (text) => answer("DESIGNMAT", table, text)[0].slice(1, -1).join(", ");

test("a comparison is a predictor, also for new rows", () => {
  // Reference: R, summary(lm(mpg ~ I(wt > 3.33), mtcars))$r.squared and tapply(mpg, wt > 3.33, mean).
  expectClose(footerOf(answer("LINFIT", cars, "mpg ~ I(wt > 3.33)")).r2, 0.555656387623631, 1e-12);
  const predicted = answer("LINPREDICT", cars, "mpg ~ I(wt > 3.33)", [["wt"], [3.33], [null], [3.34]]);
  expectClose(columnsOf(predicted, 0).flat(), ["fit", 24.5125, "", 15.66875], 1e-12);
});

test("a label in a model holds for new rows that lack it, and an unknown level is refused", () => {
  const predict = (level) => ["LINPREDICT", table, "y ~ I(g = 'MALE')", [["g"], [level]]] as const;
  // The mean of 4, 8 and 9.
  expectClose(answer(...predict("Female"))[1][0], 7, 1e-14);
  expect(refusalOf(...predict("mael"))).toMatch(/the level "mael" is not in the data/);
});

test("a condition is a response for a logistic model", () => {
  const coded = cars.map(([mpg, wt], i) => [i ? Number(Number(mpg) > 20) : "y", wt]);
  expect(itemsOf(answer("GLMFIT", cars, "mpg > 20 ~ wt", "binomial"))).toEqual(
    itemsOf(answer("GLMFIT", coded, "y ~ wt", "binomial")),
  );
});

test("a column of names may be compared with one of them", () => {
  const named = [["y", "name"], ...["Al", "Bo", "Cy", "Di", "Ed"].map((name, i) => [i * i, name])];
  // 16 less the mean of 0, 1, 4 and 9.
  expectClose(itemsOf(answer("LINFIT", named, "y ~ I(name = 'Ed')"))[1][1], 12.5, 1e-14);
});

test.each([
  ["y ~ as + or + not", "as, or, not"],
  ["not ~ as", "as"],
  ["y ~ I(not * or) + I(not not)", "I(not * or), I(not not)"],
  ["y ~ I(as > 3 or or > 6)", "I(as > 3 or or > 6)"],
  [`'y' ~ 'body mass' + log("body mass") + I('as' * 'or')`, "body mass, log(body mass), I(as * or)"],
  ["y ~ I('body mass' > 5) + if(g != 'male', as, 0)", "I(body mass > 5), if(g <> 'male', as, 0)"],
])("%s has the terms %s", (text, terms) => {
  expect(termsOf(text)).toBe(terms);
});

test.each([
  ["y ~ as > 3", /comparisons or arithmetic inside I\(\)/],
  ["y ~ if(as > 3, 'high', 'low')", /KEEPCOLS first/],
])("%s is refused", (text, message) => {
  expect(refusalOf("LINFIT", table, text)).toMatch(message);
});
