// Options by name must give exactly what the same options give in their own places.
import { workloads } from "../../scripts/workloads";
import { splitReport } from "../../src/cells/results/report";
import { wordsOf } from "../../src/functions/framework/named-options";
import { signatures } from "../../src/functions/framework/signatures";
import { declarationOf } from "../../src/functions/registry";
import { evaluate } from "../../src/runtime/evaluate";
import { answer, column, refusalOf, sample, uniforms } from "../support/grids";

const cars = sample("cars", "dist", "speed");
const [y, x] = [sample("cars", "dist"), sample("cars", "speed")];
const block = [
  ["resamples", 300],
  ["seed", 4],
];
const _ = null;

test.each([
  ["MEANTEST", [y, x, "paired"], [y, x, _, _, _, "paired"]],
  ["MEANTEST", [y, " Null = 40 ; LESS, level=90%"], [y, _, 40, "less", 0.9]],
  ["MEANTEST", [y, "less", 40], [y, _, 40, "less"]],
  ["LINFIT", [cars, "dist ~ speed", "hc3, intercept=false", 0.9], [cars, "dist ~ speed", false, 0.9, "hc3"]],
  ["BOOTCI", [y, "bca, p90, resamples=300,"], [y, "p90", 300, _, "bca"]],
  ["BOOTCI", [y, x, "wild", block], [y, x, 300, _, _, 4, "wild"]],
  ["BOOTCI", [y, block], [y, _, 300, _, _, 4]],
  ["BOOTCI", [y, "median", block, "resamples=200, seed=7"], [y, "median", 200, _, _, 7]],
  [
    "BOOTCI",
    [
      y,
      _,
      "",
      _,
      _,
      _,
      _,
      [
        ["Resamples", 200],
        ["method", "basic"],
      ],
    ],
    [y, _, 200, _, "basic"],
  ],
  ["CROSSVAL", [y, x, block], [y, x, _, 4]],
  ["GLMFIT", [y, x, "family=poisson, level=90"], [y, x, "poisson", 0.9]],
  ["COVMAT", [cars, "population"], [cars, true]],
  ["MATSVD", [cars, "full, u"], [cars, "U", true]],
])("%s, case %#", (id, named, placed) => {
  expect(answer(id, ...named)).toEqual(answer(id, ...placed));
});

test("a label is never taken for an option", () => {
  const table = [
    ["kind", "y"],
    ["value=3", 1],
    ["brief", 2],
  ];
  expect(answer("KEEPROWS", table, "kind", "value=3")).toEqual(table.slice(0, 2));
});

test.each([
  ["BOOTCI", [y, "mean", "sead=7"], /^Did you mean seed\? BOOTCI has no option "sead"/],
  ["BOOTCI", [y, "mean", "bca, breif"], /^Did you mean brief\?/],
  ["MEANTEST", [y, "less, breif"], /^Did you mean brief\?/],
  ["BOOTCI", [y, "mean", "bca, seed"], /^Did you mean seed=…\?/],
  ["BOOTCI", [y, "mean", "constructor=1"], /no option "constructor"/],
  ["MEANTEST", [y, x, "pared"], /Did you mean "paired"\?/],
  ["BOOTCI", [y, "bca, basic"], /two values that method is given: "bca" and "basic"/],
  ["BOOTCI", [y, _, 500, "resamples=200"], /two values that resamples is given/],
  ["BOOTCI", [y, block, block], /two blocks/],
  ["BOOTCI", [y, "seed="], /^Give seed a value/],
  ["BOOTCI", [y, "level=0,9"], /^Write numbers without commas/],
  ["LINFIT", [cars, "dist ~ speed", "cluster=speed"], /^Use BOOTCI/],
  ["BOOTCI", [y, "mean", "resamples=10,000"], /^Write numbers without commas/],
  ["BOOTCI", [y, "level=2"], /^level must be/],
  ["GLMFIT", [y, x, "level=0.9"], /^family is missing/],
  ["BOOTSAMPLE", [y, 1, _, _, 8], /such as "block=8"/],
  ["LINANOVA", [y, x, column([1, 2, 3])], /^Write options as text/],
])("%s refuses case %#", (id, args, message) => {
  expect(refusalOf(id, ...args)).toMatch(message);
});

test.each(signatures.map(({ id }) => declarationOf(id)))(
  "$id has a place for each option, and no word twice",
  (own) => {
    const places = own.parameters.map(({ name }) => name);
    expect(Object.keys(own.options).some((name) => !places.includes(name))).toBe(places.includes("options"));
    expect(wordsOf(own)).toEqual([...new Set(wordsOf(own))]);
  },
);

test("a brief one-sided test keeps its row without a number", () => {
  const [brief, whole] = ["less, brief", "less"].map((options) =>
    answer("NUMBERSONLY", answer("MEANTEST", y, options)),
  );
  expect(brief).toEqual(whole);
});

test("brief takes the footer from every report, and leaves its notes", () => {
  const reports = workloads.flatMap(({ id, makeArguments }) => {
    const args = makeArguments(24, uniforms(2027));
    const { body, footer } = splitReport(answer(id, ...args));
    return footer.length > 0 && id !== "DATAINFO" ? { id, args, body, footer } : [];
  });
  expect(reports.length).toBeGreaterThan(15);
  for (const { id, args, body, footer } of reports) {
    const given = declarationOf(id).parameters.map((__, k) => args[k] ?? null);
    const free = given.lastIndexOf(null);
    const cells = answer(id, ...given.with(free, free < 0 ? `${given.at(-1)}, brief` : "brief"));
    const brief = splitReport(cells);
    expect(evaluate("NUMBERSONLY", [cells])).toEqual(evaluate("NUMBERSONLY", [answer(id, ...args)]));
    expect([...brief.body]).toEqual([...body]);
    expect(brief.footer).toEqual(footer.filter(([label]) => label === "note"));
  }
});
