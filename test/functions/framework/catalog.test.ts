import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { families } from "../../../scripts/declarations";
import { REFERENCE_FILE, referenceText } from "../../../scripts/reference";
import { workloads } from "../../../scripts/workloads";
import { catalog } from "../../../src/functions/framework/catalog";
import { signatures, signaturesById } from "../../../src/functions/framework/signatures";
import { kernels } from "../../../src/functions/kernels";
import { evaluate } from "../../../src/runtime/evaluate";
import { uniforms } from "../../../scripts/workloads/inputs";
import { implementations } from "../../../src/functions/registry";

const ids = catalog.functions.map(({ id }) => id).sort();

test("every declared function has one implementation and a workload, and the other way round", () => {
  expect([...implementations.keys()].sort()).toEqual(ids);
  expect([...new Set(workloads.map(({ id }) => id))].sort()).toEqual(ids);
});

test("families that name the same kernel mean the same function", () => {
  for (const { file } of families) {
    const path = file.replace("declarations", "kernels");
    if (existsSync(path)) expect(kernels).toMatchObject(jest.requireActual(resolve(path)).kernels);
  }
});

test.each(ids)("%s declares the p-values that it gives", (id) => {
  const labels = workloads
    .filter((workload) => workload.id === id)
    .map(({ makeArguments }) => evaluate(id, makeArguments(12, uniforms(1))))
    .flatMap((result) => [...result[0], ...result.map(([label]) => label)])
    .filter((label) => /^(\w+ )?p( \w+)?$/.test(label));
  expect([...new Set(labels)]).toEqual(signaturesById.get(id).pValues ?? []);
});

test.each(signatures)("$id takes the settings block where its help says so", ({ id, settingsBlock }) => {
  const { parameters } = catalog.functions.find((entry) => entry.id === id);
  expect(parameters.find(({ description }) => description.includes("BootSettings"))?.name).toBe(settingsBlock);
});

test("errors may come in, and the flag that crashes Office 2021 beside that one is absent", () => {
  expect(Object.keys(catalog)).toEqual(["allowErrorForDataTypeAny", "functions"]);
});

test.each(catalog.functions)("$id is declared as Excel needs it", ({ id, name, description, parameters, ...rest }) => {
  expect([name, id]).toEqual([id, expect.stringMatching(/^[A-Z]{4,}$/)]);
  expect(rest).toEqual({
    helpUrl: `https://localhost:3000/help/functions.html#${id.toLowerCase()}`,
    result: { dimensionality: "matrix" },
    options: { cancelable: true, requiresParameterAddresses: true },
  });
  expect(description).toMatch(/^.{10,1023}\.$/);
  expect(parameters).toHaveLength(implementations.get(id).length);
  for (const parameter of parameters) {
    const help = expect.stringMatching(/^.{5,511}\.$/);
    expect(parameter).toMatchObject({ type: "any", dimensionality: "matrix", description: help });
  }
  const optional = parameters.map((parameter) => Boolean(parameter.optional));
  expect(optional).toEqual(optional.toSorted());
});

test("the reference is current, and its examples work in a spreadsheet (npm run docs rewrites it)", async () => {
  expect(readFileSync(REFERENCE_FILE, "utf8").replaceAll("\r\n", "\n")).toBe(await referenceText());
});
