import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { workloads } from "../../scripts/workloads";
import { uniforms } from "../../scripts/workloads/inputs";

/** Runs a module that imports the built package by name. It returns only if idle workers let Node exit. */
function runModule(body, input = null) {
  const script = `import { call, catalog, evaluate } from "spillstat";
    import { readFileSync } from "node:fs";
    const input = JSON.parse(readFileSync(0, "utf8"));
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const options = { input: JSON.stringify(input), encoding: "utf8", timeout: 200000 };
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "--eval", script], options));
}

test("the entry's catalog is Excel's functions.json", () => {
  expect(runModule("return catalog;")).toEqual(JSON.parse(readFileSync("dist/functions.json", "utf8")));
});

test("real workers give the bits of one thread, with every call made at once", () => {
  const random = uniforms(9);
  const calls = workloads.map(({ id, makeArguments }) => [id, makeArguments(600, random)]);
  const sameResults = runModule(
    `const results = await Promise.all(input.map(([id, args]) => call(id, ...args)));
    const same = (result, [id, args]) => !result[0][0].error && JSON.stringify(result) === JSON.stringify(evaluate(id, args));
    return results.map((result, k) => same(result, input[k]));`,
    calls,
  );
  expect(workloads.filter((_, k) => !sameResults[k]).map(({ name }) => name)).toEqual([]);
}, 300000);
