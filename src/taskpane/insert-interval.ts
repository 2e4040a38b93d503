import { refusalMessage } from "../cells/cell";
import { areaAt, endColumn, fullReference } from "./areas";
import { addFreshSheet, besideContent } from "./free-space";
import { inBatches } from "./in-batches";
import { intervalFormula, type IntervalChoice } from "./interval-formula";
import { changing } from "./messages";
import { reportFormats } from "./report-format";
import { saveSettings } from "./save-settings";
import { readSelection } from "./selected-data";
import { findBlock } from "./settings-block";
import type { Area, PaneHost, Workbook } from "./workbook";

const RESULT_SHEET = "Bootstrap";

export interface IntervalRequest {
  selection: Area[];
  choice: IntervalChoice;
  /** The formula that the user was shown. No other is inserted. */
  shown: string;
  /** The result inserted before this one, which may not have spilled yet. */
  previous?: Area;
}

/** Calculates the interval, to learn its size, and enters its formula in free cells. A refusal writes nothing. */
export async function insertInterval(host: PaneHost, request: IntervalRequest): Promise<Area> {
  const { workbook } = host;
  const { selection, choice, shown } = request;
  const data = await readSelection(workbook, selection);
  if ("problem" in data) throw new Error(data.problem);
  const chosenExist = Math.max(choice.column, choice.partner) < data.columns.length;
  const formula = chosenExist ? intervalFormula(data, choice) : null;
  if (formula?.text !== shown) throw new Error("The data changed just now. Check the formula and insert it again.");

  const block = await findBlock(workbook, []);
  if ("problem" in block) throw new Error(block.problem);
  const report = await host.call("BOOTCI", ...formula.args, block.state === "found" ? block.cells : null);
  const refusal = refusalMessage(report);
  if (refusal !== undefined) throw new Error(`Nothing was inserted. ${refusal}`);

  await saveSettings(workbook, {});
  const area = await findPlace(workbook, areaAt(data.columns[0].area, report.length, report[0].length), request);
  const enter = async (): Promise<void> => {
    // Formats go first: a host whose sheets are smaller than Excel's grows them to hold what is formatted.
    await inBatches(reportFormats(area, report), ([cells, format]) => workbook.format(cells, format));
    await workbook.write(area, [[{ formula: formula.text }]]);
  };
  await changing(fullReference(area), enter());
  return area;
}

async function findPlace(workbook: Workbook, wanted: Area, { choice, previous }: IntervalRequest): Promise<Area> {
  if (choice.onNewSheet) return areaAt(await addFreshSheet(workbook, RESULT_SHEET), wanted.rows, wanted.columns);
  const previousStands = previous?.sheet === wanted.sheet && (await workbook.read(areaAt(previous)))[0][0] !== null;
  const area = await besideContent(workbook, previousStands ? { ...wanted, column: endColumn(previous) + 1 } : wanted);
  if (area === null) throw new Error(`${wanted.sheet} has no room beside its contents. Put the result on a new sheet.`);
  return area;
}
