import { orUndefined, type Grid } from "../../cells/cell";
import { MAX_ROWS } from "../../cells/limits";
import { oneOf, readOption } from "../../cells/options";
import type { Range } from "../../cells/range";
import { readNumbers } from "../../cells/reading/variable";
import { counted, grouped, listed, shown } from "../../cells/wording";
import { isConstant } from "../../core/descriptive/moments";
import type { Alternative } from "../../core/distributions/student";
import { InputError } from "../../core/input-error";
import { SORTING_COST } from "../../core/numeric/costs";
import { extremes } from "../../core/numeric/vector";
import { permutationCost } from "../../core/resampling/cost";
import { monteCarloError, pValues } from "../../core/hypothesis/p-values";
import { countPermutations } from "../../core/resampling/permutation/permutation";
import { PERMUTED_STATISTICS, type PermutedStatistic } from "../../core/resampling/permutation/permuted-statistics";
import { REPORT } from "../framework/named-options";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { chooseSettings, SIMULATION, type Settings } from "../framework/settings";
import { checkWork } from "../framework/work-limit";
import {
  ALTERNATIVE,
  checkSizes,
  checkTwoGroups,
  differenceOf,
  groupsFooter,
  itemReport,
  readAlternative,
} from "./comparison";
import { refuseLoneValue } from "./group-text";
import { readGroups, type Groups } from "./groups";
import { readPairs } from "./pairs";

const STATISTIC = oneOf(PERMUTED_STATISTICS);
export const PERMUTATION_OPTIONS = { statistic: STATISTIC, alternative: ALTERNATIVE, ...SIMULATION, ...REPORT };
const OF_PAIRS: PermutedStatistic[] = ["paired", "correlation", "slope"];
/** The most values to shuffle: 2²¹, the largest bound for which the generator's indices are exact. */
const MAX_VALUES = 2 * MAX_ROWS;

export interface PermutationRequest {
  data: Groups;
  statistic: PermutedStatistic;
  alternative: Alternative;
  settings: Settings;
}

export interface Permuted {
  observed: number;
  tolerance: number;
  values: Float64Array;
  exact: boolean;
}

function checkData({ groups }: Groups, statistic: PermutedStatistic): void {
  if (statistic !== "f" || groups.length < 2) checkTwoGroups(groups, 'For more, set statistic to "f".');
  checkSizes(groups, 1);
  const n = groups.reduce((total, { values }) => total + values.length, 0);
  if (n > MAX_VALUES)
    throw new InputError(`The groups hold ${grouped(n)} values; the limit is ${grouped(MAX_VALUES)}.`);
  if (statistic === "f" && n === groups.length) {
    throw new InputError(
      `Each of the ${counted(n, "group")} has one value, so f has no scatter to compare with. For two measurements, use "slope".`,
    );
  }
  const mustVary = statistic === "correlation" ? groups : statistic === "slope" ? groups.slice(1) : [];
  const constant = mustVary.find(({ values }) => isConstant(extremes(values)));
  if (constant)
    throw new InputError(`${shown(constant.name)} is constant, so there is no ${statistic}. Choose another column.`);
  const ends = Float64Array.from(groups.flatMap(({ values }) => Object.values(extremes(values))));
  if (statistic === "f" && isConstant(extremes(ends)))
    throw new InputError("All the values are equal, so f is 0/0. Check the range.");
}

export function readPermutation(
  id: string,
  args: Record<"b" | "statistic" | "alternative" | "resamples" | "seed", Range | undefined> & { a: Range },
): PermutationRequest {
  const { a, b, resamples, seed } = args;
  refuseLoneValue(b);
  const chosen = readOption("statistic", args.statistic, STATISTIC);
  const alternative = readAlternative(args.alternative);
  const { settings } = chooseSettings(id, { resamples, seed });
  const data =
    chosen && OF_PAIRS.includes(chosen)
      ? readPairs(a, b, chosen === "paired" ? id : undefined)
      : readGroups({ id, names: ["a", "b"], read: readNumbers, manyCodes: chosen === "f" }, a, b);
  const statistic = chosen ?? (data.groups.length > 2 ? "f" : "mean");
  checkData(data, statistic);
  if (statistic === "f" && alternative === "less")
    throw new InputError("Only a large f is evidence of a difference. Omit alternative.");
  return { data, statistic, alternative: statistic === "f" ? "greater" : alternative, settings };
}

/** Plans every arrangement if there are no more than the resamples, and otherwise a sample of them. */
export function planPermutations(
  { data, statistic, settings }: PermutationRequest,
  finish: (permuted: Permuted) => Grid,
): Plan {
  const columns = data.groups.map(({ values }) => values);
  const lengths = columns.map(({ length }) => length);
  const n = lengths.reduce((total, length) => total + length);
  const arrangements = countPermutations(statistic, lengths, settings.resamples);
  const exact = arrangements <= settings.resamples;
  const count = exact ? arrangements : settings.resamples;
  const costEach = permutationCost(n) * (exact ? 2 : 1);
  checkWork(count, "resample", costEach);
  const request = { statistic, columns, total: exact ? arrangements : undefined };
  return plan(
    "preparePermutation",
    request,
    { cost: n * (statistic === "median" ? 2 * SORTING_COST : 40) },
    (prepared) => {
      const { observed } = prepared;
      const relative = statistic === "f" && Number.isFinite(observed) ? 1 + observed : 1;
      const drawing = { seed: settings.seed, terms: 1, studentized: false, data: prepared.data };
      return plan("drawReplicates", drawing, { count, cost: count * costEach }, (values) =>
        finish({ observed, tolerance: prepared.data.tolerance * relative, values, exact }),
      );
    },
  );
}

export const INFINITE_F = "No value differs from its group's mean, so f is infinite.";

function subjectOf({ data: { groups }, statistic }: PermutationRequest): Record<string, string> {
  const names = groups.map(({ name }) => name);
  if (statistic === "f") return { groups: listed(names, "and", 6) };
  return statistic === "correlation" || statistic === "slope"
    ? { model: names.join(" ~ ") }
    : { difference: differenceOf(groups) };
}

export function permutationReport(request: PermutationRequest, { observed, tolerance, values, exact }: Permuted): Grid {
  const { data, statistic, alternative, settings } = request;
  const p = pValues(values, observed, tolerance, exact);
  return itemReport(
    { observed: orUndefined(observed, INFINITE_F), p: p[alternative], "p less": p.less, "p greater": p.greater, exact },
    {
      statistic,
      ...subjectOf(request),
      ...groupsFooter(data, OF_PAIRS.includes(statistic)),
      alternative,
      resamples: values.length,
      seed: settings.seed,
      "mc error": exact ? 0 : monteCarloError(p[alternative], values.length),
    },
    data.notes,
  );
}
