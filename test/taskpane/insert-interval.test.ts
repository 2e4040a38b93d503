import { evaluate } from "../../src/runtime/evaluate";
import { insertInterval } from "../../src/taskpane/insert-interval";
import { availableEstimates, defaultChoice, ESTIMATES, intervalFormula } from "../../src/taskpane/interval-formula";
import { reportFormats } from "../../src/taskpane/report-format";
import { saveSettings } from "../../src/taskpane/save-settings";
import { readSelection } from "../../src/taskpane/selected-data";
import { fullReference } from "../../src/taskpane/areas";
import { at, contents, protect, withSpreadsheet } from "./support";

const TABLE = [
  ["dose", "yield", "rain", "soil"],
  ...Array.from({ length: 30 }, (_, i) => [
    i === 4 ? null : i,
    2 * i + ((i * 7) % 5),
    (i * 11) % 13,
    i % 2 ? "clay" : "sand",
  ]),
];

let sheet, workbook, call;
withSpreadsheet((opened) => ({ workbook } = sheet = opened));
beforeEach(async () => {
  call = jest.fn(async (id, ...args) => evaluate(id, args));
  await sheet.load("A1", TABLE);
});

async function request(addresses, change = {}) {
  const selection = addresses.map(at);
  const data = await readSelection(workbook, selection);
  const choice = { ...defaultChoice(data, selection), ...change };
  return { selection, choice, shown: intervalFormula(data, choice).text };
}
const insert = (asked) => insertInterval({ workbook, call }, asked);
const footer = (report, label) => report.find((row) => row[0] === label)[1];

/** Inserts, and checks that the cells hold the very result whose size chose their place. */
async function inserted(addresses, change?) {
  const asked = await request(addresses, change);
  const area = await insert(asked);
  const report = await sheet.read(fullReference(area));
  expect(report).toEqual(await call.mock.results.at(-1).value);
  expect((await workbook.formulas()).map(({ formula }) => formula)).toContain(asked.shown);
  return { area, report, formula: asked.shown };
}

test.each([
  [["B1:B31"], {}, '=BOOTCI(B1:B31, "mean", BootSettings)'],
  [["C9"], {}, '=BOOTCI(C1:C31, "mean", BootSettings)'],
  [["A:B"], {}, "=BOOTCI(B1:B31, A1:A31, BootSettings)"],
  [["A:B"], { column: 0 }, "=BOOTCI(A1:A31, B1:B31, BootSettings)"],
  [["A2:A31", "C2:C31"], {}, "=BOOTCI(C2:C31, A2:A31, BootSettings)"],
  [["B1:D31"], { column: 0 }, "=BOOTCI(B1:B31, C1:D31, BootSettings)"],
  [["A:B"], { estimate: "correlation", column: 0 }, '=BOOTCI(A1:B31, "correlation", BootSettings)'],
])("%j with %j inserts %s", async (selection, change, expected) => {
  const { area, formula } = await inserted(selection, change);
  expect(formula).toBe(expected);
  expect(area.column).toBe(5);
});

test("BOOTCI takes every estimate on offer", async () => {
  await saveSettings(workbook, { resamples: 200 });
  const offered = availableEstimates(await readSelection(workbook, [at("A:B")]));
  expect(offered).toEqual(Object.keys(ESTIMATES));
  for (const estimate of offered) await inserted(["A1:B31"], { estimate });
});

test("predictors on both sides of the response keep their gaps", async () => {
  const { report, formula } = await inserted(["A1:D31"], { column: 1 });
  expect(formula).toBe(
    '=BOOTCI(B1:B31, HSTACK(IF(ISBLANK(A1:A31), "", A1:A31), IF(ISBLANK(C1:D31), "", C1:D31)), BootSettings)',
  );
  expect([footer(report, "n"), footer(report, "skipped")]).toEqual([29, 1]);
});

test("a regression needs a predictor", async () => {
  const data = await readSelection(workbook, [at("B2")]);
  expect(intervalFormula(data, { ...defaultChoice(data, [at("B2")]), estimate: "regression" })).toBeNull();
});

test("on a new sheet, the data's sheet is quoted", async () => {
  await workbook.addSheet("Ann's data");
  await workbook.addSheet("bootstrap");
  await sheet.load("'Ann''s data'!A1", TABLE);
  const { area, formula } = await inserted(["'Ann''s data'!B1:B31"], { onNewSheet: true });
  expect(formula).toBe("=BOOTCI('Ann''s data'!B1:B31, \"mean\", BootSettings)");
  expect(area).toMatchObject({ sheet: "Bootstrap 2", row: 0, column: 0 });
});

test("the result follows the block as it stands", async () => {
  await saveSettings(workbook, { level: 0.8, resamples: 300 });
  const { report } = await inserted(["B:B"]);
  expect([footer(report, "level"), footer(report, "resamples")]).toEqual([0.8, 300]);
});

test.each([
  ['=""', 7],
  ["=SEQUENCE(2,4)", 10],
  ['={"","",""}', 9],
])("the result stays clear of %s", async (formula, column) => {
  const before = await sheet.enter("F40", formula);
  expect((await inserted(["B1:B31"])).area.column).toBe(column);
  expect(await sheet.result("F40")).toEqual(before);
  expect(await sheet.read("A1:D31")).toEqual(TABLE);
});

test("a second result leaves room for a first that has yet to spill", async () => {
  await sheet.load("F1", [[{ formula: '=""' }]]);
  expect((await insert({ ...(await request(["B:B"])), previous: at("F1:K12") })).column).toBe(12);
});

test("the result fits at the playground's right edge", async () => {
  await sheet.load("AY1", [["far"]]);
  expect((await inserted(["B:B"])).area.column).toBe(52);
});

test("a refusal is shown, and nothing is written", async () => {
  await sheet.load("B5", [["3,5"]]);
  const before = await contents(sheet);
  await expect(insert(await request(["B:B"]))).rejects.toThrow(/^Nothing was inserted\. Row 5 .*"3,5"/);
  expect(await contents(sheet)).toEqual(before);
});

test("only the formula that was shown is inserted", async () => {
  const asked = await request(["B:B"]);
  await sheet.load("B32", [[70]]);
  await expect(insert(asked)).rejects.toThrow("The data changed");
  expect(await workbook.formulas()).toEqual([]);
});

test("a name that is not the block's stops the insertion", async () => {
  await workbook.setName("BootSettings", at("A1:B31"));
  await expect(insert(await request(["B:B"]))).rejects.toThrow("cannot be read as settings");
  expect(await workbook.formulas()).toEqual([]);
});

test("a protected sheet is named", async () => {
  protect(workbook, "Sheet1");
  await expect(insert(await request(["B:B"]))).rejects.toThrow(/Could not change Sheet1!F1:K\d+: .*unprotect/);
});

test.each([
  [4201.75, 43.4, "0.00"],
  [0.87, 0.0123, "0.0000"],
  [3e-12, 1e-13, "0.00000E+00"],
  [2e9, 5e7, "0.00000E+00"],
  [5, 0, "0.00"],
])("an estimate of %s with a standard error of %s is shown as %s", (estimate, error, numberFormat) => {
  const report = [
    ["term", "estimate", "std error"],
    ["mean", estimate, error],
    ["", "", ""],
    ["level", 0.99999, ""],
  ];
  const formats = reportFormats(at("A1:C4"), report);
  expect(formats).toContainEqual([at("B2:C2"), { numberFormat }]);
  expect(formats).toContainEqual([at("B4:C4"), { numberFormat: "General" }]);
});
