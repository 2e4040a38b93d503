// Arithmetic on summaries, each on its own fast path. One that would lose digits takes the plain path by itself.
import { sequence } from "../../../numeric/vector";
import type { Replicate } from "../../sampler";
import { gather } from "../bootstrap";
import { withoutError } from "../statistics";
import { fewestRows, ownTable, summarise } from "../summaries";
import { joiner } from "../summaries-arithmetic";
import type { PreparedSummaries, PreparedSummary } from "../summaries-prepared";
import type { FastPath } from "./fast-path";
import { fastPart } from "./summaries-parts";
import { fastTotals, isTotalled } from "./summaries-totals";

/** The rows that meet a condition, which several summaries may share. */
class Subset {
  /** Each of the sample's rows as an index among those that meet the condition, or −1. */
  readonly places: Int32Array;
  /** The last resample's rows that meet it, as such indices. */
  drawn = new Int32Array(0);
  private buffer = new Int32Array(0);

  constructor(rows: Int32Array, n: number) {
    this.places = new Int32Array(n).fill(-1);
    rows.forEach((row, k) => (this.places[row] = k));
  }

  select(rows: Int32Array): void {
    if (this.buffer.length < rows.length) this.buffer = new Int32Array(rows.length);
    const { places, buffer } = this;
    let count = 0;
    for (let i = 0; i < rows.length; i++) {
      // Every place is written, and only one of 0 or more is kept.
      const place = places[rows[i]];
      buffer[count] = place;
      count += 1 + (place >> 31);
    }
    this.drawn = buffer.subarray(0, count);
  }
}

/** One summary on rows of its own table. `own.values` receives each result. */
class Summariser {
  readonly own: Replicate;
  private readonly part;
  private readonly table;
  private readonly fewest;

  constructor(private readonly summary: PreparedSummary) {
    this.own = { number: 0, values: new Float64Array(summary.whole.length), extraCost: 0 };
    this.part = fastPart(summary);
    this.table = ownTable(summary);
    this.fewest = fewestRows(summary);
  }

  /** Gives the cost of any step on the plain path. */
  compute(rows: Int32Array): number {
    const { own } = this;
    own.extraCost = 0;
    if (rows.length < this.fewest) own.values.fill(NaN);
    else if (!this.part.compute(rows, own)) own.values.set(summarise(this.summary, gather(this.table, rows)));
    return own.extraCost;
  }

  /** Each term's value without each row. */
  jackknife(): Float64Array[] {
    const count = this.table[0].length;
    if (count <= this.fewest) return Array.from(this.own.values, () => new Float64Array(count).fill(NaN));
    // Computing on this one would write over the sums that its jackknife is reading.
    const twin = new Summariser(this.summary);
    return this.part.jackknife((row) => {
      twin.compute(sequence(count).filter((other) => other !== row));
      return twin.own.values;
    });
  }
}

/** The fast path of `summariesStatistic`. Its jackknife values are the true ones, in the rows' order. */
export function fastSummaries({ n, summaries, statistics }: PreparedSummaries): FastPath {
  const conditions = [...new Set(summaries.flatMap(({ rows }) => (rows ? [rows] : [])))];
  const subsets = conditions.map((rows) => new Subset(rows, n));
  const subsetOf = summaries.map(({ rows }) => rows && subsets[conditions.indexOf(rows)]);
  const summarisers = summaries.map((summary) => new Summariser(summary));
  const values = summarisers.map(({ own }) => own.values);
  const join = joiner(statistics, summaries, values);
  const total = fastTotals(summaries, n, values);
  const others = [...summaries.keys()].filter((s) => !isTotalled(summaries[s]));
  const picked = subsets.filter((subset) => others.some((s) => subsetOf[s] === subset));
  const results = new Float64Array(statistics.length);

  function ofWholeSample(): Float64Array {
    summaries.forEach(({ whole }, s) => values[s].set(whole));
    join(results);
    return results;
  }

  return {
    compute(rows, replicate) {
      total(rows);
      for (const subset of picked) subset.select(rows);
      for (const s of others) replicate.extraCost += summarisers[s].compute(subsetOf[s]?.drawn ?? rows);
      join(replicate.values);
      return true;
    },
    jackknife() {
      const columns = statistics.map(() => new Float64Array(n).fill(NaN));
      // A summary that is undefined on the whole sample would be computed afresh for every row.
      if (Number.isNaN(ofWholeSample()[0])) return columns;
      const jackknives = summarisers.map((summariser) => summariser.jackknife());
      for (let row = 0; row < n; row++) {
        for (let s = 0; s < summaries.length; s++) {
          const place = subsetOf[s]?.places[row] ?? row;
          const { whole } = summaries[s];
          for (let k = 0; k < whole.length; k++) values[s][k] = place < 0 ? whole[k] : jackknives[s][k][place];
        }
        join(results);
        for (let j = 0; j < results.length; j++) columns[j][row] = results[j];
      }
      return columns;
    },
    originals: () => Array.from(ofWholeSample(), withoutError),
  };
}
