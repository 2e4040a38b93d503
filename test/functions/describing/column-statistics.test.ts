import { answer, column, columnsOf, expectClose, footerOf, NA, refusalOf, rowOf, sample } from "../../support/grids";

const _ = null;
const FURTHER = ["std error", "skewness", "kurtosis", "sum"];

describe("full", () => {
  // Reference: R on mtcars$mpg, with the formulas that Excel gives for SKEW and KURT.
  test.each([1, 1e-200, 1e200])("adds four rows below the usual ones, in units of %d", (unit) => {
    const mpg = sample("mtcars", "mpg").map(([value], i) => [i ? value * unit : value]);
    const result = answer("COLSTATS", mpg, "full");
    const expected = [1.06542395937281 * unit, 0.672377137629083, -0.0220062914240842, 642.9 * unit];
    expect(result.slice(0, -4)).toEqual(answer("COLSTATS", mpg));
    expectClose(
      result.slice(-4),
      FURTHER.map((label, k) => [label, expected[k]]),
    );
  });

  test("says why a sample has no shape", () => {
    const result = answer(
      "COLSTATS",
      [
        ["flat", "few"],
        [0.3, 1],
        [0.1 + 0.2, 7],
        [0.3, 4],
        [0.3, _],
      ],
      "full",
    );
    expect(rowOf(result, "skewness")).toMatchObject({ flat: { message: expect.stringContaining("constant") }, few: 0 });
    expect(rowOf(result, "kurtosis").few.message).toContain("3 values, too few");
  });
});

describe("model text", () => {
  const table = [
    ["pulse", "sex", "year"],
    [60, "m", 10],
    [70, "F", 2],
    [74, "f", 2],
    [_, "m", 10],
    [81, "m", 2],
    [66, _, 2],
    [64, "M", 10],
  ];

  test("gives a column for each combination that occurs", () => {
    const result = answer("COLSTATS", table, "pulse ~ sex + year");
    expect(result.slice(0, 4)).toEqual([
      ["statistic", "pulse: F, 2", "pulse: m, 2", "pulse: m, 10"],
      ["n", 2, 1, 2],
      ["missing", 0, 0, 1],
      ["mean", 72, 81, 62],
    ]);
    expect(footerOf(result).skipped).toBe(1);
    expect(answer("COLSTATS", table, "pulse ~ sex * factor(year)")).toEqual(result);
  });

  test("with one name, is the same as two ranges", () => {
    expect(answer("COLSTATS", table, "pulse ~ sex", "full")).toEqual(
      answer("COLSTATS", columnsOf(table, 0), columnsOf(table, 1), "full"),
    );
  });

  test("takes an expression before the ~, but only columns after it", () => {
    expect(Object.values(rowOf(answer("COLSTATS", table, "I(pulse / 2) ~ year"), "max"))).toEqual(["max", 40.5, 32]);
    expect(refusalOf("COLSTATS", table, "pulse ~ log(year)")).toContain("plain column");
    expect(refusalOf("COLSTATS", table, "sex ~ year")).toContain('("sex") holds "m"');
  });
});

describe("an unreadable column", () => {
  test.each(["3,5", "ten", { error: "#DIV/0!" }])("with %j carries its message, and is refused alone", (cell) => {
    const table = [
      ["a", "b", "name"],
      [1, 4, "x"],
      [8, cell, "y"],
      [3, 9, "x"],
      [4, 2, "z"],
    ];
    const result = answer("COLSTATS", table);
    expect(columnsOf(result, 0, 1, 3)).toEqual(answer("COLSTATS", columnsOf(table, 0, 2)));
    for (const row of result.slice(1))
      expect(row[2]).toMatchObject({ ...NA, message: expect.stringContaining('row 3, column 2 of data ("b")') });
    expect(refusalOf("COLSTATS", columnsOf(table, 1, 2))).toContain('("b")');
    expect(answer("COLSTATS", columnsOf(table, 0, 1), column(["g", ..."uuvv"]))[3]).toMatchObject([
      "mean",
      4.5,
      3.5,
      NA,
      NA,
    ]);
  });
});
