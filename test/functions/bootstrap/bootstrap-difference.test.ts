import { answer, column, expectClose, refusalOf, rowOf, sample } from "../../support/grids";

const [mass, sex] = [sample("penguins", "body_mass_g"), sample("penguins", "sex")];

test.each(["mean", "median"])("BOOTDIFFDIST lists the replicates behind BOOTDIFF's interval for a %s", (statistic) => {
  const args = [mass, sex, statistic, 999, 0.9, null, 7];
  const list = answer("BOOTDIFFDIST", ...args);
  const { lower, upper } = rowOf(answer("BOOTDIFF", ...args), "difference");
  expect([list[0], list.length]).toEqual([["difference"], 1000]);
  expectClose(answer("QUANTILES", list, [[0.05, 0.95]]).flat(), [lower, upper]);
});

test("BOOTDIFFDIST names the option that a misplaced number may be", () => {
  expect(refusalOf("BOOTDIFFDIST", column([1, 2, 3]), column([4, 6, 9]), 500)).toContain('"resamples=500"');
});
