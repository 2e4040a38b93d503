import { dot, sequence } from "../../numeric/vector";
import { RandomStream } from "../../random/stream";
import { arrangementLister, countArrangements } from "./arrangements";
import {
  groupSizes,
  permutable,
  statisticOfOrder,
  type Permutable,
  type PermutedStatistic,
} from "./permuted-statistics";
import { countWithinStrata, strataLister, strataShuffler, type Strata } from "./strata";
import type { Sampler } from "../sampler";

/** Which arrangements a test goes through. */
interface Rearranging {
  /** Set where groups are rearranged only within strata. */
  strata?: Strata;
  /** How many arrangements there are, if every one is to be listed. */
  total?: number;
}

export interface PermutationProblem extends Rearranging {
  statistic: PermutedStatistic;
  /** The groups, or for pairs the two sides with the response first. */
  columns: Float64Array[];
}

export interface PermutationData extends Permutable, Rearranging {
  kind: "permutation";
}

/**
 * How many rearrangements a test has: 2ⁿ sign changes if paired, n! orders for a correlation or a slope, and otherwise
 * the ways to deal the values into the groups. Infinity where that is more than `most`.
 */
export function countPermutations({ statistic, columns, strata }: PermutationProblem, most: number): number {
  const n = columns[0].length;
  if (statistic === "paired") return n < 31 && 1 << n <= most ? 1 << n : Infinity;
  return strata ? countWithinStrata(strata, most) : countArrangements(groupSizes(statistic, columns), most);
}

/** Writes arrangement k, given the stream at the start of replicate k. */
type Arranger = (random: RandomStream, k: number) => void;

/** Arranges by copying `values` into `signed` with new signs. */
function signArranger({ total }: Rearranging, values: Float64Array, signed: Float64Array): Arranger {
  if (total === undefined) return (random) => random.drawSigns(values, signed);
  return (_, k) => {
    for (let i = 0; i < values.length; i++) signed[i] = (k >> i) & 1 ? -values[i] : values[i];
  };
}

/** Arranges by dealing `order`, which starts as 0, 1, 2, …, into groups of these sizes. */
function orderArranger({ strata, total }: Rearranging, sizes: Int32Array, order: Int32Array): Arranger {
  if (total !== undefined) {
    const list = strata ? strataLister(strata, total) : arrangementLister(sizes, total);
    return (_, k) => list(k, order);
  }
  if (strata) return strataShuffler(strata, order);
  const original = order.slice();
  return (random) => {
    order.set(original);
    // The last group gets what is left.
    random.shuffle(order, order.length - sizes[sizes.length - 1]);
  };
}

/** The paired test's sampler: the mean difference under new signs, since swapping a pair negates its difference. */
function signSampler(data: PermutationData): Sampler {
  const { values, unit } = data;
  const signed = new Float64Array(values.length);
  const ones = new Float64Array(values.length).fill(1);
  const arrange = signArranger(data, values, signed);
  return (random, replicate) => {
    arrange(random, replicate.number);
    replicate.values[0] = dot(signed, ones) * unit;
  };
}

/**
 * The sampler of a permutation test. A replicate is the statistic of a random rearrangement, or in an exact test of the
 * arrangement that has the replicate's number.
 */
export function permutationSampler(data: PermutationData): Sampler {
  if (data.statistic === "paired") return signSampler(data);
  const order = sequence(data.values.length);
  const statistic = statisticOfOrder(data, order);
  const arrange = orderArranger(data, data.sizes, order);
  return (random, replicate) => {
    arrange(random, replicate.number);
    replicate.values[0] = statistic();
  };
}

/**
 * The arrangement behind one replicate of a seed, counted from 0. With the columns laid end to end, place i gets the
 * value from place `order[i]`. For a correlation or a slope only the first column moves, and only its places are given.
 */
export function arrangementOfReplicate(problem: PermutationProblem, seed: number, replicate: number): Int32Array {
  const random = new RandomStream(seed);
  random.startReplicate(replicate);
  const sizes = groupSizes(problem.statistic, problem.columns);
  const order = sequence(sizes.reduce((total, size) => total + size));
  if (problem.statistic !== "paired") {
    orderArranger(problem, sizes, order)(random, replicate);
    return order;
  }
  const [n] = sizes;
  const signs = new Float64Array(n);
  signArranger(problem, new Float64Array(n).fill(1), signs)(random, replicate);
  return order.map((place) => (signs[place % n] < 0 ? (place + n) % (2 * n) : place));
}

/** Prepares the data for a permutation test, and computes their own statistic. One within rounding of 0 becomes 0. */
export function preparePermutation({ statistic, columns, strata, total }: PermutationProblem): {
  data: PermutationData;
  observed: number;
} {
  const data: PermutationData = { ...permutable(statistic, columns), kind: "permutation", strata, total };
  const { values, unit } = data;
  const observed =
    data.statistic === "paired"
      ? dot(
          values,
          values.map(() => 1),
        ) * unit
      : statisticOfOrder(data, sequence(values.length))();
  return { data, observed: Math.abs(observed) <= data.tolerance && data.statistic !== "f" ? 0 : observed };
}
