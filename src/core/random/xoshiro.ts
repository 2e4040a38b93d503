import { rotateLeft } from "./threefry";

export const WORD_RANGE = 4294967296;
/** Up to this bound an index comes from half a word, and fewer than one in eight are rejected. */
const HALF_WORD_BOUND = 8192;

/**
 * Fills `out` with indices below `bound` (at most 2²¹), or with whole words if `bound` is 0, and advances the state.
 *
 * The words are xoshiro128++ (Blackman and Vigna, 2021, "Scrambled linear pseudorandom number generators"). An index
 * is the upper part of word * bound, rejected where the lower part shows one of the few products that would make some
 * indices likelier (Lemire, 2019, "Fast random integer generation in an interval"). Keeping the two in one loop
 * halves the time.
 */
export function xoshiro(state: Int32Array, out: Int32Array, bound: number): void {
  const halves = bound > 0 && bound <= HALF_WORD_BOUND;
  const firstAccepted = ((halves ? 65536 : WORD_RANGE) % bound) | 0;
  const count = out.length;
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  let filled = 0;
  while (filled < count) {
    const word = (rotateLeft((a + d) | 0, 7) + a) | 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotateLeft(d, 11);
    if (halves) {
      const low = Math.imul(word & 0xffff, bound);
      const high = Math.imul(word >>> 16, bound);
      if ((low & 0xffff) >= firstAccepted) out[filled++] = low >> 16;
      if ((high & 0xffff) >= firstAccepted && filled < count) out[filled++] = high >> 16;
    } else if (bound === 0) {
      out[filled++] = word;
    } else if (Math.imul(word, bound) >>> 0 >= firstAccepted) {
      out[filled++] = ((word >>> 0) * bound) / WORD_RANGE;
    }
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}
