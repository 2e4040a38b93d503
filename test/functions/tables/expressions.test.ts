import fc from "fast-check";
import { refusalMessage } from "../../../src/cells/cell";
import { evaluate } from "../../../src/runtime/evaluate";
import { answer, column, expectClose, footerOf, refusalOf, rowOf, sample } from "../../support/grids";

const penguins = answer("SAMPLEDATA", "penguins");
// prettier-ignore
const table = [
  ["id", "a", "b", "kind", "ok", "body mass"],
  ["p", 1, 0, "Cat", true, 31],
  ["q", 4, 2, " cat", false, 17],
  ["r", null, 7, "dog", true, 58],
  ["s", 9, "NA", "O'Hare", null, 44],
  ["t", -3, 6, null, false, 23],
];
const idsWhere = (condition, data = table) =>
  answer("KEEPROWS", data, condition)
    .slice(1)
    .map(([id]) => id)
    .join("");
const cellsOf = (text, data = table) => answer("KEEPCOLS", data, text).flat().slice(1);
// prettier-ignore
const totalled = [["name", "x", "y"], ["Al", 12.5, 3], ["Bo", 31.2, 8], ["Cy", 17.1, 4], ["Di", 22.4, 9], ["Total", 83.2, 24]];

describe("KEEPROWS with a condition", () => {
  // Expected rows are read off the table above.
  test.each([
    ["a > 1", "qs"],
    ["a >= 1 and a <= 4", "pq"],
    ["a == 4 or a < 0", "qt"],
    ["a != 4", "pst"],
    ["not a > 1", "pt"],
    ["a = 1 or a = 4 and b = 6", "p"],
    ["(a = 1 or a = 4) AND NOT b = 0", "q"],
    ["a > 5 or b > 5", "t"],
    ["kind = 'CAT '", "pq"],
    ["'cat' = kind", "pq"],
    ["kind <> ‘cat’", "rs"],
    ["kind = 'O''Hare'", "s"],
    ["id = 'q'", "q"],
    ["ok", "pr"],
    ["not ok", "qt"],
    ["ok = FALSE and a<-1", "t"],
    ["'body mass' > 40", "rs"],
    ["b > 0 and a / b = 2", "q"],
    ["b = 0 or a / b < 0", "pt"],
  ])("%s keeps %s", (condition, ids) => {
    expect(idsWhere(condition)).toBe(ids);
  });

  test.each([
    ["kind = 'cow'", /no label 'cow'. Write 'Cat', 'dog' or 'O''Hare'/],
    ["kind <> 'NA'", /A gap is no label/],
    ["kind = dog", /In the condition at character 8.*single quotes: 'dog'/],
    ["kind = 3", /compares text \(kind\) with a number/],
    ["a = '4'", /without quotes/],
    ["kind < 'dog'", /Labels have no order/],
    ["0 < a < 5", /character 7.*cannot be chained/],
    ["a = 4 or 1", /1 is not true or false/],
    ["kind = 'cat' or 'dog'", /'dog' is not true or false/],
    ["b or a > 1", /b is not TRUE or FALSE/],
    ["a > 1 & b > 1", /Write the word and/],
    ["a > 1, b > 1", /expected "and" or "or"/],
    ["body mass > 3", /write \[body mass\]/],
    ["a / b > 1", /no value at row 2, column 3/],
    ["a > 100", /true in none of 4 rows/],
    [`${"not ".repeat(30)}ok`, /nested more than 20 deep/],
    [`ok${" or ok".repeat(201)}`, /more than 200 operations/],
    [`ok${" ".repeat(9000)}or ok`, /condition text is longer/],
  ])("%# is refused", (condition, message) => {
    expect(refusalOf("KEEPROWS", table, condition)).toMatch(message);
  });

  test("a blank value is not taken for a condition", () => {
    expect(refusalOf("KEEPROWS", table, "ok", [[""]])).toContain("value is missing");
  });

  test("numbers that differ only by rounding are equal, and no others", () => {
    // prettier-ignore
    const data = [["id", "x", "y"], ["p", 0.1 + 0.2, 0.2], ["q", 4.3, 4.2], ["r", 0.300000000000001, 0.1], ["s", 1e-20, 0]];
    expect(["x = 0.3", "x > 0.3", "x - y >= 0.1", "x - y > 0.1", "x > y"].map((text) => idsWhere(text, data))).toEqual([
      "p",
      "qr",
      "pqr",
      "r",
      "pqrs",
    ]);
  });

  test("case tells labels apart only where it does so for a category", () => {
    // prettier-ignore
    const data = [["id", "gene", "mother", "said", "was"], ["p", "AA", "AA", "Yes", "yes"], ["q", "Aa", "AA", "no", "yes"], ["r", "aa", "AA", "no", "No"]];
    expect(["gene = 'Aa'", "gene = mother", "said = was"].map((text) => idsWhere(text, data))).toEqual([
      "q",
      "p",
      "pr",
    ]);
    expect(refusalOf("KEEPROWS", data, "gene = 'aA'")).toContain("no label 'aA'");
  });

  test("a label is not taken for the column of the same name", () => {
    expect(idsWhere("g = 'a'", [["id", "g", "a"], ["p", "a", "b"], ["q", "b", "b"], ["r", "a", "c"]])).toBe("pr"); // prettier-ignore
  });

  test("a total may be left out, but is never kept among fewer rows", () => {
    expect(idsWhere("name <> 'Total'", totalled)).toBe("AlBoCyDi");
    expect(refusalOf("KEEPROWS", totalled, "x > 20")).toContain("TIDYDATA");
    const unlabelled = totalled.map((row) => row.slice(1));
    expect(refusalOf("KEEPROWS", unlabelled, "x > 50")).toContain("the sum of other rows");
    expect(refusalOf("KEEPROWS", totalled.with(2, ["Bo", 31.2, "absent"]), "y > 3")).toContain("Leave out row 6");
  });
});

