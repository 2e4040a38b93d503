import {
  answer,
  column,
  columnsOf,
  filled,
  footerOf,
  itemsOf,
  NA,
  refusalOf,
  rowOf,
  transposed,
} from "../../support/grids";

// prettier-ignore
const clean = [["y", "x"], [3, 1], [5, 2], [4, 3], [9, 4], [8, 5], [12, 7]];
const [header, ...rows] = clean;
const empty = [null, null];
const withRow = (row) => [...clean.slice(0, 3), row, ...clean.slice(3)];
const fitOf = (table) => answer("LINFIT", columnsOf(table, 0), columnsOf(table, 1));
const numbersOf = (fit) => itemsOf(fit).map((row) => row.slice(1));
const expected = numbersOf(fitOf(clean));

test.each([
  ["no header", rows, 0],
  ["a title", [["Lab 3", null], ...clean], 0],
  ["two titles and empty rows", [empty, ["Lab 3", null], [null, "by group 2"], empty, ...clean], 0],
  ["a title and no header", [["Lab 3", null], empty, ...rows], 0],
  ["a title with a date", [["Measured", 45123], empty, ...clean], 0],
  ["an empty row under the header", [header, empty, ...rows], 0],
  ["a row of units", [header, ["(g)", "(mm)"], ...rows], 0],
  ["a header with digits", [["y", "100m"], ...rows], 0],
  ["a header that says true", [["true", "predicted"], ...rows], 0],
  ["empty rows below", [...clean, ...filled(3000, 2, () => null)], 0],
  ["an empty row inside", withRow(["", "  "]), 1],
  ["numbers as text", [header, ...rows.map(([y, x]) => [`\u00a0${y}.0 `, `\u200b+${x}e0`])], 0],
  ["TRUE for 1", [header, [3, true], ...rows.slice(1)], 0],
  ["a missing first row", [header, ["NA", "?"], ...rows], 1],
  ...["", " ", "NA", "n/a ", "nan", "NULL", ".", "-", "?", "..", "***", "—", "--", "#N/A", NA, null].map((marker) => [
    `the missing value ${JSON.stringify(marker)}`,
    withRow([100, marker]),
    1,
  ]),
])("a table with %s gives the clean table's numbers", (_, table, skipped) => {
  const fit = fitOf(table);
  expect(numbersOf(fit)).toEqual(expected);
  expect(footerOf(fit)).toMatchObject({ n: 6, skipped });
});

// prettier-ignore
test.each([
  ["a dated title over labels and one column of numbers", [["Date", 45000], empty, ["name", "mass"], ["a", 3], ["b", 5]]],
  ["more titles than numbers", column(["Lab 3", "Group B", "Stats 101", null, "mass", 3, 5])],
  ["units in parentheses", column(["mass", "(g)", 3, 5])],
  ["units beside labels", [["name", "mass"], [null, "g"], ["a", 3], ["b", 5]]],
  ["a title in every column", [["Lab 3", "Group B"], ["kind", "mass"], ["a", 3], ["a", 3], ["b", 5], ["b", 5]]],
  ["a level called average, twice", [["rating", "mass"], ["good", 2], ["poor", 6], ["average", 4], ["average", 4]]],
  ["a level called average", [["rating", "mass"], ["good", 3], ["good", 3], ["average", 6]]],
])("%s leaves the header and the numbers as they are", (_, table) => {
  expect(rowOf(answer("COLSTATS", table), "mean").mass).toBe(4);
});

test("empty columns around and between the data change no number", () => {
  const padded = clean.map(([y, x]) => [null, y, "", x, null]);
  expect(answer("COVMAT", padded)).toEqual(answer("COVMAT", clean));
  expect(numbersOf(answer("LINFIT", columnsOf(padded, 0, 1, 2), columnsOf(padded, 2, 3, 4)))).toEqual(expected);
});

test("variables may be rows, with or without a label", () => {
  for (const [y, x] of [transposed(clean), transposed(rows)]) {
    expect(numbersOf(answer("LINFIT", [y], [x]))).toEqual(expected);
    expect(numbersOf(answer("LINFIT", [y], column(x)))).toEqual(expected);
  }
});

test("a whole column stands beside a range that ends with the data", () => {
  const whole = columnsOf([...clean, ...filled(50, 2, () => null)], 0);
  expect(numbersOf(answer("LINFIT", whole, columnsOf(clean, 1)))).toEqual(expected);
});

test("a first row with a gap in its only number is data, not a header", () => {
  const table = [["kind", "mass"], ["a", null], ["b", 2], ["a", 4]]; // prettier-ignore
  expect(answer("DEMEAN", table)).toEqual([table[0], ["a", ""], ["b", -1], ["a", 1]]);
});

test("a header may also be one of its column's levels", () => {
  const fit = answer(
    "LINFIT",
    column(["y", 1, 2, 5, 6]),
    column(["treatment", "control", "control", "treatment", "treatment"]),
  );
  expect(itemsOf(fit)[1].slice(0, 2)).toEqual(["treatment: treatment", 4]);
});

