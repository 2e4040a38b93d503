import { applySettings } from "../../../src/taskpane/settings/apply-settings";
import { readHeldOptions } from "../../../src/taskpane/settings/held-options";
import { listResamplingFormulas, replaceOwnSettings } from "../../../src/taskpane/settings/resampling-formulas";
import { at, contents, protect, withSpreadsheet } from "../support";

let sheet, workbook;
withSpreadsheet((opened) => ({ workbook } = sheet = opened));
beforeEach(() => sheet.load("A1", [[3], [1], [4], [1], [5], [9], [2], [6]]));

const level = (settings = "") => ({ formula: `=GETSTAT(BOOTCI(Sheet1!A1:A8${settings}),"level")` });
async function listed() {
  const formulas = await workbook.formulas();
  return listResamplingFormulas(formulas, null, await readHeldOptions(workbook, formulas));
}

test("Apply links the formulas that have no settings, names them, and leaves all else", async () => {
  await sheet.load("C1", [
    [level()],
    [level(",,200,0.8")],
    ["=BOOTCI(A1:A8)"],
    [level()],
    [level(",,BootSettings,0.7")],
  ]);
  expect(await applySettings(workbook, { level: 0.9, resamples: 200 })).toEqual({
    tone: "done",
    text: "Saved the settings in Spillstat!A4:B8, named BootSettings. Linked 2 formulas: Sheet1!C1 and Sheet1!C4.",
  });
  expect(await sheet.read("C1:C5")).toEqual([[0.9], [0.8], ["=BOOTCI(A1:A8)"], [0.9], [0.7]]);
  expect((await listed()).map(({ status }) => status)).toEqual(["follows", "own", "follows", "overrides"]);

  const before = await contents(sheet);
  expect((await applySettings(workbook, {})).text).toBe("The settings were already up to date.");
  expect(await contents(sheet)).toEqual(before);
});

test("a protected sheet is reported, and the other sheets are linked", async () => {
  await workbook.addSheet("Locked");
  await sheet.load("Locked!A1", [[level()], [level()]]);
  await sheet.load("C1", [[level()]]);
  protect(workbook, "Locked");
  const { tone, text } = await applySettings(workbook, { resamples: 200 });
  expect(tone).toBe("warning");
  expect(text).toMatch("Linked 1 formula: Sheet1!C1. Left 2 formulas unlinked. Could not change Locked!A1:A2");
});

test("nothing is linked to a name that is not the block's", async () => {
  await workbook.setName("BootSettings", at("A1:A8"));
  await sheet.load("C1", [[level()]]);
  await expect(applySettings(workbook, {})).rejects.toThrow("cannot be read as settings");
  expect(await listed()).toMatchObject([{ status: "none" }]);
});

test("a formula inside the block is not linked to itself", async () => {
  await sheet.load("C1", [["level", level()]]);
  await workbook.setName("BootSettings", at("C1:D1"));
  await applySettings(workbook, {});
  expect(await workbook.formulas()).toMatchObject([level()]);
});

test("a filled-down column is linked in one write", async () => {
  await applySettings(workbook, {});
  const draw = (_, row) => [{ formula: `=SUM(BOOTSAMPLE($A$1:$A$8,${row + 1}))` }];
  await sheet.load("C1", Array.from({ length: 2000 }, draw));
  const write = jest.spyOn(workbook, "write");
  expect((await applySettings(workbook, {})).text).toMatch(/Linked 2,000 formulas: Sheet1!C1, .* and 1,990 more\.$/);
  expect(write).toHaveBeenCalledTimes(1);
  expect((await listed()).at(-1).formula).toBe("=SUM(BOOTSAMPLE($A$1:$A$8,2000, BootSettings))");
});

test("scattered formulas are all linked, and the cells between them are not written", async () => {
  const rows = Array.from({ length: 45 }, (_, row) => [[level()], [`note ${row}`]]).flat();
  await sheet.load("C1", rows);
  await applySettings(workbook, { level: 0.8, resamples: 200 });
  expect(await sheet.read("C1:C90")).toEqual(rows.map(([cell]) => [typeof cell === "string" ? cell : 0.8]));
});

test("a formula's own settings are replaced on request, creating the block", async () => {
  await sheet.load("C1", [[level(",,200,0.8")], [level(",,200,0.7")]]);
  await replaceOwnSettings(workbook, (await listed())[0]);
  expect(await sheet.read("C1:C2")).toEqual([[0.95], [0.7]]);
});

test("a cell that changed since it was listed is left alone", async () => {
  await sheet.load("C1", [[level(",,200,0.8")]]);
  const [shown] = await listed();
  await sheet.load("C1", [["my note"]]);
  await expect(replaceOwnSettings(workbook, shown)).rejects.toThrow("Sheet1!C1 has changed");
  expect(await sheet.read("C1")).toEqual([["my note"]]);
});

test("options that are kept in cells are read, so that none is taken for a setting and lost", async () => {
  await sheet.load("Z1", [["brief"], ["seed=7"], ["seed=7, brief"], [2000]]);
  const formulas = [",,Z1", ",Z2", ",,Z3", ",Z4", ",,Z4"].map((rest) => `=ROWS(BOOTCI(A1:A8${rest}))`);
  await sheet.load(
    "C1",
    formulas.map((formula) => [{ formula }]),
  );
  const before = await sheet.read("C1");
  await applySettings(workbook, { resamples: 2000 });
  expect((await listed()).map(({ status, formula }) => [status, formula])).toEqual([
    ["follows", "=ROWS(BOOTCI(A1:A8,,Z1, BootSettings))"],
    ["own", formulas[1]],
    ["unlinkable", formulas[2]],
    ["unlinkable", formulas[3]],
    ["own", formulas[4]],
  ]);
  expect(await sheet.read("C1")).toEqual(before);
});
