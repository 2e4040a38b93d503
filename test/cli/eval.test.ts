import { evalFile } from "../../src/cli/eval";
import { toCsv, toTable } from "../../src/cli/output";
import { evaluate } from "../../src/runtime/evaluate";
import { createRuntime } from "../../src/runtime/runtime";
import { save, spreadsheetOf, workbookWith } from "../files/support";
import { useScratchFolder } from "./support";

const scratch = useScratchFolder();
const CLEAN = "x,y\n1,2.5\n2,\n3,4.25\n4,9\n5,7\n";
const run = (content, formula, options = {}, name = "data.csv") =>
  evalFile(scratch(name, content), formula, options, createRuntime());
const json = async (...args) => JSON.parse((await run(args[0], args[1], { json: true, ...args[2] }, args[3])).output);

test.each([
  ["a clean file", CLEAN],
  ["a German export with a title", "\ufeffVersuch 3\r\n\r\nx;y\r\n1;2,5\r\n2;\r\n3;4,25\r\n4;9\r\n5;7\r\n"],
])("%s gives the library's digits, by whole columns or by address", async (_, text) => {
  const expected = evaluate("BOOTCI", [[["y"], [2.5], [null], [4.25], [9], [7]], [[null]], [[200]]]);
  expect(await json(text, "=BOOTCI(B1:B6,,200)")).toEqual(expected);
  expect(await json(text, "bootci(B:B,,200)")).toEqual(expected);
});

test("Excel's functions nest with ours, blanks stay blank, and a result may be larger than the sheet", async () => {
  expect(await json(CLEAN, '=ROUND(GETSTAT(LINFIT(B:B,A:A),"n"),0)+SUM(2:2)')).toEqual([[7.5]]);
  expect(await json(CLEAN, "=B:B")).toEqual([["y"], [2.5], [null], [4.25], [9], [7]]);
  expect(await json(CLEAN, "=BOOTDIST(A:A,,30000)")).toHaveLength(30001);
});

test.each([
  ["=BOOTCI(B:B, 5000)", 'Did you mean "resamples=5000"'],
  ["=NOSUCH(A1)", "#NAME?"],
  ["=ZSCOR(A1:B5)", "Did you mean ZSCORE?"],
  ["=SUM(A1:XFC1000000)", "Use a smaller range"],
])("%s fails with its reason, and prints no result", async (formula, reason) => {
  expect(await run(CLEAN, formula)).toEqual({ output: "", notes: [expect.stringContaining(reason)], failed: true });
});

test.each([
  [CLEAN, "=SUM(A1", "Add a ) at the end"],
  [
    "x;y\n1;1,234\n",
    "=A1",
    /data\.csv: B2 holds 1,234[^]*--decimal point +It is 1234[^]*--decimal comma +It is 1\.234/,
  ],
  [undefined, "=A1", "missing.csv: There is no such file"],
])("refuses %j with %s", async (content, formula, message) => {
  await expect(run(content, formula, {}, content ? "data.csv" : "missing.csv")).rejects.toThrow(message);
});

test("a workbook's spills and sheets are at hand, and the choice of sheet is said", async () => {
  const sheet = spreadsheetOf();
  await sheet.workbook.addSheet("Data");
  await sheet.workbook.addSheet("Notes");
  await sheet.load("Data!A1", [[{ formula: "=SEQUENCE(3)" }]]);
  await sheet.load("Notes!A1", [[10]]);
  await sheet.load("A1", [["A cover sheet"]]);
  const { bytes } = await save(sheet);
  const notes = ["Used the sheet Data. --sheet can choose Sheet1 or Notes."];
  expect(await run(bytes, "=SUM(A1#)+Notes!A1", {}, "a.xlsx")).toEqual({ output: "16\n", notes });
  expect(await json(bytes, "=A1", { sheet: "notes" }, "a.xlsx")).toEqual([[10]]);
  await expect(run(bytes, "=A1", { sheet: "x" }, "a.xlsx")).rejects.toThrow("Choose Sheet1, Data or Notes");
});

test("what cannot be calculated again keeps its saved value", async () => {
  const bytes = await workbookWith(['<c r="A1"><f>RAND()</f><v>0.25</v></c><c r="B1"><f>CUBEVALUE(1)</f><v>2</v></c>']);
  expect(await json(bytes, "=A1+B1", {}, "a.xlsx")).toEqual([[2.25]]);
});

test("the table aligns numbers, lets a note run on, and passes no control characters", () => {
  const grid = [
    ["term", "estimate"],
    ["slope", 1 / 3],
    ["a\u001b[2Jb", -1200],
    ["note", "a long remark here"],
  ];
  expect(toTable(grid)).toBe("term    estimate\nslope   0.333333\na\ufffd[2Jb     -1200\nnote    a long remark here\n");
});

test("CSV keeps text as text and numbers in full", () => {
  const grid = [
    ["=1+1", " @a", "-x\ny", "12", 'a,"b"'],
    [-0.1 - 0.2, null, "", true, { error: "#N/A" }],
  ];
  expect(toCsv(grid)).toBe(`"'=1+1","' @a","'-x\ny","12","a,""b"""\n-0.30000000000000004,,,"TRUE","#N/A"\n`);
});

const DATED = "day,x,y\n3/1/2024,1,2\n3/2/2024,2,5\n3/4/2024,4,11\n";

test("dates of unknown order stop only a formula whose result depends on it", async () => {
  const slope = (term) => `=ROUND(GETSTAT(LINFIT(A:C, "y ~ ${term}"), "${term}", "estimate"), 9)`;
  expect(await run(DATED, slope("x"))).toEqual({
    output: "3\n",
    notes: ["Column A can be read in several ways, which all give this result."],
  });
  await expect(run(DATED, slope("day"))).rejects.toThrow(/A2 holds 3\/1\/2024[^]*--dates mdy +It is 1 March 2024/);
  await expect(run(DATED, '=INDIRECT("A2")')).rejects.toThrow("--dates dmy");
  expect(await json(DATED, slope("day"), { dates: "mdy" })).toEqual([[3]]);
});

test("a note on how a column was read comes with the option that changes it", async () => {
  const { output, notes } = await run("id,t\n1,6:00\n", "=B2");
  expect(output).toBe("0.25\n");
  expect(notes.at(-1)).toMatch(/--times ms +It is 6 min 0 s/);
});
