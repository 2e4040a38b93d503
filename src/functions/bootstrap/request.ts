import { completeRows, type Sample } from "../../cells/complete-rows";
import { readOption } from "../../cells/options";
import { isSingleCell, type Range } from "../../cells/range";
import { readTable } from "../../cells/table";
import { readNumbers } from "../../cells/variable";
import { counted, shown } from "../../cells/wording";
import { isConstant } from "../../core/descriptive/moments";
import { InputError } from "../../core/input-error";
import { extremes } from "../../core/linalg/vector";
import type { Problem } from "../../core/resampling/bootstrap";
import { readModel } from "../model";
import {
  chooseSettings,
  looksLikeSettingsBlock,
  type ChosenSettings,
  type SettingArguments,
  type Settings,
} from "../settings";
import { correctionFor } from "./misplaced";
import { MEAN, STATISTIC, type Statistic } from "./statistic-word";

/** The arguments of BOOTCI or BOOTDIST, read and checked. */
export interface BootstrapRequest {
  problem: Problem;
  /** The label of each row of the result. */
  terms: string[];
  /** The footer's first row: the model, or the statistic. */
  subject: { model: string } | { statistic: string };
  sample: Sample;
  /** As used, after passing over any that do not apply. */
  settings: Settings;
  notes: string[];
}

/** A block's method or scheme that does not apply to a statistic is passed over; an argument's is refused. */
function settingsFor(
  { word }: Statistic,
  { settings, explicit }: ChosenSettings,
): Pick<BootstrapRequest, "settings" | "notes"> {
  const used = { ...settings };
  const notes: string[] = [];
  if (settings.method === "studentized" && word !== "mean") {
    const cause = `The studentized method is for means and coefficients, not for ${word}`;
    if (explicit.method) throw new InputError(`${cause}. Set method to percentile or bca.`);
    used.method = "percentile";
    notes.push(`${cause}: percentile is used.`);
  }
  if (settings.scheme !== "pairs") {
    const cause = `The ${settings.scheme} scheme is for regression`;
    if (explicit.scheme) throw new InputError(`${cause}, not for ${word}. Omit scheme, or give predictors as x.`);
    used.scheme = "pairs";
    notes.push(`${cause}: rows are resampled instead.`);
  }
  return { settings: used, notes };
}

function checkCorrelatable({ variables }: Sample): void {
  if (variables.length !== 2) {
    throw new InputError(
      `A correlation needs two columns in y; got ${counted(variables.length, "column")}. ` +
        "Select both, or join them with HSTACK.",
    );
  }
  const constant = variables.find(({ values }) => isConstant(extremes(values)));
  if (constant) {
    throw new InputError(
      `${shown(constant.column.name)} is constant, so it has no correlation. Choose another column.`,
    );
  }
}

function statisticRequest(y: Range, statistic: Statistic, chosen: ChosenSettings): BootstrapRequest {
  const { word } = statistic;
  const table = readTable({ y });
  const sample = completeRows(table, table.columns.map(readNumbers), word === "correlation" ? 3 : 2);
  if (word === "correlation") checkCorrelatable(sample);
  const isSingle = word === "correlation" || table.columns.length === 1;
  return {
    problem: statistic.problem(sample.variables.map(({ values }) => values)),
    terms: isSingle ? [word] : table.columns.map(({ name }) => name),
    subject: { statistic: word },
    sample,
    ...settingsFor(statistic, chosen),
  };
}

function modelRequest(y: Range, x: Range, { settings }: ChosenSettings): BootstrapRequest {
  const { design, terms, text, sample } = readModel(y, x, true);
  const problem: Problem = { kind: "model", scheme: settings.scheme, design };
  return { problem, terms, subject: { model: text }, sample, settings, notes: [] };
}

export function readRequest(id: string, y: Range, x: Range | undefined, given: SettingArguments): BootstrapRequest {
  if (x && !isSingleCell(x) && !looksLikeSettingsBlock(x)) {
    return modelRequest(y, x, chooseSettings(given, correctionFor(id, "x")));
  }
  const statistic = readOption("x", x, STATISTIC, correctionFor(id, ""));
  const chosen = chooseSettings(given, correctionFor(id, statistic ? shown(statistic.word) : ""));
  return statisticRequest(y, statistic ?? MEAN, chosen);
}
