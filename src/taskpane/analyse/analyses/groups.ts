import { readReport } from "../../../cells/results/report";
import { callOf, SETTINGS, type Operand } from "../calls";
import type { Form } from "../form";
import { MEANINGS } from "../meaning/descriptions";
import { bootstrapCautions, explainEstimate } from "../meaning/intervals";
import { explainAnova, explainMeanTest, explainPermutationTest } from "../meaning/tests";
import { rangesOf, tableOf } from "../ranges";
import type { Analysis, Step } from "../recipe";
import { bootstrapInstead } from "./clusters";
import { askGroupLabels, askValues, likelyLabels } from "./group-columns";
import { checksStep } from "./regression";
import { askPair, modelText, namesOf, numbersIn, termOf } from "./variables";

export const groupComparison: Analysis = {
  title: "Compare groups",
  purpose: "Do groups differ by more than chance would make them?",
  forClusters: bootstrapInstead("Group difference"),
  plan(form) {
    const layouts: [string, string][] = [
      ["labels", "Labelled in a column"],
      ["columns", "Two separate columns"],
      ["paired", "Two paired columns"],
    ];
    const hasLabels = likelyLabels(form.data).length > 0;
    const layout = form.one("layout", "Groups are", layouts, hasLabels ? "labels" : "columns");
    if (layout === "labels") return { steps: labelledSteps(form), charts: [] };
    const pair = askPair(form);
    const operands = [tableOf(form.data), pair.map(termOf).join(" vs ")];
    const steps = layout === "paired" ? pairedSteps(operands) : twoGroupSteps(form, operands);
    return { steps: about(namesOf(pair), steps), charts: [] };
  },
};

/** Steps whose titles say what is compared. */
function about(subject: string, steps: Step[]): Step[] {
  return steps.map((step) => ({ ...step, title: `${step.title}: ${subject}` }));
}

function labelledSteps(form: Form): Step[] {
  const { data } = form;
  const values = askValues(form, numbersIn(data));
  const groups = askGroupLabels(form, values, "Select one, or compare two columns instead.");
  const table = tableOf(data);
  const operands = [table, modelText(values, [termOf(groups)])];
  const summary: Step = {
    title: `${values.name} by ${groups.name}`,
    call: callOf("COLSTATS", ...(data.kept ? operands : rangesOf(data, [[values], [groups]]))),
    explain: () => MEANINGS.groups,
    cautions: () => [],
  };
  if (groups.levels?.length === 2) return [...about(summary.title, twoGroupSteps(form, operands)), summary];

  const model =
    groups.isCategory && !groups.needsFactor ? operands : [table, modelText(values, [`factor(${termOf(groups)})`])];
  const anova: Step = {
    title: "Analysis of variance",
    call: callOf("LINANOVA", ...model),
    explain: (report) => explainAnova(report, values.name, groups.name),
  };
  return [
    ...about(summary.title, [anova, shuffleStep(operands, "f")]),
    summary,
    ...about(summary.title, [checksStep(model)]),
  ];
}

function twoGroupSteps(form: Form, operands: Operand[]): Step[] {
  const statistic = form.word("centre", "Compare", { mean: "Means", median: "Medians" });
  const interval: Step = {
    title: `Bootstrap interval for the difference in ${statistic}s`,
    call: callOf("BOOTDIFF", ...operands, statistic, SETTINGS),
    explain: (report) =>
      explainEstimate(report, `The difference in ${statistic}s (${readReport(report).value("groups")})`),
    cautions: bootstrapCautions,
  };
  const welch: Step = { title: "Welch's t-test", call: callOf("MEANTEST", ...operands), explain: explainMeanTest };
  if (statistic === "median") return [interval, shuffleStep(operands, statistic)];
  // Shuffling the plain difference in means rejects too often where the smaller group has the larger spread.
  return [interval, shuffleStep(operands, "welch"), welch];
}

function pairedSteps(operands: Operand[]): Step[] {
  const call = callOf("MEANTEST", ...operands, "paired");
  return [{ title: "Paired t-test", call, explain: explainMeanTest }, shuffleStep(operands, "paired")];
}

function shuffleStep(operands: Operand[], statistic: "welch" | "median" | "paired" | "f"): Step {
  return {
    title: "Permutation test",
    call: callOf("PERMTEST", ...operands, statistic, SETTINGS),
    explain: (report) =>
      explainPermutationTest(report, statistic) + (statistic === "welch" ? ` ${MEANINGS.welch}` : ""),
  };
}
