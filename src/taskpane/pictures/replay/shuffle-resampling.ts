// The arrangements of a permutation test, by the formula's own reader and shuffles.
import { gathered, sequence } from "../../../core/numeric/vector";
import { arrangementOfReplicate } from "../../../core/resampling/permutation/permutation";
import { permutationProblem, readPermutation } from "../../../functions/group-tests/permutation-test";
import { rangesFor } from "../arguments";
import type { ReplaySource } from "../figure";
import { groupNaming } from "./group-naming";
import { centreGuides, FITTED_LINE } from "./guides";
import { stacked, stackedFields, type Resampling } from "./resampling";

/** Reads a call of PERMDIST. Every row keeps its place, so that what a shuffle changes can be seen. */
export function shuffleResampling({ id, args }: ReplaySource): Resampling {
  const { a, b, statistic: word, alternative, resamples, seed, options } = rangesFor(id, args);
  const request = readPermutation(id, { a, b, statistic: word, alternative, resamples, seed, options });
  const { statistic, success, strata, settings } = request;
  const { groups } = request.data;
  const problem = permutationProblem(request);
  const orderOf = (replicate: number): Int32Array => arrangementOfReplicate(problem, settings.seed, replicate);
  const [first, second] = groups;

  if (statistic === "correlation" || statistic === "slope") {
    const rows = sequence(first.values.length);
    return {
      fields: [first, second],
      change: "partner",
      guides: FITTED_LINE,
      at: (replicate) => ({ rows, columns: [gathered(first.values, orderOf(replicate)), second.values] }),
    };
  }

  if (statistic === "paired") {
    const { values } = stacked(groups);
    const rows = sequence(first.values.length);
    const differences = (both: Float64Array): Float64Array =>
      Float64Array.from(rows, (row) => both[row] - both[rows.length + row]);
    return {
      fields: [{ name: `${first.name} − ${second.name}`, values: differences(values) }],
      change: "sign",
      guides: centreGuides("mean"),
      at: (replicate) => ({ rows, columns: [differences(gathered(values, orderOf(replicate)))] }),
    };
  }

  const fields = stackedFields(groups, groupNaming(id, a, b));
  const [{ values }, { values: labels }] = fields;
  const rows = sequence(values.length);
  const centre = statistic === "f" || statistic === "welch" ? "mean" : request.word;
  return {
    fields,
    change: "label",
    guides: success === undefined ? centreGuides(centre, groups.length) : undefined,
    note: strata && "Labels are shuffled only within each stratum.",
    at(replicate) {
      const shuffled = new Float64Array(labels.length);
      orderOf(replicate).forEach((row, place) => (shuffled[row] = labels[place]));
      return { rows, columns: [values, shuffled] };
    },
  };
}
