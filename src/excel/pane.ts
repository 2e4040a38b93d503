import type { Runtime } from "../runtime/runtime";
import { mountPane } from "../taskpane/mount";
import { createExcelWorkbook } from "./workbook";

export function showPane(container: HTMLElement, runtime: Runtime): void {
  // Older builds have no officeTheme, whatever the types say.
  const theme = Office.context.officeTheme?.isDarkTheme ? "dark" : "light";
  container.replaceChildren();
  mountPane(container, { workbook: createExcelWorkbook(), call: runtime.call, run: runtime.run }, { theme });
}
