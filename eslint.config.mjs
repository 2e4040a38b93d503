import js from "@eslint/js";
import globals from "globals";
import tseslint from "typescript-eslint";

// A folder imports only from the folders after it. The two hosts share a rank, so neither imports the other.
const ranks = [["cli"], ["playground", "excel"], ["taskpane"], ["runtime"], ["functions"], ["cells"], ["core"]];

function forbiddenFolders(folder) {
  const rank = ranks.findIndex((folders) => folders.includes(folder));
  const above = ranks.slice(0, rank + 1).flat();
  return above.filter((other) => other !== folder);
}

function importRule(folder) {
  const patterns = [];
  const forbidden = forbiddenFolders(folder);
  if (forbidden.length > 0) {
    patterns.push({ regex: `^(\\.\\./)+(${forbidden.join("|")})(/|$)`, message: "Imports point down the layers." });
  }
  if (folder === "cells") {
    patterns.push({ regex: "^(\\.\\./)+core/(?!input-error$)", message: "src/cells knows nothing of statistics." });
  }
  if (folder !== "playground") {
    patterns.push({ group: ["@univerjs/*"], message: "Only src/playground names Univer." });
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
  ranks.flat().map(importRule),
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
