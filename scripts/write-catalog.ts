// Generates Excel's functions.json from the functions' JSDoc, and adds what every function asks of the host.
import { renameSync, writeFileSync } from "node:fs";
import { generateCustomFunctionsMetadata } from "custom-functions-metadata";
import type { CatalogFunction } from "../src/functions/catalog";
import { families } from "./declarations";

const TARGET = "src/functions/catalog.generated.json";

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

async function writeCatalog(): Promise<void> {
  const { metadataJson, errors } = await generateCustomFunctionsMetadata(families.map(({ file }) => file));
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const declared = (JSON.parse(metadataJson) as { functions: CatalogFunction[] }).functions;
  const functions = declared.map((entry) => ({
    ...entry,
    description: oneLine(entry.description),
    parameters: entry.parameters.map((parameter) => ({ ...parameter, description: oneLine(parameter.description) })),
    result: { dimensionality: "matrix" },
    options: { cancelable: true, requiresParameterAddresses: true },
  }));
  // The generator's allowCustomDataForDataTypeAny is left out: both flags together crash Office 2021.
  const catalog = { allowErrorForDataTypeAny: true, functions };
  // Renaming is atomic, so a build or a test that is running never reads half a file.
  const draft = `${TARGET}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(catalog, null, 2)}\n`);
  renameSync(draft, TARGET);
}

void writeCatalog();