describe("KEEPCOLS", () => {
  test("names its columns, and gives each only its own gaps", () => {
    expect(answer("KEEPCOLS", table, "KIND, b, a+b, a > 2 as big, if(ok, 'y', id) as [ok?], b")).toEqual([
      ["kind", "b", "a+b", "big", "ok?", "b (2)"],
      ["Cat", 0, 1, false, "y", 0],
      [" cat", 2, 6, true, "q", 2],
      ["dog", 7, "", "", "y", 7],
      ["O'Hare", "", "", true, "", ""],
      ["", 6, 3, false, "t", 6],
    ]);
  });

  test("if() works out each branch on its own rows alone", () => {
    expect(cellsOf("if(a > 0, sqrt(a), if(a < -5, 1 / 0, a * (a < 0)))")).toEqual([1, 2, "", 3, -3]);
  });

  test("text stays text, and a slip is passed on to be refused", () => {
    const data = [["code", "x"], ["007", 1], ["=1+1", "3,5"], ["b", 2], ["c", 9]]; // prettier-ignore
    expect(cellsOf("code", data)).toEqual(["007", "=1+1", "b", "c"]);
    expect(refusalOf("ZSCORE", answer("KEEPCOLS", data, "x"))).toContain('"3,5"');
    expect(refusalOf("KEEPCOLS", data, "x + 1")).toContain('"3,5"');
  });

  test("lines up with a table under a title", () => {
    const titled = [["Lab 3", null], ["x", "y"], [1, 5], [2, 3], [7, 4]]; // prettier-ignore
    expect(answer("KEEPCOLS", titled, "x * y as z")).toEqual(column(["", "z", 5, 6, 28]));
  });

  test.each([
    ["log(b)", /log\(b\) has no value at row 2, column 3/],
    ["a / b", /no value at row 2, column 3 of table, which holds 0/],
    ["a, ", /In the columns at character 3.*the text ends/],
    ["a b", /expected a comma/],
    ["a as", /a name after as/],
    ["2", /2 is a number, not a column/],
    ["if(ok, 'yes', 0)", /two numbers or two labels/],
    ["if(ok, 1)", /Write if\(condition/],
    ["kind + 1", /Use text in a comparison/],
  ])("refuses %s", (text, message) => {
    expect(refusalOf("KEEPCOLS", table, text)).toMatch(message);
  });

  test("raises a doubt that its result would hide, and keeps the mark that settles it", () => {
    expect(refusalOf("KEEPCOLS", totalled, "log(x)")).toContain("Leave out row 6");
    const tidy = answer("TIDYDATA", totalled, 1);
    expect(answer("KEEPCOLS", answer("KEEPROWS", tidy, "y > 8"), "y")).toEqual(column(["tidy data", "y", 9, 24]));
  });

  test("a name that could pass for data stays the header", () => {
    const years = [["name", 2019], ["Al", 2011], ["Bo", 2025], ["Cy", 1990], ["Di", 2040]]; // prettier-ignore
    expect(rowOf(answer("COLSTATS", answer("KEEPCOLS", years, "[2019]")), "mean")).toMatchObject({ 2019: 2016.5 });
  });

  test("a code for a gap is not recoded unless it is named", () => {
    const ages = [["id", "age"], ["p", 21], ["q", -99], ["r", 45], ["s", 28]]; // prettier-ignore
    expect(refusalOf("KEEPCOLS", ages, "age < 30")).toContain("-99 as a gap");
    expect(refusalOf("KEEPROWS", ages, "age < 30")).toContain("-99 as a gap");
    expect([idsWhere("age > 25", ages), idsWhere("age <> -99 and age < 30", ages)]).toEqual(["rs", "ps"]);
  });

  test("nests, and feeds a model", () => {
    const made = answer(
      "KEEPCOLS",
      answer("KEEPROWS", penguins, "year > 2007 and species <> 'gentoo'"),
      "log(body_mass_g) as y, sex = 'male' as male",
    );
    // Reference: R, lm(log(body_mass_g) ~ I(sex == "male"), subset(penguins, year > 2007 & species != "Gentoo")).
    const fit = answer("LINFIT", made, "y ~ male");
    expectClose(rowOf(fit, "male").estimate, 0.171001331659688, 1e-12);
    expect(footerOf(fit).n).toBe(144);
  });
});

describe("STACKCOLS", () => {
  const wide = [["p", "q", "r"], [1, 3, 8], [null, 6, 2], [2.5, 5, null], [9, null, null]]; // prettier-ignore

  test("keeps a gap within a column, and none under a short one", () => {
    const long = answer("STACKCOLS", wide);
    expect(long.map((row) => row.join(" ")).join()).toBe("group value,p 1,p ,p 2.5,p 9,q 3,q 6,q 5,r 8,r 2");
    const two = wide.map((row) => row.slice(0, 2));
    expect(answer("MEANTEST", answer("STACKCOLS", two))).toEqual(answer("MEANTEST", two));
  });

  test.each([[["NA", "EU", "AS"]], [["Ab", "ab", "c"]]])("the groups %j stay three", (names) => {
    const fit = answer("LINANOVA", answer("STACKCOLS", wide.with(0, names)), "value ~ group");
    expect([rowOf(fit, "group").df, footerOf(fit).n]).toEqual([2, 8]);
  });

  test("refuses labels beside numbers, and totals", () => {
    expect(refusalOf("STACKCOLS", sample("penguins", "species", "year"))).toContain("KEEPCOLS");
    const numbers = totalled.map((row) => row.slice(1));
    expect(refusalOf("STACKCOLS", numbers)).toContain("the sum of other rows");
  });
});

test("random conditions keep the rows that whole-number arithmetic does", () => {
  const rows = Array.from({ length: 27 }, (_, i) => [`r${i};`, i % 3, ((i * 7) % 5) - 2, "uvw"[(i >> 1) % 3]]);
  const data = [["tidy data"], ["id", "a", "b", "g"], ...rows].map((row) => [0, 1, 2, 3].map((j) => row[j] ?? null));
  type Case = [text: string, value: (row) => number];
  const joined = (parts, operators): fc.Arbitrary<Case> =>
    fc
      .tuple(parts, fc.constantFrom(...Object.keys(operators)), parts)
      .map(([[a, f], sign, [b, g]]: [Case, string, Case]) => [
        `(${a} ${sign} ${b})`,
        (row) => Number(operators[sign](f(row), g(row))),
      ]);
  const { truth } = fc.letrec<{ truth: Case; amount: Case }>((tie) => ({
    amount: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom<Case>(["a", (row) => row[1]], ["b", (row) => row[2]], ["1", () => 1]),
      joined(tie("amount"), { "+": (x, y) => x + y, "-": (x, y) => x - y, "*": (x, y) => x * y }),
      fc
        .tuple(tie("truth"), tie("amount"), tie("amount"))
        .map(([[c, f], [a, g], [b, h]]): Case => [`if(${c}, ${a}, ${b})`, (row) => (f(row) ? g(row) : h(row))]),
    ),
    truth: fc.oneof(
      { maxDepth: 2 },
      fc.constant<Case>(["g = 'v'", (row) => Number(row[3] === "v")]),
      joined(tie("amount"), { "=": (x, y) => x === y, "<": (x, y) => x < y, ">=": (x, y) => x >= y }),
      joined(tie("truth"), { and: (x, y) => x && y, or: (x, y) => x || y, "and not": (x, y) => x && !y }),
    ),
  }));
  const property = fc.property(truth, ([text, holds]) => {
    const ids = answer("KEEPROWS", data, `${text} or id = 'r0;'`)
      .slice(2)
      .map(([id]) => id);
    expect(ids).toEqual(rows.filter((row, i) => i === 0 || holds(row)).map(([id]) => id));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test.each(["KEEPROWS", "KEEPCOLS"])("any text gives %s a table or a clear refusal", (id) => {
  const operand = fc.constantFrom(
    "a",
    "b",
    "kind",
    "ok",
    "'cat'",
    "2",
    "log(b)",
    "if(ok, a, b)",
    "if(a > 9, id, 'x')",
    "(b < 3)",
  );
  const joint = fc.constantFrom("+", "/", "=", "<>", ">", " and ", " or ", " or not ", ",", " as ");
  const noise = fc.constantFrom(
    ..."()[]^~,`'\"‘=!0 é\u0000",
    "if(",
    " not ",
    "TRUE",
    "__proto__",
    "constructor",
    "1e999",
  );
  const piece = fc.oneof({ weight: 6, arbitrary: fc.tuple(joint, operand).map((pair) => pair.join("")) }, noise);
  let answered = 0;
  const property = fc.property(
    fc.constantFrom("a > 0", "kind", "ok"),
    fc.array(piece, { maxLength: 4 }),
    (start, pieces) => {
      const message = refusalMessage(evaluate(id, [table, start + pieces.join("")]));
      if (message === undefined) answered++;
      else expect(message).toMatch(/^(?!.*(internal error|undefined|NaN)).{10,254}[.?]$/s);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 1000 });
  expect(answered).toBeGreaterThan(100);
});

test("a header with a typographic minus can be named", () => {
  expect(answer("KEEPCOLS", [["A−B"], [5], [7]], "[A−B] − 1 as less")).toEqual([["less"], [4], [6]]);
});

describe("a dash that is a level", () => {
  const shareOf = (data, text) => answer("BOOTCI", data, text, 50)[1][1];

  test("stays one among rows that hold no plus", () => {
    const results = ["+", "-", "+", "trace", "-", "-", "trace", "-", "trace", "trace"];
    const sites = [["site", "r"], ...results.map((result, i) => [i < 4 ? "n" : "s", result])];
    for (const choice of [["site = 's'"], ["site", "s"]]) {
      expect(shareOf(answer("KEEPROWS", sites, ...choice), "mean(r = 'trace')")).toBe(0.5);
    }
  });

  test("stays one when its column is stacked with another's pluses", () => {
    const wide = [["a", "b"], ...[..."+-+-"].map((sign) => [sign, "-"])];
    expect(shareOf(answer("STACKCOLS", wide), "mean(value = '+')")).toBe(0.25);
  });
});

test("a result that gains the mark does not hide a code for a gap", () => {
  const regions = [["EU", "NA"], ...[21, 34, -99, 45, 28].map((value, i) => [value, 30 + i * i])];
  expect(refusalOf("STACKCOLS", regions)).toMatch(/-99/);
});

test("arithmetic that spells a header is asked about", () => {
  const quizzes = [
    ["Q1", "Q1-2"],
    [5, 11],
    [7, 12],
  ];
  expect(refusalOf("KEEPCOLS", quizzes, "Q1-2")).toMatch(/write \[Q1-2\] for the column/);
  expect(answer("KEEPCOLS", quizzes, "[Q1]-2 as less")).toEqual([["less"], [3], [5]]);
});

test("a bare minus is not taken for dropping a column, nor two conditions for a column and a value", () => {
  const data = [
    ["a", "b"],
    [5, 11],
    [7, 12],
  ];
  expect(refusalOf("KEEPCOLS", data, "-a")).toMatch(/^List the columns to keep/);
  expect(answer("KEEPCOLS", data, "-a as loss")).toEqual([["loss"], [-5], [-7]]);
  expect(refusalOf("KEEPROWS", data, "a > 5", "b = 12")).toMatch(/^Give one condition/);
});
