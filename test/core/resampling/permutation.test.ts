import {
  arrangementOfReplicate,
  countPermutations,
  preparePermutation,
} from "../../../src/core/resampling/permutation/permutation";
import { stratified } from "../../../src/core/resampling/permutation/strata";
import { drawReplicates } from "../../../src/core/resampling/replicates";
import { expectClose } from "../../support/grids";

const columns = [Float64Array.of(3.1, 7.4, 2.2, 8.8, 4), Float64Array.of(6.9, 3.5, 9.3, 2.9, 8.1)];
const strata = stratified([Int32Array.of(1, 0, 1, 2, 0), Int32Array.of(0, 1, 1, 0, 0)]);

test.each([
  ...["mean", 0.9, "sd", "welch", "f", "paired", "correlation", "slope"].map((statistic) => ({ statistic })),
  { statistic: "mean", strata },
])("a replicate of $statistic is the statistic of its arrangement, case %#", (chosen) => {
  const sampled = { ...chosen, columns };
  for (const problem of [sampled, { ...sampled, total: countPermutations(sampled, 1000) }]) {
    const request = { seed: 5, terms: 1, studentized: false, data: preparePermutation(problem).data };
    drawReplicates(request, 0, 20).forEach((value, k) => {
      const all = Float64Array.of(...columns[0], ...columns[1]);
      all.set(Array.from(arrangementOfReplicate(problem, 5, k), (place) => all[place]));
      const { observed } = preparePermutation({ ...problem, columns: [all.subarray(0, 5), all.subarray(5)] });
      expectClose(value, observed, 1e-12, 1e-12);
    });
  }
});
