import fc from "fast-check";
import { examineFormula } from "../../../src/taskpane/settings/formula-link";

// A function that the pane has never heard of, with an argument after its seed that is no setting.
jest.mock("../../../src/functions/framework/signatures", () => {
  const actual = jest.requireActual("../../../src/functions/framework/signatures");
  const parameters = ["data", "number", "seed", "model", "level"].map((name, i) => ({ name, optional: i > 1 }));
  return { ...actual, signatures: [...actual.signatures, { id: "NEWDRAW", parameters, settingsBlock: "seed" }] };
});

test.each([
  "=SUM(A1:A9)",
  '="BOOTCI(A1:A9)"',
  "='BOOTCI(x)'!A1",
  "=MYBOOTCI(A1:A9)+BOOTCI2(A1)",
  "=Table1[BOOTCI(a)]",
  "=LET(bootci,LAMBDA(v,v+1),bootci(2))",
  "=LINFIT(A1:A9,B1:B9)",
  "=BOOTCI(A1:A9",
])("%s is no resampling formula", (formula) => {
  expect(examineFormula(formula)).toBeNull();
});

test.each([
  "=BOOTCI(A1:A9,,BootSettings)",
  "=bootci( A1:A9 , B1:B9 , BOOTSETTINGS , , )",
  "=_xldudf_BOOTDIST(A1#,,BootSettings)",
  '=NEWDRAW(A1:B9,3,BootSettings,"y ~ x")',
  "=LET(s,BootSettings,t,s,BOOTCI(A1:A9,,t))",
  "=_xlfn.LET(_xlpm.s,BootSettings,BOOTCI(A1:A9,,_xlpm.s))",
  "=LET(BootSettings,1,BootSettings)+BOOTCI(A1:A9,,BootSettings)",
])("%s follows the settings", (formula) => {
  expect(examineFormula(formula)).toEqual({ status: "follows" });
});

test.each([
  ["=BOOTCI(A1:A9)", "=BOOTCI(A1:A9,, BootSettings)"],
  ["=BOOTCI(B1:B9, A1:A9)", "=BOOTCI(B1:B9, A1:A9, BootSettings)"],
  ["=BOOTCI(A1:A9,)", "=BOOTCI(A1:A9,, BootSettings)"],
  ["=BOOTCI(A1:A9,,,,)", "=BOOTCI(A1:A9,, BootSettings,,)"],
  ['= bootci(\n  A:A,\n  "median"\n) ', '= bootci(\n  A:A,\n  "median", BootSettings\n) '],
  ["=_xldudf_BOOTCI(A1#)", "=_xldudf_BOOTCI(A1#,, BootSettings)"],
  ["=BOOTCI({1,2;3,4})", "=BOOTCI({1,2;3,4},, BootSettings)"],
  ["=BOOTCI((A1:A4,A6:A9))", "=BOOTCI((A1:A4,A6:A9),, BootSettings)"],
  ["=BOOTCI(T[[#All],[a,b)]])", "=BOOTCI(T[[#All],[a,b)]],, BootSettings)"],
  ["=BOOTCI('😀, (x'!A1:A9)", "=BOOTCI('😀, (x'!A1:A9,, BootSettings)"],
  ['=BOOTCI(KEEPROWS(A:B,"a,)""",1))', '=BOOTCI(KEEPROWS(A:B,"a,)""",1),, BootSettings)'],
  ["=BOOTCI(Gone!#REF!)", "=BOOTCI(Gone!#REF!,, BootSettings)"],
  ['="BOOTCI(x)"&GETSTAT(BOOTCI(A:A),"n")', '="BOOTCI(x)"&GETSTAT(BOOTCI(A:A,, BootSettings),"n")'],
  ["=BOOTCI(BOOTSAMPLE(A:A,1))", "=BOOTCI(BOOTSAMPLE(A:A,1, BootSettings),, BootSettings)"],
  ['=NEWDRAW(A:B,1,,"y ~ x")', '=NEWDRAW(A:B,1, BootSettings,"y ~ x")'],
  ["=LAMBDA(v,BOOTCI(v))(A:A)", "=LAMBDA(v,BOOTCI(v,, BootSettings))(A:A)"],
  ["=VSTACK(BOOTCI(A:A,,BootSettings),BOOTCI(B:B))", "=VSTACK(BOOTCI(A:A,,BootSettings),BOOTCI(B:B,, BootSettings))"],
])("%j has no settings, and is linked as %j", (formula, linked) => {
  expect(examineFormula(formula)).toEqual({ status: "none", linked, replaced: [] });
  expect(examineFormula(linked)).toEqual({ status: "follows" });
});

