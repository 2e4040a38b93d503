import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

// A folder imports only from the folders after it.
const layers = "cli playground files spreadsheet excel taskpane workbook runtime functions cells core".split(" ");

// Of those, these are closed to it but for the entries listed.
const entries = {
  playground: {},
  excel: {},
  taskpane: { playground: "shell/mount$", excel: "shell/mount$", spreadsheet: "lessons/" },
};

const into = (path) => `^(\\.\\./)+${path}`;

function importRule(folder, rank) {
  const patterns = layers
    .slice(0, rank)
    .map((above) => ({ regex: into(`${above}/`), message: "Imports point down the layers." }));
  for (const [closed, users] of Object.entries(entries)) {
    if (layers.indexOf(closed) <= rank) continue;
    const regex = into(`${closed}/${users[folder] ? `(?!${users[folder]})` : ""}`);
    patterns.push({ regex, message: `What src/${folder} shares with src/${closed} belongs in a lower layer.` });
  }
  if (folder === "cells") {
    patterns.push({ regex: into("core/(?!(input-error|limits)$)"), message: "src/cells knows nothing of statistics." });
  }
  if (!["playground", "files", "spreadsheet"].includes(folder)) {
    patterns.push({
      group: ["@univerjs/*"],
      message: "Univer is named only by the spreadsheet, its files and its page.",
    });
  }
  return { files: [`src/${folder}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

// JavaScript leaves the last bit of these to the engine, and V8 and JavaScriptCore disagree.
const engineDependentMath =
  "acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10 log1p log2 pow random sin sinh tan tanh";
const sameBits = "This differs between engines or locales: use @stdlib's version, or plain comparison.";

export default tseslint.config(
  { ignores: ["dist", "coverage"] },
  js.configs.recommended,
  { files: ["**/*.{ts,tsx}"], extends: [tseslint.configs.strict] },
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["test/**"], languageOptions: { globals: globals.jest } },
  {
    files: ["{src,scripts}/**/*.{ts,tsx}"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
    },
  },
  {
    // The dispatcher applies "brief", so a function with no other option declares the argument without reading it.
    files: ["src/functions/*/declarations.ts"],
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^options$" }] },
  },
  layers.map(importRule),
  {
    files: ["src/**"],
    ignores: ["src/excel/**"],
    rules: { "no-restricted-globals": ["error", "Office", "Excel", "CustomFunctions", "OfficeRuntime"] },
  },
  {
    files: ["src/{core,cells,functions}/**"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...engineDependentMath.split(" ").map((property) => ({ object: "Math", property, message: sameBits })),
        ...["localeCompare", "toLocaleString", "toLocaleLowerCase", "toLocaleUpperCase"].map((property) => ({
          property,
          message: sameBits,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "[operator='**'], [operator='**=']", message: sameBits },
        { selector: "Identifier[name='Intl']", message: sameBits },
      ],
    },
  },
);
