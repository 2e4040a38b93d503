import {
  LocaleType,
  Univer,
  type ILanguagePack,
  type IWorksheetData,
  type Plugin,
  type PluginCtor,
} from "@univerjs/core";
import { FUniver } from "@univerjs/core/facade";
import "@univerjs/sheets/facade";
import type { Runtime } from "../runtime/runtime";
import { registerFunctions } from "./function-adapter";
import { untilCalculated } from "./patches/calculation";
import { containExceptions, keepRangesChosenByIf } from "./patches/interpreter";
import { recompileWhenNamesChange } from "./patches/late-names";
import { replaceEarlierResults } from "./patches/results";
import { calculateSpillsInOrder } from "./patches/spill-order";
import { supportSpillReferences } from "./patches/spill-references";
import { enlargeNewSheets, SHEET_SIZE } from "./sheet-size";
import { UniverWorkbook } from "./univer-workbook";

export interface SpreadsheetOptions {
  /** Each a plugin, or a plugin with its configuration. */
  plugins: (PluginCtor<Plugin> | [PluginCtor<Plugin>, unknown])[];
  texts: ILanguagePack;
  runtime: Runtime;
  firstSheet: Partial<IWorksheetData>;
}

export interface Spreadsheet {
  univer: Univer;
  api: FUniver;
  workbook: UniverWorkbook;
  /** Resolves once every edit so far is calculated. */
  calculated(): Promise<void>;
}

/** A Univer workbook that knows our functions, with or without a user interface. */
export function openSpreadsheet({ plugins, texts, runtime, firstSheet }: SpreadsheetOptions): Spreadsheet {
  const univer = new Univer({ locale: LocaleType.EN_US, locales: { [LocaleType.EN_US]: texts } });
  for (const entry of plugins) {
    const [plugin, configuration] = Array.isArray(entry) ? entry : [entry];
    univer.registerPlugin(plugin, configuration);
  }
  const api = FUniver.newAPI(univer);
  const book = api.createWorkbook({
    name: "Spillstat",
    sheetOrder: ["first"],
    sheets: { first: { ...SHEET_SIZE, ...firstSheet, id: "first" } },
  });

  // The engine's services exist once there is a workbook, and its first calculation starts on a timer.
  const injector = univer.__getInjector();
  registerFunctions(injector, runtime);
  containExceptions(injector);
  keepRangesChosenByIf(injector);
  supportSpillReferences(injector);
  calculateSpillsInOrder(injector);
  replaceEarlierResults(injector);
  recompileWhenNamesChange(injector);
  enlargeNewSheets(injector);

  return { univer, api, workbook: new UniverWorkbook(book, injector), calculated: () => untilCalculated(injector) };
}
