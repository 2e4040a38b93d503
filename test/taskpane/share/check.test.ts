import type { HeadlessSpreadsheet } from "../../../src/spreadsheet/headless";
import { saveSettings } from "../../../src/taskpane/settings/save-settings";
import { checkWorkbook } from "../../../src/taskpane/share/check";
import { asTyped } from "../../../src/taskpane/share/formula-facts";
import { repairStuck } from "../../../src/taskpane/share/repair";
import { fullReference } from "../../../src/workbook/references";
import { at, contents, protect, withSpreadsheet } from "../support";

let sheet: HeadlessSpreadsheet;
withSpreadsheet((opened) => (sheet = opened));

async function enter(formulas: Record<string, string>) {
  await sheet.workbook.write(at("A1"), [[1], [4], [2], [8]]);
  for (const [cell, formula] of Object.entries(formulas)) await sheet.workbook.write(at(cell), [[{ formula }]]);
}

async function found() {
  const { findings } = await checkWorkbook(sheet.workbook);
  return Object.fromEntries(findings.map(({ kind, formulas }) => [kind, formulas.map((cell) => fullReference(cell))]));
}

test("a sound workbook has no finding, and is not changed", async () => {
  await saveSettings(sheet.workbook, { resamples: 100 });
  await enter({
    C1: "=BOOTCI(A1:A4,, BootSettings)",
    K1: "=LET(x, A1:A4, ZSCORE(x))",
    M1: "=RAND()",
    N1: '="ZSCORE(M1)"',
  });
  const before = await contents(sheet);
  expect(await checkWorkbook(sheet.workbook)).toEqual({ checked: 2, findings: [] });
  expect(await contents(sheet)).toEqual(before);
});

test.each([
  { route: "in the formula", formulas: { H1: "=DEMEAN(A1:A4 + RAND())" }, source: "H1" },
  { route: "in its range", formulas: { A4: "=RANDBETWEEN(1, 9)", H1: "=DEMEAN(A1:A4)" }, source: "A4" },
  {
    route: "through other formulas",
    formulas: { B1: "=RAND()", B2: "=B1*2", A4: "=SUM(B2:B3)", H1: "=DEMEAN(A1:A4)" },
    source: "B1",
  },
  {
    route: "in a spill whose first cell it does not read",
    formulas: { C1: "=RANDARRAY(4, 2)", H1: "=DEMEAN(D2:D4)" },
    source: "C1",
  },
  { route: "from the clock", formulas: { A4: "=TODAY()", H1: "=DEMEAN(sheet1!A1:A4)" }, source: "A4" },
])("finds a changing value $route", async ({ formulas, source }) => {
  await enter(formulas);
  const { findings } = await checkWorkbook(sheet.workbook);
  expect(findings).toMatchObject([
    { kind: "volatile", formulas: [{ row: 0, column: 7 }], advice: expect.stringContaining(`Sheet1!${source},`) },
  ]);
});

test("follows a name to another sheet, and does not confuse the sheets", async () => {
  await sheet.workbook.addSheet("My data");
  await sheet.workbook.setName("Noise", at("'My data'!A1:A2"));
  await enter({ "'My data'!A1": "=RANDARRAY(2)", C1: "=DEMEAN(Noise)", E1: "=DEMEAN(A1:A2)" });
  expect(await found()).toEqual({ volatile: ["Sheet1!C1"] });
});

test("says so when it cannot follow an input and there are random values", async () => {
  await enter({ C1: '=DEMEAN(INDIRECT("A1:A4"))' });
  expect(await found()).toEqual({});
  await enter({ A4: "=RAND()" });
  expect(await found()).toEqual({ untraced: ["Sheet1!C1"] });
});

test("a missing settings name is not taken for a stuck formula", async () => {
  await enter({ C1: "=BOOTCI(A1:A4,, BootSettings)" });
  expect(await found()).toEqual({ settings: ["Sheet1!C1"] });
});

test("finds whole columns, refusals and blocked spills", async () => {
  await enter({ C1: "=DEMEAN(A:A)", E1: "=MATINV({1,2;2,4})", G1: "=DEMEAN(A1:A4)", G2: "=1" });
  expect(await found()).toEqual({ "whole column": ["Sheet1!C1"], error: ["Sheet1!E1", "Sheet1!G1"] });
});

test("finds data in another workbook", async () => {
  await enter({ C1: "=DEMEAN([Marks.xlsx]Sheet1!A1:A4)" });
  expect((await found())["other workbook"]).toEqual(["Sheet1!C1"]);
});

test("repairs what is stuck, and leaves the user's other errors alone", async () => {
  await enter({ C1: "=_xldudf_DEMEAN(A1:A4)", E1: "=NOSUCH(A1)", G1: "=VECNORM(A1:A4) + NOSUCH(A1)" });
  expect(await found()).toEqual({ stuck: ["Sheet1!C1", "Sheet1!G1"] });
  const write = jest.spyOn(sheet.workbook, "write");
  const { outcome } = await repairStuck(sheet.workbook);
  expect(outcome).toEqual({
    tone: "warning",
    text: expect.stringMatching(/^Repaired 1 formula\. Still at #NAME\?: Sheet1!G1\./),
  });
  expect(await sheet.result("C1")).toEqual([[-2.75], [0.25], [-1.75], [4.25]]);
  expect(write.mock.calls.map(([{ column }]) => column)).toEqual([2, 6]);
});

test("a repair names the cell that it may not change", async () => {
  await enter({ C1: "=_xldudf_DEMEAN(A1:A4)" });
  protect(sheet.workbook, "Sheet1");
  expect((await repairStuck(sheet.workbook)).outcome.text).toMatch(/^Repaired 0 formulas\. Could not change Sheet1!C1/);
});

test.each([
  ["=[2]!_xldudf_ZSCORE(A1:A4)", "=ZSCORE(A1:A4)"],
  ['=_xldudf_GETSTAT(C1#, "_xldudf_ZSCORE(")', '=GETSTAT(C1#, "_xldudf_ZSCORE(")'],
  ["=_xldudf_OTHER_ADDIN(A1)", "=_xldudf_OTHER_ADDIN(A1)"],
])("%s is typed as %s", (stored, typed) => expect(asTyped(stored)).toBe(typed));

test("options by name hide neither missing settings, nor a random seed, nor a refusal", async () => {
  await enter({
    C1: '=BOOTCI(A1:A4, "brief", , BootSettings)',
    K1: '=BOOTCI(A1:A4, "resamples=50, seed=" & RANDBETWEEN(1, 9))',
    S1: '=BOOTCI(A1:A4, "sead=7")',
    T1: '=BOOTCI(A1:A4, "brief, resamples=50")',
  });
  expect(await found()).toMatchObject({ settings: ["Sheet1!C1"], volatile: ["Sheet1!K1"], error: ["Sheet1!S1"] });
});
