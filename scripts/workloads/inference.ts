import type { Grid } from "../../src/cells/cell";
import { labels, measurements, numbers, regression, type Random, type Workload } from "./inputs";

/** Measurements a, b and c beside a group. */
function table(rows: number, random: Random): Grid {
  const groups = labels(rows);
  return measurements(rows, 3, random).map((row, i) => [...row, ...groups[i]]);
}

/** Outcomes from 0 to `most` that rise with their predictor. */
function outcomes(rows: number, most: number, random: Random): [Grid, Grid] {
  const x = numbers(rows, 1, random);
  return [x.map(([value]) => [Math.min(most, Math.floor(most * (0.3 * value + 1.6 * random())))]), x];
}

/** Measurements a and b in clusters of 3 rows, in two strata. */
function clustered(rows: number, random: Random): Grid {
  const labelsAt = (i: number): string[] => [`c${Math.floor(i / 3)}`, Math.floor(i / 3) % 2 ? "odd" : "even"];
  return measurements(rows, 2, random).map((row, i) => [...row, ...(i === 0 ? ["unit", "half"] : labelsAt(i - 1))]);
}

/** A score and an outcome in two arms, which alternate within each of three sites. */
function trial(rows: number, random: Random): Grid {
  const patients = numbers(rows, 1, random).map(([score], i) => [
    score,
    score > 0.5 ? "yes" : "no",
    ["control", "treated"][i % 2],
    ["east", "north", "west"][i % 3],
  ]);
  return [["score", "cured", "arm", "site"], ...patients];
}

const MODELS = [["a ~ b"], ["a ~ b + group"], ["a ~ poly(b, 2) + group"]];
const NEW_X = [[0.2], [0.5], [0.8]];

const line =
  (...rest: (string | number | Grid)[]): Workload =>
  (rows, random) => [...regression(rows, 1, random), ...rest];
const written =
  (model: string | Grid, ...rest: string[]): Workload =>
  (rows, random) => [table(rows, random), model, ...rest];
const column =
  (...rest: (number | Grid)[]): Workload =>
  (rows, random) => [measurements(rows, 1, random), ...rest];
const twoSamples =
  (...rest: string[]): Workload =>
  (rows, random) => [numbers(rows >> 1, 1, random), numbers(rows >> 1, 1, random), ...rest];

export const inference: Record<string, Workload> = {
  HISTBINS: column(),
  QQPOINTS: column(),
  "LINFIT model text": written("log(a) ~ poly(b, 3) + sqrt(c) * group"),
  "LINFIT hc3": (rows, random) => [...regression(rows, 5, random), null, null, "hc3"],
  LINRESID: (rows, random) => regression(rows, 5, random),
  LINPREDICT: (rows, random) => [...regression(rows, 5, random), numbers(rows, 5, random)],
  LINCHECK: (rows, random) => regression(rows, 5, random),
  LINANOVA: written("a ~ b * group + c"),
  "LINANOVA full": written("a ~ b + group", "full"),
  "COLSTATS full": written("a ~ group", "full"),
  LINCOMPARE: written(MODELS),
  DESIGNMAT: written("a ~ exp(b) + c^2 + group"),
  POLYBASIS: column(5),
  FOURIERBASIS: column(3, 0.7),
  RBFBASIS: column(NEW_X, 0.2),
  "GLMFIT binomial": (rows, random) => [...outcomes(rows, 1, random), "binomial"],
  "GLMFIT poisson": (rows, random) => [...outcomes(rows, 9, random), "poisson"],
  GLMPREDICT: (rows, random) => [...outcomes(rows, 1, random), "binomial", NEW_X],
  CROSSVAL: written(MODELS),
  "BOOTCI ratio": written("mean(a) / mean(b) as ratio"),
  "BOOTCI clusters": (rows, random) => [clustered(rows, random), "a ~ b", "cluster=unit, strata=half, bca"],
  "BOOTCI blocks": (rows, random) => [measurements(rows, 1, random), "block=4, expanded"],
  "BOOTCI logistic": (rows, random) => [...outcomes(rows, 1, random), "family=binomial, studentized"],
  "BOOTCI poisson, bca": (rows, random) => [...outcomes(rows, 9, random), "family=poisson, bca"],
  BOOTDIFF: twoSamples(),
  BOOTDIFFDIST: twoSamples(),
  BOOTPREDICT: line(NEW_X),
  COEFTEST: line("slope", [[1.5, 2, 2.5]]),
  SIMTEST: line("slope", 2),
  SIMDIST: line("slope", 2),
  "SIMTEST several": written("a ~ b + c + group", "c, group"),
  "SIMDIST several": written("a ~ b + c + group", "c, group"),
  SIMDATA: column([[1, 2]], 0.5, 5),
  COVERAGE: line("slope"),
  MEANTEST: twoSamples(),
  PROPTEST: (rows, random) => [outcomes(rows, 1, random)[0], null, 0.4],
  "PERMTEST mean": twoSamples(),
  "PERMTEST median": twoSamples("median"),
  "PERMTEST paired": twoSamples("paired"),
  "PERMTEST slope": line("slope"),
  "PERMTEST f": written("a ~ group"),
  "PERMTEST welch": twoSamples("welch"),
  "PERMTEST sd": twoSamples("sd"),
  "PERMTEST p90": twoSamples("p90"),
  "PERMTEST outcomes": (rows, random) => [trial(rows, random), "cured ~ arm"],
  "PERMTEST strata": (rows, random) => [trial(rows, random), "score ~ arm", "strata=site"],
  PERMDIST: twoSamples(),
  "PERMDIST strata": (rows, random) => [trial(rows, random), "score ~ arm", "strata=site, resamples=5000"],
};
