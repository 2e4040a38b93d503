import { UniverSheetsCorePreset } from "@univerjs/preset-sheets-core";
import texts from "@univerjs/preset-sheets-core/locales/en-US";
import "@univerjs/preset-sheets-core/lib/index.css";
import { createRuntime } from "../runtime/runtime";
import { spawnWebWorker } from "../runtime/web-workers";
import { mountPane } from "../taskpane/mount";
import { showCurrentCell } from "./cell-readout";
import { openingSheet } from "./opening-sheet";
import { copySpilledCells } from "./patches/copy";
import { explainErrorsInPopups } from "./patches/error-popup";
import { paintReadableNumbers } from "./patches/number-display";
import "./playground.css";
import { openSpreadsheet, type Spreadsheet } from "./spreadsheet";

declare global {
  interface Window {
    /** For tests and the browser's console. Set once the opening sheet is calculated. */
    playground: Spreadsheet;
  }
}

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element named ${id}.`);
  return found;
}

async function start(): Promise<void> {
  paintReadableNumbers();
  const runtime = createRuntime({ spawnWorker: spawnWebWorker });
  const { plugins } = UniverSheetsCorePreset({ container: element("grid"), ribbonType: "simple" });
  const spreadsheet = openSpreadsheet({ plugins, texts, runtime, firstSheet: openingSheet() });
  const { workbook } = spreadsheet;
  await spreadsheet.calculated();
  explainErrorsInPopups(spreadsheet);
  copySpilledCells(spreadsheet);
  showCurrentCell(element("readout"), workbook);
  mountPane(element("pane"), { workbook, call: runtime.call });
  element("loading").remove();
  window.playground = spreadsheet;
}

start().catch((error: unknown) => {
  element("loading").textContent = `The playground could not start. ${String(error)}`;
  throw error;
});
