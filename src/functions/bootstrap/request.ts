import { completeRows, type Sample } from "../../cells/reading/complete-rows";
import { readTable } from "../../cells/reading/read-table";
import type { Report } from "../../cells/results/layout";
import { readOption } from "../../cells/options";
import { isSingleCell, type Range } from "../../cells/range";
import { readNumbers } from "../../cells/reading/variable";
import { counted, shown } from "../../cells/wording";
import { isConstant } from "../../core/descriptive/moments";
import { InputError } from "../../core/input-error";
import { extremes } from "../../core/numeric/vector";
import type { NewRows } from "../../core/regression/design";
import type { OneSample, Problem, StatisticRecord } from "../../core/resampling/bootstrap/problem";
import { modelFooter, readModel, type Model } from "../expressions/design/read-model";
import { holdsModelText } from "../expressions/design/source";
import { chooseSettings, type ChosenSettings, type SettingArguments, type Settings } from "../framework/settings";
import { checkSizes, checkTwoGroups, differenceOf, groupsFooter } from "../group-tests/comparison";
import type { Groups } from "../group-tests/groups";
import { isStatisticText, readStatisticText } from "./statistic-text";
import { MEAN, STATISTIC, type Statistic } from "./statistic-word";

/** The arguments of a bootstrap function, read and checked. */
export interface BootstrapRequest {
  problem: Problem;
  /** The label of each thing that gets an interval. */
  terms: string[];
  /** The footer's first rows: the model or statistic, and the sizes. */
  subject: Report["footer"];
  /** The complete rows, unless the data are separate groups. */
  sample?: Sample;
  /** The sample's size, or for two groups the smaller one's. */
  n: number;
  /** The settings in use, with defaults in place of those that do not apply. */
  settings: Settings;
  notes: string[];
}

function independent(statistic: StatisticRecord, n: number): OneSample {
  return { statistic, draw: { kind: "rows", n } };
}

/**
 * The settings for a statistic. A method or scheme that does not apply to it is refused if it is an argument, and
 * replaced, with a note, if it comes from a settings block.
 */
function settingsFor(
  { word }: Pick<Statistic, "word">,
  { settings, explicit }: ChosenSettings,
  data: { notes: string[] },
): Pick<BootstrapRequest, "settings" | "notes"> {
  const used = { ...settings };
  const notes = [...data.notes];
  if (settings.method === "studentized" && word !== "mean") {
    const cause = `The studentized method is for means and coefficients, not for ${word}`;
    if (explicit.method) throw new InputError(`${cause}. Set method to percentile or bca.`);
    used.method = "percentile";
    notes.push(`${cause}: percentile is used.`);
  }
  if (settings.scheme !== "pairs") {
    const cause = `The ${settings.scheme} scheme is for regression`;
    if (explicit.scheme) throw new InputError(`${cause}, not for ${word}. Omit scheme.`);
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
    problem: [independent(statistic.on(sample.variables.map(({ values }) => values)), sample.n)],
    terms: isSingle ? [word] : table.columns.map(({ name }) => name),
    subject: { statistic: word, n: sample.n, skipped: sample.skipped },
    sample,
    n: sample.n,
    ...settingsFor(statistic, chosen, sample),
  };
}

function textRequest(y: Range, text: string, chosen: ChosenSettings): BootstrapRequest {
  const { table, variables, on } = readStatisticText(y, text);
  const sample = completeRows(table, variables, 2);
  const { terms, statistic, notes } = on(sample);
  return {
    problem: [independent(statistic, sample.n)],
    terms,
    subject: { statistic: text.trim(), n: sample.n, skipped: sample.skipped },
    sample,
    n: sample.n,
    ...settingsFor({ word: "statistic text" }, chosen, { notes: [...notes, ...sample.notes] }),
  };
}

/** The bootstrap of a model's coefficients, or of its mean response at some new rows. */
export function modelRequest(model: Model, { settings }: ChosenSettings, rows?: NewRows): BootstrapRequest {
  const { design, sample } = model;
  const problem: Problem = [independent({ kind: "model", scheme: settings.scheme, design, rows }, sample.n)];
  const terms = rows ? Array.from({ length: rows.count }, (_, k) => `new row ${k + 1}`) : model.terms;
  return { problem, terms, subject: modelFooter(model), sample, n: sample.n, settings, notes: sample.notes };
}

export function differenceRequest(data: Groups, statistic: Statistic, chosen: ChosenSettings): BootstrapRequest {
  const { groups } = data;
  checkTwoGroups(groups, "Compare two at a time.");
  checkSizes(groups, 2);
  const [first, second] = groups.map(({ values }) => independent(statistic.on([values]), values.length));
  return {
    problem: [first, second],
    terms: ["difference"],
    subject: { statistic: statistic.word, groups: differenceOf(groups), ...groupsFooter(data) },
    n: Math.min(...groups.map(({ values }) => values.length)),
    ...settingsFor(statistic, chosen, data),
  };
}

export function readRequest(id: string, y: Range, x: Range | undefined, given: SettingArguments): BootstrapRequest {
  const text = x && isSingleCell(x) ? x[0][0] : undefined;
  if (isStatisticText(text)) return textRequest(y, text, chooseSettings(id, given));
  if (x && (holdsModelText(x) || !isSingleCell(x))) {
    const chosen = chooseSettings(id, given);
    return modelRequest(readModel(y, x), chosen);
  }
  const statistic = readOption("x", x, STATISTIC);
  const chosen = chooseSettings(id, given);
  return statisticRequest(y, statistic ?? MEAN, chosen);
}
