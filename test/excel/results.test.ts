import { refusal } from "../../src/cells/cell";
import { toExcelResult } from "../../src/excel/results";

class ExcelError {
  constructor(
    public code,
    public message?,
  ) {}
}
Object.assign(globalThis, { CustomFunctions: { Error: ExcelError } });

const DESKTOP = { onWeb: false };
const WEB = { onWeb: true };

function thrownBy(result, host) {
  try {
    toExcelResult(result, host);
  } catch (error) {
    return error;
  }
}

test("values pass unchanged", () => {
  const result = [[0.1 + 0.2, "=text", true, ""]];
  expect(toExcelResult(result, DESKTOP)).toEqual(result);
});

test("each error in a table keeps its own code and message", () => {
  const errors = [{ error: "#N/A", message: "a" }, { error: "#N/A", message: "b" }, { error: "#DIV/0!" }];
  expect(toExcelResult([errors], DESKTOP)).toStrictEqual([errors.map((e) => new ExcelError(e.error, e.message))]);
});

test("a refusal is thrown with its message", () => {
  expect(thrownBy(refusal("y is empty."), DESKTOP)).toStrictEqual(new ExcelError("#VALUE!", "y is empty."));
});

test.each(["#REF!", "#NAME?"])("%s, which Excel does not take back, becomes #VALUE! and is named", (error) => {
  const [[, cell]] = toExcelResult([[1, { error }]], DESKTOP);
  expect(cell).toMatchObject({ code: "#VALUE!", message: expect.stringContaining(error) });
});

describe("a result over 4 MB", () => {
  // With its brackets, quotes and comma, a row is 1,000 bytes, though only 503 characters.
  const rows = (count) => Array(count).fill(["é".repeat(497) + "x"]);

  test("is refused on the web with the rows that would fit, and those do fit", () => {
    expect(thrownBy(rows(4001), WEB).message).toBe(
      "The result is over 4 MB, the limit in Excel on the web: 4000 of its 4001 rows would fit. " +
        "Use fewer rows or resamples, or desktop Excel.",
    );
    expect(toExcelResult(rows(4000), WEB)).toHaveLength(4000);
  });

  test("counts errors at the size they are sent", () => {
    const errors = Array(100_000).fill([{ error: "#N/A", message: "This resample could not be fitted." }]);
    expect(thrownBy(errors, WEB).message).toContain("of its 100000 rows would fit");
  });

  test("asks for fewer columns when one row is too much", () => {
    expect(thrownBy([rows(5000).flat()], WEB).message).toContain("5000 columns would fit. Use fewer columns");
  });

  test("is allowed on the desktop", () => {
    expect(toExcelResult(rows(4001), DESKTOP)).toHaveLength(4001);
  });
});
