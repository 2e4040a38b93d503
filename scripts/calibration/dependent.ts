// Studies whose rows are not independent: pupils within schools, and a series.
import type { Grid } from "../../src/cells/cell";
import type { Random } from "../workloads/inputs";
import { covers, RESAMPLES, type Call } from "./measures";
import { normalFrom, SLOPE } from "./study";

export interface DependentStudy {
  table: Grid;
  seed: number;
}

type Measures = Record<string, (study: DependentStudy) => boolean | undefined>;

export const CLUSTER_COUNTS = [10, 30, 100];
export const SERIES_LENGTHS = [50, 200, 800];
export const CARRY_OVERS = [0.3, 0.7];

/** `error` is a normal effect of the cluster plus one of the row, of equal spread. Rows of a cluster share their x. */
export function clusteredStudy(clusters: number, areEqual: boolean, random: Random, seed: number): DependentStudy {
  const normal = normalFrom(random);
  const rows = Array.from({ length: clusters }, (_, unit) => {
    const [x, effect, size] = [random(), normal(), areEqual ? 8 : 1 + Math.floor(15 * random())];
    return Array.from({ length: size }, () => effect + normal()).map((error) => [
      error,
      SLOPE * x + error,
      x,
      `u${unit}`,
    ]);
  });
  // The mark keeps a row that matches a summary by chance from being asked about.
  return { table: [["tidy data", "", "", ""], ["error", "y", "x", "unit"], ...rows.flat()], seed };
}

/** Each value is `carryOver` times the last, plus a normal error. */
export function seriesStudy(n: number, carryOver: number, random: Random, seed: number): DependentStudy {
  const normal = normalFrom(random);
  let value = normal() / Math.sqrt(1 - carryOver * carryOver);
  const values = Array.from({ length: n }, () => [(value = carryOver * value + normal())]);
  return { table: [["tidy data"], ["error"], ...values], seed };
}

function bootstraps(name: string, text: string, row: string, truth: number, designs: string[]): Measures {
  return Object.fromEntries(
    designs.map((options) => [
      `${name}, ${options || "rows drawn singly"}`,
      ({ table, seed }) => covers(["BOOTCI", table, text, RESAMPLES, `seed=${seed}, ${options}`] as Call, row, truth),
    ]),
  );
}

const BY_CLUSTER = ["", "cluster=unit", "cluster=unit, bca", "cluster=unit, expanded"];

export const CLUSTER_MEASURES: Measures = {
  ...bootstraps("Mean", "mean(error) as m", "m", 0, BY_CLUSTER),
  ...bootstraps("Slope", "y ~ x", "x", SLOPE, BY_CLUSTER),
};

export const SERIES_MEASURES: Measures = bootstraps("Mean", "mean", "mean", 0, [
  "",
  ...[5, 10, 20].flatMap((length) => [`block=${length}`, `block=${length}, expanded`]),
]);
