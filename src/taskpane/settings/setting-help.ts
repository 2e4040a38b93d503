import type { SettingName, Settings } from "../../functions/framework/settings";

export const SETTING_LABELS: Record<SettingName, string> = {
  resamples: "Resamples",
  level: "Confidence level",
  method: "Method",
  seed: "Seed",
  scheme: "Scheme",
};

const SETTING_HELP: Record<SettingName, string> = {
  resamples: "More resamples steady the endpoints; they do not narrow the interval.",
  level: "Over repeated samples, about this share of intervals would hold the true value.",
  method: "How the resampled estimates become an interval.",
  seed: "Fixes the random draws: the same seed gives the same digits on any computer.",
  scheme: "What is drawn at random in each resample.",
};

const OPTION_HELP: Record<Settings["method"] | Settings["scheme"], string> = {
  percentile: "Takes the middle of the resampled estimates, cutting off equal tails.",
  basic: "Reflects the percentile interval about the estimate.",
  normal: "Uses the bootstrap standard error with a normal curve, so it is symmetric.",
  bca: "Adjusts the percentile interval for bias and skew. It needs more resamples.",
  studentized: "Resamples a t statistic. For means and coefficients only.",
  expanded: "Widens the percentile interval for a small sample, as a t interval does.",
  pairs: "Draws whole rows with replacement. It assumes the rows are a random sample.",
  residual: "For regression: keeps x and redraws the residuals. It assumes equal spread.",
  wild: "For regression: keeps x and flips each residual's sign at random. It allows unequal spread.",
};

/** A line of help on the chosen option, or else on the setting. */
export function settingHelp(name: SettingName, text: string): string {
  const isOption = (name === "method" || name === "scheme") && Object.hasOwn(OPTION_HELP, text);
  return isOption ? OPTION_HELP[text as keyof typeof OPTION_HELP] : SETTING_HELP[name];
}
