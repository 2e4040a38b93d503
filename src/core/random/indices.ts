// An index is the upper part of word * bound, rejected where the lower part shows one of the few products that would
// make some indices likelier (Lemire, 2019, "Fast random integer generation in an interval").
import { block, BLOCK_WORDS, xoshiro } from "./xoshiro";

export const WORD_RANGE = 4294967296;
/** Up to this bound an index comes from half a word, and fewer than one in eight are rejected. */
const HALF_WORD_BOUND = 8192;

const accepted = new Int32Array(2 * BLOCK_WORDS);

/** The index that a word gives, for a bound up to 2²¹: in integers where they suffice, or else exactly in a double. */
export function upperProduct(word: number, bound: number): number {
  if (bound >= 32768) return (((word >>> 0) * bound) / WORD_RANGE) | 0;
  return (Math.imul(word >>> 16, bound) + (Math.imul(word & 0xffff, bound) >> 16)) >> 16;
}

/** The first test spares the division nearly always. */
export function isRejected(word: number, bound: number): boolean {
  const lower = Math.imul(word, bound) >>> 0;
  return lower < bound && lower < WORD_RANGE % bound;
}

function acceptHalves(words: number, bound: number): number {
  const firstAccepted = 65536 % bound;
  let found = 0;
  for (let i = 0; i < words; i++) {
    const word = block[i & (BLOCK_WORDS - 1)];
    const low = Math.imul(word & 0xffff, bound);
    const high = Math.imul(word >>> 16, bound);
    if ((low & 0xffff) >= firstAccepted) accepted[found++ & (2 * BLOCK_WORDS - 1)] = low >> 16;
    if ((high & 0xffff) >= firstAccepted) accepted[found++ & (2 * BLOCK_WORDS - 1)] = high >> 16;
  }
  return found;
}

function acceptWords(words: number, bound: number): number {
  let found = 0;
  for (let i = 0; i < words; i++) if (!isRejected(block[i], bound)) accepted[found++] = upperProduct(block[i], bound);
  return found;
}

/** Fills `out` with indices below `bound`, each exactly as likely. A last half that is not needed is dropped. */
export function drawIndices(state: Int32Array, out: Int32Array, bound: number): void {
  const inHalves = bound <= HALF_WORD_BOUND;
  for (let filled = 0; filled < out.length;) {
    const wanted = out.length - filled;
    const words = Math.min(inHalves ? (wanted + 1) >> 1 : wanted, BLOCK_WORDS);
    xoshiro(state, words);
    const found = Math.min(inHalves ? acceptHalves(words, bound) : acceptWords(words, bound), wanted);
    out.set(accepted.subarray(0, found), filled);
    filled += found;
  }
}
