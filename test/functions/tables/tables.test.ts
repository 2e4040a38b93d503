import { answer, column, NA, refusalOf, rowOf, sample } from "../../support/grids";

const fit = answer("LINFIT", sample("cars", "dist"), sample("cars", "speed"));

describe("GETSTAT", () => {
  test("picks a cell, a footer value, a row and a column, in any case", () => {
    const speed = rowOf(fit, "speed");
    expect(answer("GETSTAT", fit, " Speed", "P")).toEqual([[speed.p]]);
    expect(answer("GETSTAT", fit, "n")).toEqual([[50]]);
    expect(answer("GETSTAT", fit, "speed")).toEqual([Object.values(speed).slice(1)]);
    expect(answer("GETSTAT", fit, null, "t")).toEqual([[rowOf(fit, "intercept").t], [speed.t]]);
  });

  test("reads a report inside a larger, emptier range", () => {
    const padded = [[], ...fit, [], []].map((row) => Array.from({ length: 10 }, (_, j) => row[j - 1] ?? null));
    expect(answer("GETSTAT", padded, "model")).toEqual([["dist ~ speed"]]);
    expect(answer("GETSTAT", padded, null, "term")).toEqual([["intercept"], ["speed"]]);
  });

  test("reads labelled matrices and per-row results", () => {
    const data = [["a", "b"], [1, 2], [null, null], [2, 6], [3, 4]]; // prettier-ignore
    expect(answer("GETSTAT", answer("COVMAT", data), "b", "b")).toEqual([[4]]);
    expect(answer("GETSTAT", answer("ZSCORE", data), null, "a")).toEqual(column([-1, "", 0, 1]));
  });

  test("reads a footer that counts no rows", () => {
    expect(answer("GETSTAT", answer("EIGINFO", [[3, 1], [0, 3]]), "diagonalizable")).toEqual([[false]]); // prettier-ignore
  });

  test("tells a variable named n from the footer's n", () => {
    const clash = answer("LINFIT", column(["y", 2, 4, 6]), column(["n", 1, 2, 3]));
    expect([answer("GETSTAT", clash, "n", "estimate"), answer("GETSTAT", clash, "n")]).toEqual([[[2]], [[3]]]);
  });

  test.each([
    [["slop", "p"], "Its rows are intercept, speed, model, n,"],
    [["speed", "se"], "Its columns are term, estimate, std error"],
    [["p"], '=GETSTAT(report, , "p")'],
    [["r2", "p"], '=GETSTAT(report, "r2")'],
    [[], "Give a row, a column or both"],
  ])("refuses %j with the labels or the formula", (args, message) => {
    expect(refusalOf("GETSTAT", fit, ...args)).toContain(message);
  });

  test("refuses the first cell alone, and a refusal", () => {
    expect(refusalOf("GETSTAT", "term", "r2")).toContain("E1#");
    expect(refusalOf("GETSTAT", { error: "#VALUE!" }, "r2")).toContain("#VALUE!");
  });
});

// prettier-ignore
describe("NUMBERSONLY", () => {
  test("takes the labels and the footer off a report", () => {
    expect(answer("NUMBERSONLY", fit)).toEqual([fit[1].slice(1), fit[2].slice(1)]);
  });

  test("keeps every item of a report, so that they line up with their labels", () => {
    const anova = answer("LINANOVA", sample("cars", "dist"), sample("cars", "speed"));
    expect(answer("NUMBERSONLY", anova)).toMatchObject([anova[1].slice(1), [anova[2][1], 48, NA, NA]]);
  });

  test("does not take the rows after an empty one for a footer", () => {
    const data = [["kind", "a"], ["u", 1], ["", ""], ["v", ""], ["n", 3]];
    expect(answer("NUMBERSONLY", data)).toEqual([[1], [3]]);
  });

  test("drops failed replicates, and keeps an #N/A among numbers in its place", () => {
    expect(answer("NUMBERSONLY", [["a", "b"], [1, 2], [NA, NA], [3, NA]])).toEqual([[1, 2], [3, NA]]);
  });
});

// prettier-ignore
describe("KEEPROWS", () => {
  const table = [["Lab 3", null], ["kind", "mass"], ["Cat", 4], ["dog", 9], [" cat", null], [null, "4"]];

  test.each([
    [["KIND", "cat"], [["Cat", 4], [" cat", ""]]],
    [[2, 4], [["Cat", 4], ["", "4"]]],
    [["mass", "NA"], [[" cat", ""]]],
    [[], [["Cat", 4], ["dog", 9]]],
  ])("with %j keeps the header and those rows", (args, rows) => {
    expect(answer("KEEPROWS", table, ...args)).toEqual([["kind", "mass"], ...rows]);
  });

  test("works on a table of text alone", () => {
    const pets = [["owner", "pet"], ["Ann", "cat"], ["Bo", "dog"]];
    expect(answer("KEEPROWS", pets, "pet", "dog")).toEqual([pets[0], pets[2]]);
  });

  test.each([
    [["size", 1], "a number or kind or mass"],
    [["kind", "cow"], "It holds Cat and dog"],
    [["kind"], "value is missing"],
  ])("refuses %j", (args, message) => {
    expect(refusalOf("KEEPROWS", table, ...args)).toContain(message);
  });
});

describe("SAMPLEDATA", () => {
  test("lists every set with its size, credit and licence", () => {
    const [header, ...sets] = answer("SAMPLEDATA");
    expect(header).toEqual(["name", "rows", "about", "credit", "licence"]);
    for (const [name, rows, , credit, licence] of sets) {
      expect(answer("SAMPLEDATA", name)).toHaveLength(rows + 1);
      expect(`${credit} ${licence}`).toMatch(/\(\d{4}\).*(CC0|GPL)/);
    }
  });

  test("keeps the penguins' gaps blank, and stacks Anscombe's sets", () => {
    expect(answer("SAMPLEDATA", "Penguins")[4]).toEqual(["Adelie", "Torgersen", "", "", "", "", "", 2007]);
    expect(answer("SAMPLEDATA", "anscombe").slice(0, 2)).toEqual([["set", "x", "y"], [1, 10, 8.04]]); // prettier-ignore
    expect(refusalOf("SAMPLEDATA", "penguin")).toContain("mtcars, penguins");
  });
});
