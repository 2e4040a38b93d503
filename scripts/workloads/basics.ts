import { labels, measurements, numbers, regression, type Workload } from "./inputs";

const table: Workload = (rows, random) => [measurements(rows, 5, random)];
const statistic =
  (word: string, method = "percentile"): Workload =>
  (rows, random) => [numbers(rows, word === "correlation" ? 2 : 1, random), word, null, null, method];
const coefficients =
  (predictors: number, method: string, scheme: string): Workload =>
  (rows, random) => [...regression(rows, predictors, random), null, null, method, null, scheme];

export const basics: Record<string, Workload> = {
  ZSCORE: table,
  MINMAX: table,
  DEMEAN: table,
  BROADCAST: (rows, random) => [numbers(rows, 5, random), "^", numbers(1, 5, random)],
  COLSTATS: table,
  "COLSTATS by group": (rows, random) => [measurements(rows, 5, random), labels(rows)],
  COVMAT: table,
  CORRMAT: table,
  "CORRMAT spearman": (rows, random) => [measurements(rows, 5, random), "spearman"],
  QUANTILES: (rows, random) => [measurements(rows, 5, random), [[0.025, 0.5, 0.975]]],
  LINFIT: (rows, random) => regression(rows, 5, random),
  "LINFIT category": (rows, random) => [measurements(rows, 1, random), labels(rows)],
  "BOOTCI mean": statistic("mean"),
  "BOOTCI mean, studentized": statistic("mean", "studentized"),
  "BOOTCI sd, normal": statistic("sd", "normal"),
  "BOOTCI median": statistic("median"),
  "BOOTCI trimmed, bca": statistic("trimmed", "bca"),
  "BOOTCI correlation, bca": statistic("correlation", "bca"),
  "BOOTCI line": coefficients(1, "percentile", "pairs"),
  "BOOTCI line, residual": coefficients(1, "basic", "residual"),
  "BOOTCI line, wild": coefficients(1, "studentized", "wild"),
  "BOOTCI 3 predictors, bca": coefficients(3, "bca", "pairs"),
  BOOTDIST: coefficients(1, "percentile", "pairs"),
  BOOTSAMPLE: (rows, random) => [measurements(rows, 5, random), 7],
  DATAINFO: table,
  TIDYDATA: (rows, random) => [measurements(rows, 5, random), 1, -1],
  GETSTAT: (rows, random) => [measurements(rows, 5, random), null, "c"],
  NUMBERSONLY: table,
  KEEPROWS: (rows, random) => [labels(rows).map((row, i) => [...row, i ? random() : "y"]), "group", "level 1"],
  "KEEPROWS condition": (rows, random) => [measurements(rows, 5, random), "a > b or not c + d <= e"],
  KEEPCOLS: (rows, random) => [measurements(rows, 5, random), "a, a - b, if(a > b, 'up', 'down') as way"],
  STACKCOLS: table,
  SAMPLEDATA: () => ["penguins"],
};
