// Reference throughout: R, by scripts/references/write.R.
import references from "../fixtures/r-references.json";
import { answer, expectClose, footerOf, itemsOf, sample } from "../support/grids";

const unlabelled = (grid) => grid.slice(1).map((row) => row.slice(1));

describe.each(references.descriptions)("on $set", (r) => {
  const data = sample(r.set, ...r.columns);

  test.each(["zscore", "demean", "minmax"])("%s is R's scale", (id) => {
    const expected = r[id].map((row) => row.map((value) => value ?? ""));
    expectClose(answer(id, data).slice(0, 7), [r.columns, ...expected]);
  });

  test("COVMAT and CORRMAT are cov and cor", () => {
    expectClose(unlabelled(answer("COVMAT", data)), r.covariance);
    expectClose(unlabelled(answer("CORRMAT", data)), r.pearson);
    expectClose(unlabelled(answer("CORRMAT", data, "spearman")), r.spearman);
  });

  test("COLSTATS is mean, sd, var and quantile", () => {
    expectClose(unlabelled(answer("COLSTATS", data)), r.colstats);
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8, 9])("QUANTILES is quantile of type %i", (type) => {
    expectClose(answer("QUANTILES", data, [r.probabilities], type), r.quantiles[type - 1]);
  });
});

test.each(references.regressions)("LINFIT of $y on $x is lm, intercept $intercept", (r) => {
  const fit = answer("LINFIT", sample(r.set, r.y), sample(r.set, ...r.x), r.intercept, r.level);
  expectClose(
    itemsOf(fit).map((row) => row.slice(1)),
    r.rows,
    1e-10,
  );
  expectClose(footerOf(fit), r.footer, 1e-10);
});

describe.each(references.bootstrap.cases)("the bootstrap of $y by $x $word, $scheme", (r) => {
  const { resamples, level, seed } = references.bootstrap;
  const data = [sample(r.set, ...r.y), r.word ?? sample(r.set, ...r.x)];

  test("draws the replicates that R gets by refitting", () => {
    const replicates = answer("BOOTDIST", ...data, 3, null, null, seed, r.scheme).slice(1);
    expectClose(
      replicates,
      [0, 1, 2].map((k) => r.terms.map(({ first }) => first[k])),
      1e-10,
    );
  });

  test.each(Object.keys(r.terms[0].ends))("gives R's %s interval", (method) => {
    const rows = itemsOf(answer("BOOTCI", ...data, resamples, level, method, seed, r.scheme));
    expect(rows).toHaveLength(r.terms.length);
    r.terms.forEach(({ estimate, ends, error, bias, bootCi }, j) => {
      expectClose(rows[j].slice(1), [estimate, ...ends[method], error, bias], 1e-10, 1e-9 * error);
      // boot.ci interpolates between replicates in its own way.
      if (bootCi) expectClose(rows[j].slice(2, 4), bootCi[method], 0, 0.04 * error);
    });
  });
});
