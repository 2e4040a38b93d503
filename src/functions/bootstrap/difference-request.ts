// Reads the arguments of BOOTDIFF: two groups, each of which is resampled by itself.
import { readOption } from "../../cells/options";
import type { Range } from "../../cells/range";
import { readNumbers } from "../../cells/reading/variable";
import type { OneSample } from "../../core/resampling/bootstrap/problem";
import { checkSizes, checkTwoGroups, differenceOf, groupsFooter } from "../group-tests/comparison";
import { refuseLoneValue } from "../group-tests/group-text";
import { readGroups } from "../group-tests/groups";
import { numbersOrOutcomes } from "../group-tests/outcomes";
import { obstaclesOf } from "./applicable-settings";
import { settingsUnder, type BootstrapRequest, type Choices } from "./request";
import { COLUMN_STATISTIC, MEAN } from "./statistic-word";

export function readDifference(
  id: string,
  a: Range,
  b: Range | undefined,
  statisticArgument: Range | undefined,
  choices: Choices,
): BootstrapRequest {
  refuseLoneValue(b);
  const statistic = readOption("statistic", statisticArgument, COLUMN_STATISTIC) ?? MEAN;
  const outcomes = numbersOrOutcomes();
  const read = statistic.word === "mean" ? outcomes.read : readNumbers;
  const data = readGroups({ id, names: ["a", "b"], read }, a, b);
  const { groups } = data;
  const success = outcomes.success();
  checkTwoGroups(groups, "Compare two at a time.");
  checkSizes(groups, 2);
  const word = success === undefined ? statistic.word : "proportion";
  const { settings, notes } = settingsUnder(choices, obstaclesOf(word));
  const [first, second] = groups.map(({ values }): OneSample => ({
    statistic: statistic.on([values]),
    draw: { kind: "rows", n: values.length },
  }));
  return {
    problem: [first, second],
    terms: ["difference"],
    subject: {
      statistic: word,
      ...(success !== undefined && { success }),
      groups: differenceOf(groups),
      ...groupsFooter(data),
    },
    settings,
    notes: [...data.notes, ...notes],
  };
}
