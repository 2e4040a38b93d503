// A method or scheme that does not apply is refused if it is an argument. From a block of settings, which many formulas
// share, it is replaced with a note.
import { InputError } from "../../core/input-error";
import type { ChosenSettings, Settings } from "../framework/settings";

export interface Applicable {
  settings: Settings;
  notes: string[];
}

/** Why the studentized method, and why any scheme but pairs, does not apply. Each completes "The … is". */
export interface Obstacles {
  studentized?: string;
  scheme?: string;
}

/** What stands in the way for a statistic that is no regression. */
export function obstaclesOf(statistic: string): Obstacles {
  const hasError = statistic === "mean" || statistic === "proportion";
  return {
    studentized: hasError ? undefined : `for means and coefficients, not for ${statistic}`,
    scheme: `for regression, not for ${statistic}`,
  };
}

export function applicableSettings({ settings, explicit }: ChosenSettings, obstacles: Obstacles): Applicable {
  const used = { ...settings };
  const notes: string[] = [];
  if (settings.method === "studentized" && obstacles.studentized) {
    const cause = `The studentized method is ${obstacles.studentized}`;
    if (explicit.method) throw new InputError(`${cause}. Set method to percentile or bca.`);
    used.method = "percentile";
    notes.push(`${cause}: percentile is used.`);
  }
  if (settings.scheme !== "pairs" && obstacles.scheme) {
    const cause = `The ${settings.scheme} scheme is ${obstacles.scheme}`;
    if (explicit.scheme) throw new InputError(`${cause}. Omit scheme.`);
    used.scheme = "pairs";
    notes.push(`${cause}: rows are resampled instead.`);
  }
  return { settings: used, notes };
}
