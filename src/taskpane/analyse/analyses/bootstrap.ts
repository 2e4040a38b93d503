import { holdsGroups, holdsLabels } from "../../selection/column-profile";
import { numericColumns, type DataColumn } from "../../selection/selected-data";
import { callOf, SETTINGS } from "../calls";
import type { Form } from "../form";
import { explainCoefficients } from "../meaning/models";
import { bootstrapCautions, explainEstimate, explainStatistics } from "../meaning/intervals";
import type { Analysis, Recipe } from "../recipe";
import { histogramChart, regressionCharts } from "./charts";
import { askClusters, clusterOption } from "./clusters";
import {
  askDifference,
  askProportion,
  askRatio,
  askStatistic,
  askTyped,
  STATISTICS,
  type Estimate,
  type Statistic,
} from "./estimates";
import { askModel, namesOf } from "./variables";

const BINS = 30;

const ASKERS: Partial<Record<string, (form: Form) => Estimate>> = {
  proportion: askProportion,
  difference: askDifference,
  ratio: askRatio,
  typed: askTyped,
};

/** What the table's columns allow. It goes by all the rows, so that a restriction never swaps the estimate. */
function askEstimate(form: Form): string {
  const data = form.data.kept?.whole ?? form.data;
  const [numeric, width] = [numericColumns(data).length, data.columns.length];
  const hasGroups = data.columns.some(holdsGroups);
  const offers: [word: string, label: string, isPossible: boolean][] = [
    ...Object.entries(STATISTICS).map(([word, label]): (typeof offers)[number] => [
      word,
      label,
      numeric > Number(word === "correlation"),
    ]),
    ["proportion", "Proportion", hasGroups],
    ["difference", "Group difference", hasGroups && width > 1],
    ["ratio", "Ratio of two means", numeric > 1],
    ["regression", "Regression coefficients", numeric > 0 && width > 1],
    ["typed", "Typed statistic", true],
  ];
  const options = offers.filter((offer) => offer[2]).map(([word, label]): [string, string] => [word, label]);
  const clicked = form.clicked && data.columns[form.data.columns.indexOf(form.clicked)];
  const isOnLabels = numeric === 0 || (clicked && holdsLabels(clicked, data.rows));
  const pickedOut = !data.table && width > 1;
  return form.one("estimate", "Interval for", options, isOnLabels ? "proportion" : pickedOut ? "regression" : "mean");
}

export const bootstrapInterval: Analysis = {
  title: "Bootstrap interval",
  purpose: "How precisely do these data pin down a mean, a proportion or a slope?",
  plan(form) {
    const word = askEstimate(form);
    if (word === "regression") return planCoefficients(form);
    return planEstimate(ASKERS[word]?.(form) ?? askStatistic(form, word as Statistic));
  },
};

const byClusters = (clusters: DataColumn | undefined): string => (clusters ? `, clustered by ${clusters.name}` : "");

function planEstimate({ subject, operands: own, clusters, remark, isOfTwoSamples, areSeveral }: Estimate): Recipe {
  const operands = [...own, SETTINGS, clusterOption(clusters)];
  const [interval, replicates] = isOfTwoSamples ? ["BOOTDIFF", "BOOTDIFFDIST"] : ["BOOTCI", "BOOTDIST"];
  const typed = String(own[1]);
  const chart = histogramChart(callOf(replicates, ...operands), BINS, "Bootstrap distribution", subject ?? typed);
  return {
    steps: [
      {
        title: `Bootstrap interval${areSeveral ? "s" : ""} for ${subject ? `the ${subject}` : typed}${byClusters(clusters)}`,
        call: callOf(interval, ...operands),
        explain: (report) =>
          (subject ? explainEstimate(report, `The ${subject}`) : explainStatistics(report)) +
          (remark ? ` ${remark}` : ""),
        cautions: bootstrapCautions,
      },
    ],
    charts: areSeveral ? [] : [chart],
  };
}

function planCoefficients(form: Form): Recipe {
  const model = askModel(form);
  const { response, predictors, operands } = model;
  const clusters = askClusters(form, [response, ...predictors]);
  return {
    steps: [
      {
        title: `Bootstrap intervals for ${response.name} on ${namesOf(predictors)}${byClusters(clusters)}`,
        call: callOf("BOOTCI", ...operands, SETTINGS, clusterOption(clusters)),
        explain: (report) => explainCoefficients(report, model, "linear"),
        cautions: bootstrapCautions,
      },
    ],
    charts: regressionCharts(form.data, model),
  };
}
