// The options cluster, strata and block, which say how the rows were sampled and so how to draw them.
import { findNamed } from "../../cells/names";
import { LABEL, wholeNumber, type OptionKind } from "../../cells/options";
import { MAX_ROWS } from "../../cells/limits";
import type { Range } from "../../cells/range";
import type { Sample } from "../../cells/reading/complete-rows";
import type { Column, Table } from "../../cells/reading/table";
import type { Category } from "../../cells/reading/variable";
import type { Report } from "../../cells/results/layout";
import { counted, listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { membersOf, unitCount, type DrawRecord } from "../../core/resampling/bootstrap/draws";
import { nearestName } from "../expressions/names";
import { readNamed } from "../framework/named-options";
import type { Obstacles } from "./applicable-settings";

const BLOCK = wholeNumber(1, MAX_ROWS);
const COLUMN_NAME: OptionKind<string> = { ...LABEL, rule: "the name of a column" };
export const DESIGN_OPTIONS = { cluster: COLUMN_NAME, strata: COLUMN_NAME, block: BLOCK };

/** Strata with fewer units than this, on average, show visibly too little of their spread. */
const SMALL_STRATUM = 10;

export interface DesignChoice {
  cluster?: string;
  strata?: string;
  block?: number;
}

/** A draw, with what a report says of it. */
export interface SamplingDesign {
  draw: DrawRecord;
  footer: Report["footer"];
  notes: string[];
}

export function readDesignChoice(options: Range | undefined): DesignChoice {
  const [cluster, strata] = ["cluster", "strata"].map((name) => readNamed(options, name, COLUMN_NAME));
  const block = readNamed(options, "block", BLOCK);
  if (block === undefined || (cluster ?? strata) === undefined) return { cluster, strata, block };
  throw new InputError("Give block for one series, or else cluster and strata. They cannot be combined.");
}

/** A usual standard error assumes independent rows, and the other schemes draw no rows. */
export function designObstacles(choice: DesignChoice): Obstacles {
  const word = (["cluster", "strata", "block"] as const).find((name) => choice[name] !== undefined);
  const obstacle = `for rows that are drawn one by one, not with ${word}=`;
  return word === undefined ? {} : { studentized: obstacle, scheme: obstacle };
}

function columnFor({ columns }: Table, option: string, wanted: string): Column {
  const found = findNamed(columns, wanted, ({ name }) => name);
  if (found) return found;
  const names = columns.map(({ name }) => name);
  const nearest = nearestName(wanted, names);
  const remedy =
    nearest === undefined ? "Include that column, with its header, in the data." : `Did you mean ${nearest}?`;
  throw new InputError(`${remedy} ${option} is ${shown(wanted)}, but the columns are ${listed(names, "and", 8)}.`);
}

/** The table's columns of clusters and of strata, in that order, where they are chosen. */
export function designColumns(table: Table, { cluster, strata }: DesignChoice): Column[] {
  const columns = Object.entries({ cluster, strata }).flatMap(([option, name]) =>
    name === undefined ? [] : columnFor(table, option, name),
  );
  if (columns.length < 2 || columns[0] !== columns[1]) return columns;
  throw new InputError("Give one of cluster and strata, or a different column for each: both name the same one.");
}

/** Numbers a category's levels from 0 in the order in which they first appear, so that renaming one changes no draw. */
function byAppearance({ values, levels }: Category): Int32Array {
  const [numbers, numbered] = [new Int32Array(levels.length).fill(-1), new Int32Array(values.length)];
  for (let row = 0, next = 0; row < values.length; row++) {
    if (numbers[values[row]] < 0) numbers[values[row]] = next++;
    numbered[row] = numbers[values[row]];
  }
  return numbered;
}

/** Each cluster's stratum. A label that recurs in two strata could be one cluster or two, so it is refused. */
function strataOfClusters(sample: Sample, cluster: Category, stratum: Category): Int32Array {
  const strata = byAppearance(stratum);
  const labelAt = ({ levels, values }: Category, row: number): string => shown(levels[values[row]]);
  return Int32Array.from(membersOf(byAppearance(cluster)), (rows) => {
    const stray = rows.find((row) => strata[row] !== strata[rows[0]]);
    if (stray === undefined) return strata[rows[0]];
    throw new InputError(
      `Give different clusters different labels, or omit strata. The cluster ${labelAt(cluster, stray)} is in ` +
        `${labelAt(stratum, rows[0])}, and at ${cluster.column.place(sample.rows[stray])} in ${labelAt(stratum, stray)}.`,
    );
  });
}

function blockDesign({ n, skipped }: Sample, length: number): SamplingDesign {
  if (2 * length > n) {
    throw new InputError(`Set block to at most ${Math.floor(n / 2)}: the series has ${counted(n, "complete row")}.`);
  }
  const notes = skipped > 0 ? ["Rows with gaps are left out, so a block may join rows that were not neighbours."] : [];
  return { draw: { kind: "blocks", n, length }, footer: { block: length }, notes };
}

/** Within a stratum of m units, resampling shows only (m − 1) / m of the variance. */
function strataNotes(members: Int32Array[], units: number, noun: string): string[] {
  if (members.length === units) {
    throw new InputError(
      `Merge strata, or omit the option: each has one ${noun}, so every resample would be the same.`,
    );
  }
  const lone = members.filter(({ length }) => length === 1).length;
  if (lone > 0)
    return [`Strata with a single ${noun} (${lone} here) never vary, so the interval is too narrow. Merge them.`];
  const isSmall = members.length > 1 && units < SMALL_STRATUM * members.length;
  return isSmall ? [`With so few ${noun}s in each stratum, the interval tends to be too narrow.`] : [];
}

/** How to draw from a sample whose last variables are the categories of `designColumns`. */
export function samplingDesign(sample: Sample, choice: DesignChoice): SamplingDesign {
  if (choice.block !== undefined) return blockDesign(sample, choice.block);
  const { n } = sample;
  const last = [...sample.variables] as Category[];
  const stratum = choice.strata === undefined ? undefined : last.pop();
  const cluster = choice.cluster === undefined ? undefined : last.pop();
  const strata = stratum && (cluster ? strataOfClusters(sample, cluster, stratum) : byAppearance(stratum));
  const draw: DrawRecord = cluster
    ? { kind: "clusters", n, clusters: byAppearance(cluster), strata }
    : { kind: "rows", n, strata };
  const units = unitCount(draw);
  if (cluster && units < 2) {
    throw new InputError(`Choose another column for cluster: every row has the same ${shown(cluster.column.name)}.`);
  }
  const members = strata && membersOf(strata);
  return {
    draw,
    footer: { ...(cluster && { clusters: units }), ...(members && { strata: members.length }) },
    notes: members ? strataNotes(members, units, cluster ? "cluster" : "row") : [],
  };
}
