import { rotateLeft } from "./threefry";

/**
 * Writes the next `count` outputs of xoshiro128++ (Blackman and Vigna, 2021, "Scrambled linear pseudorandom number
 * generators") and advances its four-word state.
 */
export function xoshiro(state: Int32Array, words: Int32Array, count: number): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let i = 0; i < count; i++) {
    words[i] = rotateLeft((a + d) | 0, 7) + a;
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
