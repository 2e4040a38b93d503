// The coefficients of a logistic or Poisson regression, as a statistic to bootstrap.
import { InputError } from "../../input-error";
import type { Design } from "../../regression/design";
import type { FamilyName } from "../../regression/glm/families";
import { fitGlm, type GlmFit } from "../../regression/glm/fit";
import type { Statistic } from "./bootstrap";
import { designOfTable, withoutError } from "./statistics";

export interface GeneralisedRecord {
  kind: "generalised";
  family: FamilyName;
  design: Design;
}

/** The fit, unless the rows are separated or it does not converge. */
function fitIfAny(design: Design, family: FamilyName): GlmFit | undefined {
  try {
    const fit = fitGlm({ design, family });
    return "separating" in fit ? undefined : fit;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * The maximum-likelihood coefficients of a design's table, with Wald's standard errors. All are NaN unless the rows
 * give a finite estimate of the same terms, `kept`, as the whole sample does.
 */
export function generalisedStatistic({ design, family }: GeneralisedRecord, kept: number[]): Statistic {
  return (table) => {
    const fit = fitIfAny(designOfTable(design, table), family);
    return fit?.kept.join() === kept.join() ? fit.coefficients : kept.map(() => withoutError(NaN));
  };
}
