import fc from "fast-check";
import { exactFit } from "../../support/exact";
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

const termsOf = (fit) => itemsOf(fit).map(([term]) => term);
const estimatesOf = (fit) => itemsOf(fit).map((row) => row[1]);
const y = column([3, 5, 4, 9, 8, 12]);
const x = column([1, 2, 3, 4, 5, 6]);

describe("accuracy, against exact rational arithmetic", () => {
  function expectExact(response, predictors, tolerance = 1e-13) {
    const fit = answer("LINFIT", column(response), predictors);
    const { estimates, errors, sse } = exactFit(response, predictors);
    expectClose(estimatesOf(fit), estimates, tolerance);
    expectClose(columnsOf(itemsOf(fit), 2).flat(), errors, tolerance);
    expectClose(footerOf(fit).sse, sse, tolerance);
  }

  test("a polynomial of degree 10 on a narrow range keeps every term and 13 digits", () => {
    const random = uniforms(1);
    const xs = Array.from({ length: 80 }, () => -9 + 6 * random());
    const powers = xs.map((value) => Array.from({ length: 10 }, (_, k) => value ** (k + 1)));
    expectExact(
      xs.map((value) => Math.sin(value) + random() / 100),
      powers,
    );
  });

  test.each([45000.25, 1.7e9, 1.7e12, 1.7e15])("timestamps from %d lose nothing", (start) => {
    const random = uniforms(2);
    const times = filled(30, 1, (i) => start + i);
    expectExact(
      times.map((_, i) => 0.3 * i + random()),
      times,
    );
  });

  test("a coefficient far smaller than its standard error is right to its own digits", () => {
    // The large part is orthogonal to a line on 1 to 6.
    const noise = [1, -1, 0, 0, -1, 1];
    const fit = answer("LINFIT", column(noise.map((e, i) => 1e9 * e + 1 + (i + 1))), x);
    expect(estimatesOf(fit)).toEqual([1, 1]);
  });

  test("random designs of any scale, offset and collinearity", () => {
    const design = fc.record({
      seed: fc.integer({ min: 1, max: 1e9 }),
      width: fc.integer({ min: 1, max: 5 }),
      scale: fc.constantFrom(1e-12, 1, 1e15),
      offset: fc.constantFrom(0, 1e3),
      distinctness: fc.constantFrom(1, 1e-3, 1e-8),
    });
    const property = fc.property(design, ({ seed, width, scale, offset, distinctness }) => {
      const random = uniforms(seed);
      const shared = Array.from({ length: 15 }, random);
      const predictors = filled(15, width, (i) => scale * (offset + shared[i] + distinctness * random()));
      expectExact(
        shared.map((value) => value + random()),
        predictors,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test.each([1e-170, 1e170])("values near %d neither overflow nor vanish", (scale) => {
    const scaled = (range) => range.map(([value]) => [value * scale]);
    expectClose(rowOf(answer("LINFIT", scaled(y), scaled(x)), "slope"), rowOf(answer("LINFIT", y, x), "slope"));
  });
});

describe("terms", () => {
  test("are slope, or x1, x2 without a header", () => {
    expect(termsOf(answer("LINFIT", y, x))).toEqual(["intercept", "slope"]);
    const fit = answer(
      "LINFIT",
      y,
      x.map(([value]) => [value, value * value]),
    );
    expect([termsOf(fit), footerOf(fit).model]).toEqual([["intercept", "x1", "x2"], "y ~ x1 + x2"]);
  });

  test("name each level but the alphabetically first, whatever its case and spaces", () => {
    const kinds = column(["kind of pet", "dog", " Éland", "Cat", "DOG ", "cat", "éland"]);
    const fit = answer("LINFIT", [["mass"], ...y], kinds);
    expect(termsOf(fit)).toEqual(["intercept", "kind of pet: dog", "kind of pet: Éland"]);
    // The group means are 6, 6 and 8.5.
    expect(estimatesOf(fit)).toEqual([6, 0, 2.5]);
    expect(footerOf(fit).model).toBe("mass ~ [kind of pet]");
  });

  test("leave out a level seen only in skipped rows", () => {
    const fit = answer("LINFIT", [[null], ...y], column(["a", "b", "c", "b", "c", "b", "c"]));
    expect([termsOf(fit), footerOf(fit).skipped]).toEqual([["intercept", "x: c"], 1]);
  });

  test("stay distinct where headers repeat", () => {
    const predictors = [["a", "a", "Intercept"], ...x.map(([v]) => [v, v * v, v * v * v])];
    expect(termsOf(answer("LINFIT", [["y"], ...y], predictors))).toEqual(["intercept", "a", "a (2)", "Intercept (2)"]);
  });
});

describe("a redundant predictor", () => {
  test.each([
    ["a duration beside its start and end", (start, end) => end - start],
    ["a duration in hours, typed to 15 digits", (start, end) => Number(((end - start) * 24).toPrecision(15))],
    ["a constant", () => 0.1],
    ["a column of zeros", () => 0],
  ])("such as %s is #N/A and named, and the rest are fitted", (_, derive) => {
    const random = uniforms(5);
    const rows = filled(20, 1, () => 45000 + 30 * random()).map(([start]) => {
      const end = start + random() / 3;
      return [random(), start, end, derive(start, end), random()];
    });
    const table = [["y", "start", "end", "extra", "other"], ...rows];
    const fit = answer("LINFIT", columnsOf(table, 0), columnsOf(table, 1, 2, 3, 4));
    const without = answer("LINFIT", columnsOf(table, 0), columnsOf(table, 1, 2, 4));
    expect(rowOf(fit, "extra")).toMatchObject({ estimate: NA, p: NA });
    expect(notesOf(fit)).toContain("extra");
    expectClose(rowOf(fit, "other"), rowOf(without, "other"));
  });

  test("can be the only one", () => {
    const fit = answer(
      "LINFIT",
      y,
      filled(6, 1, () => "a"),
    );
    expect(footerOf(fit)).toMatchObject({ r2: 0, df: 5, f: NA });
    expect(estimatesOf(fit)).toMatchObject([41 / 6, NA]);
  });
});

describe("degenerate data", () => {
  test("a perfect fit in decimals has no tests, and says so", () => {
    const fit = answer("LINFIT", column([0.3, 0.4, 0.5, 0.6, 0.7, 0.8]), x);
    expectClose(rowOf(fit, "slope"), { estimate: 0.1, "std error": 0, t: NA, p: NA });
    expect(footerOf(fit)).toMatchObject({ r2: 1, sse: 0, aic: NA });
    expect(notesOf(fit)).toContain("perfect");
  });

  test("slight scatter beside whole-number timestamps is not taken for a perfect fit", () => {
    const times = x.map(([i]) => [1.7e15 + i]);
    expectClose(footerOf(answer("LINFIT", y, times)).sigma, footerOf(answer("LINFIT", y, x)).sigma);
  });

  test("a constant response has slope 0 and no r2", () => {
    const fit = answer(
      "LINFIT",
      filled(6, 1, () => 0.1),
      x,
    );
    expect([estimatesOf(fit), footerOf(fit).r2]).toMatchObject([[0.1, 0], NA]);
    expect(notesOf(fit)).toContain("constant");
  });

  test("two points give their line, and no errors", () => {
    const fit = answer("LINFIT", column([1, 4]), column([0, 2]));
    expect(rowOf(fit, "slope")).toMatchObject({ estimate: 1.5, "std error": NA, lower: NA });
    expect(notesOf(fit)).toContain("no residual degrees of freedom");
  });
});

test.each([
  ["swapped arguments", [sample("mtcars", "wt", "hp"), sample("mtcars", "mpg")], /y must be one column.*got 2/],
  ["a text response", [sample("iris", "species"), sample("iris", "petal_width")], /"setosa", but y must hold numbers/],
  ["a level in the third place", [y, x, 0.9], /TRUE or FALSE; got 0.9. Did you mean "level=0.9"/],
  ["a second predictor in the third place", [y, x, x], /HSTACK/],
  ["alpha for the level", [y, x, null, 0.05], /level must be from 0.5/],
  ["a column of gaps", [y, x.map(([v], i) => [v, i ? null : 1])], /1 complete row.*"x2"/],
])("LINFIT refuses %s", (_, args, message) => {
  expect(refusalOf("LINFIT", ...args)).toMatch(message);
});
