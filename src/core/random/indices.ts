// An index is the upper part of word * bound, rejected where the lower part shows one of the few products that would
// make some indices likelier (Lemire, 2019, "Fast random integer generation in an interval").
import { drawn, xoshiro } from "./xoshiro";

export const WORD_RANGE = 4294967296;
/** Up to this bound an index comes from half a word, and fewer than one in eight are rejected. */
const HALF_WORD_BOUND = 8192;

/** The index that a word gives, for a bound up to 2²¹: in integers where they suffice, or else exactly in a double. */
export function upperProduct(word: number, bound: number): number {
  if (bound >= 32768) return (((word >>> 0) * bound) / WORD_RANGE) | 0;
  return (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >> 16)) >> 16;
}

/** True of every rejected word and of few others. It spares a division, which slows a loop even where it is not done. */
function isDoubtful(word: number, bound: number): boolean {
  return Math.imul(word, bound) >>> 0 < bound >>> 0;
}

export function isRejected(word: number, bound: number): boolean {
  return isDoubtful(word, bound) && Math.imul(word, bound) >>> 0 < WORD_RANGE % bound;
}

/** Swaps each place from `start` with the one that its word picks, up to the next doubtful word. Gives where it stops. */
export function swapUntilDoubtful(order: Int32Array, start: number, end: number): number {
  const n = order.length | 0;
  const last = end | 0;
  let i = start | 0;
  do {
    const j = (i + upperProduct(drawn[i], (n - i) | 0)) | 0;
    const chosen = order[j];
    const displaced = order[i];
    order[i] = chosen;
    order[j] = displaced;
    i = (i + 1) | 0;
  } while (i < last && !isDoubtful(drawn[i], (n - i) | 0));
  return i;
}

/** Turns the words from `start` up to `end` into indices, closing the gaps of rejected ones. Gives where they stop. */
function acceptWords(start: number, end: number, bound: number): number {
  let at = start;
  for (let i = start; i < end; i++) {
    const word = drawn[i];
    if (!isRejected(word, bound)) drawn[at++] = upperProduct(word, bound);
  }
  return at;
}

/** Starts `drawn` with `count` indices below `bound`, each exactly as likely. A last half that is not needed is dropped. */
export function drawIndices(state: Int32Array, count: number, bound: number): void {
  if (bound <= HALF_WORD_BOUND) return xoshiro(state, 0, count, bound);
  for (let found = 0; found < count; found = acceptWords(found, count, bound)) xoshiro(state, found, count, 0);
}
