// The ways of drawing rows. What a seed draws is part of the workbook format, so none may change once it is released.
import { sequence } from "../../numeric/vector";
import { RandomStream } from "../../random/stream";
import type { Draw } from "./bootstrap";

/**
 * A draw as a plain record, which can be sent to a worker. `clusters` gives each row's cluster, and `strata` each row's
 * stratum, or with clusters each cluster's. Both count from 0.
 */
export type DrawRecord = { n: number } & (
  | { kind: "rows"; strata?: Int32Array }
  | { kind: "clusters"; clusters: Int32Array; strata?: Int32Array }
  | { kind: "blocks"; length: number }
);

/** Draws indices. They last only until any draw's next call. */
type Picker = (random: RandomStream) => Int32Array;

export interface Clusters {
  pick: Picker;
  rowsOf(picks: Int32Array): Int32Array;
}

export interface FastDraw extends Draw {
  /** The same rows without a copy, which last only until any draw's next call. A fast path draws nothing meanwhile. */
  borrowRows?: Picker;
  /** A draw of clusters in its two steps, for a fast path that needs only the first. */
  clusters?: Clusters;
}

function groupCount(groups: Int32Array): number {
  let last = -1;
  for (let index = 0; index < groups.length; index++) last = Math.max(last, groups[index]);
  return last + 1;
}

/** The indices that hold each of the values 0, 1, 2, …, in order. */
export function membersOf(groups: Int32Array): Int32Array[] {
  const ends = new Int32Array(groupCount(groups));
  for (let index = 0; index < groups.length; index++) ends[groups[index]]++;
  // A counting sort: each group's place starts at its first slot, and finishes one past its last.
  for (let group = 0, start = 0; group < ends.length; group++) [ends[group], start] = [start, start + ends[group]];
  const sorted = new Int32Array(groups.length);
  for (let index = 0; index < groups.length; index++) sorted[ends[groups[index]]++] = index;
  return Array.from(ends, (end, group) => sorted.subarray(group === 0 ? 0 : ends[group - 1], end));
}

/** Draws `count` of `count` units with replacement. With strata, each stratum in turn draws as many as it has. */
function unitPicker(count: number, strata?: Int32Array): Picker {
  if (!strata) return (random) => random.borrowIndices(count, count);
  const [members, picks] = [membersOf(strata), new Int32Array(count)];
  return (random) => {
    let next = 0;
    for (const own of members) {
      const drawn = random.borrowIndices(own.length, own.length);
      for (let k = 0; k < own.length; k++) picks[next++] = own[drawn[k]];
    }
    return picks;
  };
}

/** n of the n rows with replacement, each equally likely: the draw for independent observations. */
function independentRows(n: number, strata?: Int32Array): FastDraw {
  const [pick, rows] = [unitPicker(n, strata), new Int32Array(n)];
  const copied = (random: RandomStream): Int32Array => (rows.set(pick(random)), rows);
  return { rows: copied, borrowRows: pick, strata };
}

/** Gives a function that lists the rows of some units, one unit after another. Each call writes over the last. */
export function rowsOfUnits(units: Int32Array[]): Clusters["rowsOf"] {
  let rows = new Int32Array(0);
  return (picks) => {
    let length = 0;
    for (let k = 0; k < picks.length; k++) length += units[picks[k]].length;
    if (length > rows.length) rows = new Int32Array(length + (length >> 2));
    for (let k = 0, next = 0; k < picks.length; k++) {
      const unit = units[picks[k]];
      for (let i = 0; i < unit.length; i++) rows[next++] = unit[i];
    }
    return rows.subarray(0, length);
  };
}

/**
 * As many whole clusters as there are, with replacement (Davison and Hinkley, 1997, section 3.8). Rows of one cluster
 * may be alike, so they stay together.
 */
function wholeClusters(clusters: Int32Array, strata?: Int32Array): FastDraw {
  const units = membersOf(clusters);
  const pick = unitPicker(units.length, strata);
  const rowsOf = rowsOfUnits(units);
  return { rows: (random) => rowsOf(pick(random)), units, strata, clusters: { pick, rowsOf } };
}

/**
 * Runs of `length` rows that start anywhere and wrap round the end, cut off at n rows (Politis and Romano, 1992).
 * Neighbours in a series may be alike, so they stay together. The jackknife leaves out blocks that do not overlap.
 */
function circularBlocks(n: number, length: number): FastDraw {
  const [all, rows, count] = [sequence(n), new Int32Array(n), Math.ceil(n / length)];
  return {
    rows(random) {
      const starts = random.borrowIndices(count, n);
      for (let k = 0, next = 0; k < count; k++) {
        const end = Math.min(n, next + length);
        for (let row = starts[k]; next < end; row++) rows[next++] = row < n ? row : row - n;
      }
      return rows;
    },
    units: Array.from({ length: count }, (_, k) => all.subarray(k * length, (k + 1) * length)),
  };
}

/** The draw that a record describes. Each call makes a new one, with rows of its own. */
export function createDraw(record: DrawRecord): FastDraw {
  switch (record.kind) {
    case "rows":
      return independentRows(record.n, record.strata);
    case "clusters":
      return wholeClusters(record.clusters, record.strata);
    case "blocks":
      return circularBlocks(record.n, record.length);
  }
}

/** How many independent things a draw takes: rows, clusters or blocks. */
export function unitCount(record: DrawRecord): number {
  if (record.kind === "clusters") return groupCount(record.clusters);
  return record.kind === "blocks" ? Math.ceil(record.n / record.length) : record.n;
}

/** The rows that one replicate of a seed draws. Replicates count from 0. */
export function rowsOfReplicate(record: DrawRecord, seed: number, replicate: number): Int32Array {
  const random = new RandomStream(seed);
  random.startReplicate(replicate);
  return createDraw(record).rows(random);
}
