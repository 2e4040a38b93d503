// Excel runs V8 on Windows and JavaScriptCore on a Mac. The built package has to give the same bits in both.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workloads } from "../../scripts/workloads";
import { regression, uniforms } from "../../scripts/workloads/inputs";

const folder = mkdtempSync(join(tmpdir(), "spillstat-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The value of an expression in each engine, through JSON, which spells every double exactly. */
function inBothEngines(expression) {
  const script = join(folder, "script.js");
  writeFileSync(
    script,
    `const spillstat = {};
    (function (exports, require, __dirname) { ${readFileSync("dist/lib/index.js", "utf8")}
    })(spillstat, () => ({ join() {} }), "");
    (globalThis.print ?? console.log)(JSON.stringify(${expression}));`,
  );
  const run = (engine) => JSON.parse(execFileSync(engine, [script], { encoding: "utf8", maxBuffer: 2 ** 30 }));
  return { v8: run(process.execPath), javaScriptCore: run(process.env.JSC ?? "jsc") };
}

test("the engines do differ, in their own mathematics", () => {
  const { v8, javaScriptCore } = inBothEngines("Array.from({ length: 5000 }, (_, i) => Math.exp(i / 997))");
  expect(javaScriptCore).not.toEqual(v8);
});

test.each([25, 400])(
  "every function gives the same bits in both on %i rows",
  (rows) => {
    const random = uniforms(rows);
    const calls = workloads.map(({ id, makeArguments }) => [id, makeArguments(rows, random)]);
    const { v8, javaScriptCore } = inBothEngines(
      `${JSON.stringify(calls)}.map(([id, args]) => spillstat.evaluate(id, args))`,
    );
    const namesWhere = (holds) => workloads.filter((_, k) => holds(k)).map(({ name }) => name);
    expect(namesWhere((k) => v8[k][0][0].error !== undefined)).toEqual([]);
    expect(namesWhere((k) => JSON.stringify(v8[k]) !== JSON.stringify(javaScriptCore[k]))).toEqual([]);
  },
  300000,
);

test("resampling gives the same bits in both on rows so many that an index takes a whole word", () => {
  const [y, x] = regression(40000, 4, uniforms(1));
  const { v8, javaScriptCore } = inBothEngines(
    `((y, x) => [
      spillstat.evaluate("BOOTCI", [y, x, 30]),
      spillstat.evaluate("BOOTCI", [y, "median", 30]),
      spillstat.evaluate("PERMDIST", [y, x.map(([first]) => [first]), "slope", null, 30]),
      spillstat.evaluate("SIMDIST", [y, x, "x1", 0, 30]),
    ])(${JSON.stringify(y)}, ${JSON.stringify(x)})`,
  );
  expect(v8.filter((result) => result.length === 1)).toEqual([]);
  expect(javaScriptCore).toEqual(v8);
});
