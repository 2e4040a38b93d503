import { readArguments } from "../../src/excel/arguments";

const cellsOf = (value) => readArguments([value], ["data"])[0].cells;

// The shapes are those of Excel.CellValue in @types/office-js, and of CustomFunctions.Error.
test.each([
  { kind: "a number", value: 0, cell: 0 },
  { kind: "text that looks like a number", value: "12", cell: "12" },
  { kind: "FALSE", value: false, cell: false },
  { kind: "a blank", value: null, cell: null },
  { kind: "an undefined blank", value: undefined, cell: null },
  { kind: "a rich blank", value: { type: "Empty", basicValue: "" }, cell: null },
  { kind: "a date", value: { type: "Double", basicValue: 45000, numberFormat: "m/d/yyyy" }, cell: 45000 },
  { kind: "a formatted zero", value: { type: "FormattedNumber", basicValue: 0, numberFormat: "0%" }, cell: 0 },
  { kind: "an error", value: { type: "Error", code: "#DIV/0!" }, cell: { error: "#DIV/0!" } },
  { kind: "a rich error", value: { type: "Error", basicValue: "#N/A" }, cell: { error: "#N/A" } },
  {
    kind: "a newer error",
    value: { type: "Error", basicValue: "#CALC!" },
    cell: { error: "#VALUE!", message: "Excel gave #CALC!." },
  },
  {
    kind: "an entity",
    value: { type: "Entity", text: "France", basicType: "Error", basicValue: "#VALUE!" },
    cell: { error: "#VALUE!" },
  },
  {
    kind: "an unknown object",
    value: { type: "Hologram" },
    cell: { error: "#VALUE!", message: "Excel gave a value of an unknown kind." },
  },
])("$kind in a range becomes $cell", ({ value, cell }) => {
  expect(cellsOf([[1, value]])).toEqual([[1, cell]]);
});

test("a bare value becomes one cell, and a bare null is omitted", () => {
  expect([0, null, undefined].map(cellsOf)).toEqual([[[0]], undefined, undefined]);
});

test("each argument has its name, and an address only if it is a reference", () => {
  const args = readArguments([[[1]], [[2]], [[3]], [[4]]], ["y", "x", "level"], ["Sheet1!A1", "", null]);
  expect(args.map(({ name }) => name)).toEqual(["y", "x", "level", "argument 4"]);
  expect(args.map(({ address }) => address)).toEqual(["Sheet1!A1", undefined, undefined, undefined]);
});
