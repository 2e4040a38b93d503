import { notAvailable, orUndefined, type Cell, type Grid } from "../../cells/cell";
import { report } from "../../cells/results/layout";
import { folded, numberOf } from "../../cells/content";
import type { OptionKind } from "../../cells/options";
import { counted } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import type { Split } from "../../core/regression/cross-validation";
import { degeneracy } from "../expressions/design/conditions";
import { rowInRange, type Model } from "../expressions/design/read-model";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { checkWork } from "../framework/work-limit";

const DEFAULT_FOLDS = 10;
const NOT_NESTED =
  "An F test needs this model or the one above to be a strictly smaller case of the other. Compare aic.";

const totalCost = (models: Model[]): number => models.reduce((total, { cost }) => total + cost, 0);

export function planComparison(models: Model[]): Plan {
  const { n, skipped, notes } = models[0].sample;
  return plan(
    "compareModels",
    models.map(({ design }) => design),
    { cost: 2 * totalCost(models) },
    (compared): Grid => {
      const rows = compared.map((fit, m) => {
        const cause = degeneracy(fit) ?? (m > 0 ? degeneracy(compared[m - 1]) : undefined);
        const tested = fit.test ? [fit.test.f, fit.test.p] : [];
        const cells = [fit.r2, fit.adjustedR2, fit.aic, fit.bic, ...tested].map((value) => orUndefined(value, cause));
        const untested: Cell[] = m > 0 && !fit.test ? [notAvailable(NOT_NESTED), notAvailable(NOT_NESTED)] : [];
        return [models[m].formula.text, fit.df, ...cells, ...untested];
      });
      return report({
        header: ["model", "df", "r2", "adjusted r2", "aic", "bic", "f", "p"],
        rows,
        footer: { n, skipped },
        notes: [
          ...notes,
          models.some(({ design }) => !design.intercept) &&
            "Without an intercept r2 is uncentred: compare aic instead.",
          compared.some(({ kept }, m) => kept.length < models[m].terms.length) &&
            "Redundant terms are left out; LINFIT names them.",
        ],
      });
    },
  );
}

export const FOLDS: OptionKind<number | "loo"> = {
  rule: 'a whole number from 2, "loo" to leave one out, or a share below 1 to hold out',
  words: ["loo"],
  parse(cell) {
    if (typeof cell === "string" && folded(cell) === "loo") return "loo";
    const value = typeof cell === "boolean" ? NaN : numberOf(cell);
    return (value > 0 && value < 1) || (Number.isInteger(value) && value >= 2) ? value : undefined;
  },
};

function splitFor(folds: number | "loo", n: number): Split {
  if (folds === "loo" || folds === n) return { leaveOneOut: true };
  if (folds > n)
    throw new InputError(
      `folds is ${folds}, but there are only ${counted(n, "complete row")}. Use at most ${n}, or "loo".`,
    );
  if (folds >= 2) return { folds };
  const heldOut = Math.round(folds * n);
  if (heldOut >= 1 && heldOut <= n - 2) return { heldOut };
  throw new InputError(
    `Holding out ${folds} of ${counted(n, "row")} leaves ${heldOut} to test and ${n - heldOut} to fit. Try 0.3.`,
  );
}

export function planCrossValidation(models: Model[], chosen: number | "loo" | undefined, seed: number): Plan {
  const { sample } = models[0];
  const folds = chosen ?? Math.min(DEFAULT_FOLDS, sample.n);
  const split = splitFor(folds, sample.n);
  const fits = "folds" in split ? split.folds : 1;
  checkWork(fits, "fold", 2 * totalCost(models));
  const request = { designs: models.map(({ design }) => design), split, seed };
  return plan("crossValidate", request, { cost: 2 * fits * totalCost(models) }, (validations): Grid => {
    const causes = validations.map(({ unpredictable }) =>
      unpredictable === undefined
        ? undefined
        : `When ${rowInRange(sample, unpredictable)} is held out, the other rows do not determine its prediction: ` +
          "it has a rare level, or the model has too many terms.",
    );
    const rows = validations.map(({ rmse, mae, r2, trainingRmse }, m) => [
      models[m].formula.text,
      ...[rmse, mae].map((value) => orUndefined(value, causes[m])),
      orUndefined(r2, causes[m] ?? "The held-out responses do not vary."),
      trainingRmse,
    ]);
    return report({
      header: ["model", "rmse", "mae", "r2", "training rmse"],
      rows,
      footer: { n: sample.n, skipped: sample.skipped, folds, seed },
      notes: [...sample.notes, causes.find(Boolean)],
    });
  });
}
