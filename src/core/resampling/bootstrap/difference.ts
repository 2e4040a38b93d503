// The difference between a statistic of two independent samples, each of which is resampled by itself.
import type { Sampler, TermEstimate } from "../sampler";

/** √(a² + b²), without overflow. */
function combinedError(a: number, b: number): number {
  const larger = Math.max(a, b);
  return larger === 0 ? 0 : larger * Math.sqrt((a / larger) * (a / larger) + (b / larger) * (b / larger));
}

/** The first estimate less the second, with Welch's standard error. */
export function differenceEstimate(first: TermEstimate, second: TermEstimate): TermEstimate {
  return {
    estimate: first.estimate - second.estimate,
    standardError: combinedError(first.standardError, second.standardError),
  };
}

/** Resamples each group by itself, the first and then the second from one stream. */
export function differenceSampler(first: Sampler, second: Sampler): Sampler {
  return (random, replicate) => {
    const { values, standardErrors } = replicate;
    first(random, replicate);
    const value = values[0];
    const error = standardErrors ? standardErrors[0] : NaN;
    second(random, replicate);
    values[0] = value - values[0];
    if (standardErrors) standardErrors[0] = combinedError(error, standardErrors[0]);
  };
}
