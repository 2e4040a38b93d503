import { rotateLeft } from "./threefry";

/** Above the most cells that a range may hold. Pages that are never written to take no memory. */
export const MOST_DRAWS = 5 << 20;

/** Where `xoshiro` leaves its output, until the next draw. A constant array is read and written twice as fast. */
export const drawn = new Int32Array(MOST_DRAWS + 2);

/**
 * Fills `drawn` from `start` up to `end` by xoshiro128++, and advances the four-word state (Blackman and Vigna, 2021,
 * "Scrambled linear pseudorandom number generators"). Given a small bound, each half of a word becomes an index below
 * it or is rejected, as in indices.ts. That is the bootstrap's inner loop, and a second pass would add a fifth to it.
 */
export function xoshiro(state: Int32Array, start: number, end: number, smallBound: number): void {
  if (end > drawn.length - 1) throw new RangeError(`No room for ${end} draws`);
  // `| 0` tells the engine that these are integers, once and not at every turn.
  const bound = smallBound | 0;
  const last = end | 0;
  const firstAccepted = (65536 % (bound || 1)) | 0;
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let at = start | 0; at < last;) {
    const word = (rotateLeft((a + d) | 0, 7) + a) | 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotateLeft(d, 11);
    if (bound === 0) {
      drawn[at++] = word;
      continue;
    }
    const low = Math.imul(word & 0xffff, bound);
    const high = Math.imul(word >>> 16, bound);
    if ((low & 0xffff) >= firstAccepted) drawn[at++] = low >> 16;
    if ((high & 0xffff) >= firstAccepted) drawn[at++] = high >> 16;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}