test.each([
  ["own", "=BOOTCI(A:A,,500)", "=BOOTCI(A:A,,BootSettings)", ["resamples = 500"]],
  ["own", "=BOOTCI(A:A,,,90%)", "=BOOTCI(A:A,, BootSettings)", ["level = 90%"]],
  ["own", '=BOOTCI(A:A,, H1:I5,,"bca",)+1', "=BOOTCI(A:A,, BootSettings)+1", ["resamples = H1:I5", 'method = "bca"']],
  ["own", '=NEWDRAW(A:B,1,7,"y ~ x")', '=NEWDRAW(A:B,1,BootSettings,"y ~ x")', ["seed = 7"]],
  ["own", '=BOOTCI(A:A,,"BootSettings")', "=BOOTCI(A:A,,BootSettings)", ['resamples = "BootSettings"']],
  ["own", "=MAP(C1:C3,LAMBDA(s,BOOTCI(A:A,,s)))", "=MAP(C1:C3,LAMBDA(s,BOOTCI(A:A,,BootSettings)))", ["resamples = s"]],
  ["own", "=BOOTCI(A:A,,ROWS(BOOTDIST(B:B)))", "=BOOTCI(A:A,,BootSettings)", ["resamples = ROWS(BOOTDIST(B:B))"]],
  [
    "own",
    "=BOOTCI(A:A,,500)&BOOTCI(A:A)",
    "=BOOTCI(A:A,,BootSettings)&BOOTCI(A:A,, BootSettings)",
    ["resamples = 500"],
  ],
  ["overrides", "=BOOTCI(A:A,,BootSettings,0.9,,4)", "=BOOTCI(A:A,,BootSettings)", ["level = 0.9", "seed = 4"]],
])("%s settings: %s would become %s", (status, formula, linked, replaced) => {
  expect(examineFormula(formula)).toEqual({ status, linked, replaced });
});

test.each([
  ["=BOOTCI(A:A,BootSettings)", "BootSettings is argument 2 of BOOTCI. Make it argument 3."],
  ["=BOOTCI()", "BOOTCI lacks its y argument"],
  ["=BOOTSAMPLE(A:A)", "BOOTSAMPLE lacks its number argument"],
  ["=BOOTCI(A:A,,,,,,,,1)", "at most 8 arguments"],
  ["=LET(BootSettings,500,BOOTCI(A:A,,BootSettings))", "another meaning"],
  ["=LAMBDA(bootsettings,BOOTCI(A:A))(1)", "another meaning"],
])("%s cannot be linked", (formula, reason) => {
  expect(examineFormula(formula)).toEqual({ status: "unlinkable", reason: expect.stringContaining(reason) });
});

test("linking keeps every character around it, whatever the strings and sheet names hold", () => {
  const awkward = fc.string({ unit: fc.constantFrom(..."\"',(){}; \n😀é#!", "BOOTCI(") });
  fc.assert(
    fc.property(awkward, awkward, (text, sheet) => {
      const literal = `"${text.replaceAll('"', '""')}"`;
      const head = `=${literal}&BOOTCI('s${sheet.replaceAll("'", "''").replaceAll("\n", "")}x'!A1:A9, ${literal}`;
      expect(examineFormula(`${head})&${literal}`)).toMatchObject({ linked: `${head}, BootSettings)&${literal}` });
    }),
    { seed: 1, numRuns: 500 },
  );
});
