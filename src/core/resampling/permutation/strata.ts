// Rearranging within strata: a value may only change places with others of its own stratum.
import type { RandomStream } from "../../random/stream";
import { arrangementLister, countArrangements } from "./arrangements";

/** The strata that hold more than one group, in order. In the others nothing can change. */
export interface Strata {
  /** Each stratum's places in turn, among the groups' values laid end to end. */
  places: Int32Array;
  /** For each stratum in turn, the sizes of the groups that it holds. */
  sizes: Int32Array;
  /** How many groups each stratum holds. */
  groupCounts: Int32Array;
}

/**
 * Sorts the values into strata, given the code of each value of each group. Strata stand in the order in which they
 * first appear, so that renaming one changes no draw.
 */
export function stratified(codes: Int32Array[]): Strata {
  const members = new Map<number, { places: number[]; sizes: number[]; lastGroup: number }>();
  let place = 0;
  codes.forEach((ofGroup, group) => {
    for (const code of ofGroup) {
      const stratum = members.get(code) ?? { places: [], sizes: [], lastGroup: -1 };
      members.set(code, stratum);
      if (stratum.lastGroup !== group) stratum.sizes.push(0);
      stratum.lastGroup = group;
      stratum.sizes[stratum.sizes.length - 1]++;
      stratum.places.push(place++);
    }
  });
  const mixed = [...members.values()].filter(({ sizes }) => sizes.length > 1);
  return {
    places: Int32Array.from(mixed.flatMap(({ places }) => places)),
    sizes: Int32Array.from(mixed.flatMap(({ sizes }) => sizes)),
    groupCounts: Int32Array.from(mixed, ({ sizes }) => sizes.length),
  };
}

/** Each stratum's group sizes, and its own part of `items`, which lines up with the strata's places. */
function eachStratum(strata: Strata, items: Int32Array): { sizes: Int32Array; items: Int32Array }[] {
  let [group, place] = [0, 0];
  return Array.from(strata.groupCounts, (count) => {
    const sizes = strata.sizes.subarray(group, (group += count));
    return { sizes, items: items.subarray(place, (place += sizes.reduce((n, size) => n + size))) };
  });
}

/** The product of the strata's numbers of arrangements, or Infinity if above `most`. */
export function countWithinStrata(strata: Strata, most: number): number {
  let total = 1;
  for (const { sizes } of eachStratum(strata, strata.places)) {
    total *= countArrangements(sizes, most);
    if (total > most) return Infinity;
  }
  return total;
}

/** Gives a function that shuffles each stratum in turn into its own places of `order`, and leaves the other places. */
export function strataShuffler(strata: Strata, order: Int32Array): (random: RandomStream) => void {
  const { places } = strata;
  const dealt = places.slice();
  const parts = eachStratum(strata, dealt);
  const items = parts.map((part) => part.items);
  const counts = Int32Array.from(parts, ({ sizes, items: { length } }) => length - sizes[sizes.length - 1]);
  return (random) => {
    dealt.set(places);
    for (let s = 0; s < items.length; s++) random.shuffle(items[s], counts[s]);
    for (let i = 0; i < places.length; i++) order[places[i]] = dealt[i];
  };
}

/**
 * Gives a function that writes arrangement k of all `total` into the strata's places of `order`. The strata's own
 * arrangements are the digits of k, with the last stratum's changing fastest.
 */
export function strataLister(strata: Strata, total: number): (k: number, order: Int32Array) => void {
  const parts = eachStratum(strata, strata.places).map(({ sizes, items: places }) => {
    const ways = countArrangements(sizes, total);
    return { places, ways, list: arrangementLister(sizes, ways), dealt: new Int32Array(places.length) };
  });
  return (k, order) => {
    for (let s = parts.length - 1, rest = k; s >= 0; s--) {
      const { places, ways, list, dealt } = parts[s];
      list(rest % ways, dealt);
      rest = Math.floor(rest / ways);
      for (let i = 0; i < places.length; i++) order[places[i]] = places[dealt[i]];
    }
  };
}
