// The work that all the resamples of a logistic or Poisson regression share.
import { fitGlm } from "../../regression/glm/fit";
import type { TermEstimate } from "../sampler";
import { whitened, type Whitened } from "./fast/generalised-whitened";
import type { GeneralisedRecord } from "./generalised";

export interface PreparedGeneralised extends GeneralisedRecord {
  /** The terms that are estimated, and the whole sample's estimates of them. There are none if it is separated. */
  kept: number[];
  originals: TermEstimate[];
  /** The terms that separate the whole sample, if any do. */
  separating?: number[];
  /** Absent where the fast path could not keep its digits. */
  whitened?: Whitened;
}

/** Fits the whole sample, and whitens its rows for the fast path. */
export function prepareGeneralised(record: GeneralisedRecord): PreparedGeneralised {
  const fit = fitGlm(record);
  if ("separating" in fit) return { ...record, kept: [], originals: [], separating: fit.separating };
  const { kept, coefficients } = fit;
  return { ...record, kept, originals: coefficients, whitened: kept.length > 0 ? whitened(record, fit) : undefined };
}
