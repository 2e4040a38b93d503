import type { Point } from "../figure";

/** A column of the data. A category holds the index of each row's level. */
export interface Field {
  name: string;
  values: Float64Array;
  levels?: string[];
}

export interface Resample {
  /** For each of its rows, the row of the data that it came from. */
  rows: Int32Array;
  /** Its values of each field. */
  columns: Float64Array[];
}

/** A line through the data that marks their statistic. Without `x` it runs right across. */
export type Guide = [Partial<Point> & { y: number }, Partial<Point> & { y: number }];

/** The data of a formula, and what each of its replicates makes of them. */
export interface Resampling {
  /** The one or two columns to show. A plot has the first going up, and the second across. */
  fields: Field[];
  /** What happens to a row: it is drawn any number of times, or it gets another label, partner or sign. */
  change: "drawn" | "label" | "partner" | "sign";
  /** One row of each cluster, where whole clusters are drawn. */
  clusters?: number[];
  /** The column that names the clusters, where the rows are one sample. */
  clusterLabels?: Pick<Field, "values" | "levels">;
  guides?: { name: string; of(columns: Float64Array[]): Guide[] };
  /** What the reader must know of the columns that are shown. */
  note?: string;
  /** The resample behind a replicate, counted from 0. */
  at(replicate: number): Resample;
}

/** What to call the values and their groups. Outcomes, which are 0 and 1, have `levels`. */
export interface GroupNaming {
  values: string;
  groups: string;
  levels?: string[];
}

/** Separate groups as one table: the values, beside the group of each. */
export function stacked(groups: Field[]): { values: Float64Array; labels: Float64Array } {
  const n = groups.reduce((total, { values }) => total + values.length, 0);
  const [values, labels] = [new Float64Array(n), new Float64Array(n)];
  let start = 0;
  groups.forEach((group, g) => {
    values.set(group.values, start);
    labels.fill(g, start, (start += group.values.length));
  });
  return { values, labels };
}

export function stackedFields(groups: Field[], naming: GroupNaming): Field[] {
  const { values, labels } = stacked(groups);
  return [
    { name: naming.values, values, levels: naming.levels },
    { name: naming.groups, values: labels, levels: groups.map(({ name }) => name) },
  ];
}