test.each([[["18-24", "25-34", "65+"]], [["1st", "2nd", "3rd"]]])("labels such as %j are a category", (labels) => {
  expect(itemsOf(answer("LINFIT", columnsOf(rows, 0), column([...labels, ...labels])))).toHaveLength(3);
});

describe("is refused with its place and content:", () => {
  test.each(["3..5", "3,5", "1O", "twelve", "12 kg", "<5", "1e999", "0x10", "Infinity"])("%p among numbers", (text) => {
    expect(refusalOf("COVMAT", withRow([1, text]))).toContain(`row 4, column 2 of data ("x")`);
    expect(refusalOf("COVMAT", withRow([1, text]))).toContain(`holds "${text}"`);
  });

  test.each(["3,5", "$12", "40%", "1,234.5", "−3", "(12)", "1 000", "5kg", "<5", "1O"])(
    "%p as a first value",
    (text) => {
      expect(refusalOf("ZSCORE", column([text, 1, 2, 3]))).toMatch(/^(Correct|Retype) row 1 of data/);
    },
  );

  test.each([[["1,5", "2,5"]], [["$12", "$15"]], [["40%", "55 %"]], [["12 €", "3,50 €"]], [["1,5", 2]]])(
    "a column of numbers spelt %j",
    (values) => {
      const x = column(["price", ...values, ...values, ...values]);
      expect(refusalOf("LINFIT", columnsOf(clean, 0), x)).toMatch(/[Rr]ow 2 of x \("price"\)/);
    },
  );

  test.each(["#DIV/0!", "#REF!", "#VALUE!"])("the error %s, even first or among labels", (error) => {
    expect(refusalOf("ZSCORE", column([{ error }, 1, 2]))).toContain(`row 1 of data, which holds ${error}`);
    expect(refusalOf("ZSCORE", column([error, 1, 2]))).toContain(error);
    expect(refusalOf("ZSCORE", [["a", 1], [{ error }, 2], ["b", 3]])).toContain("row 2, column 1"); // prettier-ignore
  });

  test("a stray word in the first row of data", () => {
    const table = [["mass", "kind"], ["unknown", "cat"], [4, "cat"], [9, "dog"]]; // prettier-ignore
    expect(refusalOf("COVMAT", table)).toContain('Row 2, column 1 of data ("mass") holds "unknown"');
  });

  // prettier-ignore
  test.each([
    [column(["score", "absent", 5, 7, 9]), 'Row 2 of data ("score") holds "absent"'],
    [column(["lead", "ND", "<LOD", 5, 7, 9]), '"ND"'],
    [column(["score", "O.5", 5, 7, 9]), '"O.5"'],
    [[["name", "score"], ["Ann", "ten"], ["Bo", 5], ["Cy", 7]], 'row 2, column 2 of data ("score"), which holds "ten"'],
    [column(["w", "50kg", "60 kg", 70, "75kg"]), '"50kg", a number with its unit'],
    [column(["p", "12 EUR", "15 EUR", "12 EUR"]), '"12 EUR", a number with its unit'],
    [[["name", "score"], ["a", 3], ["b", 5], ["Total", 8]], '"Total" in row 4, column 1 of data labels the sum'],
    [[["a", 3], ["b", 5], ["c", 2], empty, ["Mean:", 3.33], ["SD", 1.5]], '"Mean:" in row 5'],
  ])("what is no observation in %j", (table, message) => {
    expect(refusalOf("COLSTATS", table)).toContain(message);
  });

  test("labels that are a row out of step with the numbers", () => {
    const [y, labels] = [[1, 9, 2, 8], ["a", "b", "a", "b"]]; // prettier-ignore
    expect(refusalOf("LINFIT", column(["y", ...y]), column([...labels, null]))).toContain(
      "x seems to start without a header",
    );
    expect(refusalOf("COLSTATS", column([...y, null]), column(["kind", ...labels]))).toContain(
      "groups seems to start with a header",
    );
  });

  test("a typo in a row of values", () => {
    expect(refusalOf("ZSCORE", [[1, 2, "3..5", 4]])).toContain("column 3 of data");
  });

  test("a header on y alone", () => {
    expect(refusalOf("LINFIT", columnsOf(clean, 0), columnsOf([...rows, [0, 9]], 1))).toContain(
      "make its row the header",
    );
  });
});

test("unequal heights are refused with both, even in generous ranges", () => {
  expect(refusalOf("LINFIT", columnsOf(clean, 0), columnsOf(rows, 1))).toContain("y has 7 rows but x has 6 rows");
  const [y, x] = [columnsOf([...rows, empty, empty], 0), columnsOf([[0, 9], ...rows, empty, empty], 1)];
  expect(refusalOf("LINFIT", y, x)).toContain("y has 8 rows (filled to 6) but x has 9 rows (filled to 7)");
});

test.each([
  [filled(3, 2, () => null), "data is empty"],
  [column(["a", "b", "a"]), "data holds no numbers"],
  [{ error: "#NAME?" }, "no such name"],
  [NA, "data holds no numbers"],
  [null, "data is missing or empty. Write =ZSCORE(data, [population], [reference])"],
  [[1, 2, 3], "rows of cells"],
])("%j is no data", (data, message) => {
  expect(refusalOf("ZSCORE", data)).toContain(message);
});
