import { rotateLeft } from "./threefry";

export const BLOCK_WORDS = 1024;

/** Where `xoshiro` leaves its output. Being one constant array makes reading and writing it twice as fast. */
export const block = new Int32Array(BLOCK_WORDS);

/**
 * Writes the next `count` words of xoshiro128++ to `block`, and advances the four-word state (Blackman and Vigna, 2021,
 * "Scrambled linear pseudorandom number generators").
 */
export function xoshiro(state: Int32Array, count: number): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let i = 0; i < count; i++) {
    block[i] = (rotateLeft((a + d) | 0, 7) + a) | 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotateLeft(d, 11);
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}
