/** Each round's two rotations, repeating after eight rounds. */
const ROTATIONS = Int32Array.of(10, 26, 11, 21, 13, 27, 23, 5, 6, 20, 17, 11, 25, 10, 18, 20);
const KEY_PARITY = 0x1bd11bda;
const ROUNDS = 20;

export function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** A four-word key with the fifth word that Threefry derives from it. */
export function threefryKey(k0: number, k1: number, k2: number, k3: number): Int32Array {
  return Int32Array.of(k0, k1, k2, k3, KEY_PARITY ^ k0 ^ k1 ^ k2 ^ k3);
}

/**
 * Scrambles a four-word block in place with Threefry-4x32-20 (Salmon, Moraes, Dror and Shaw, 2011,
 * "Parallel random numbers: as easy as 1, 2, 3"). Under one key, different blocks never give the same result.
 */
export function threefry(block: Int32Array, key: Int32Array): void {
  let a = (block[0] + key[0]) | 0;
  let b = (block[1] + key[1]) | 0;
  let c = (block[2] + key[2]) | 0;
  let d = (block[3] + key[3]) | 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const rotation = (2 * round - 2) & 15;
    a = (a + b) | 0;
    c = (c + d) | 0;
    const mixed = rotateLeft(b, ROTATIONS[rotation]) ^ a;
    b = rotateLeft(d, ROTATIONS[rotation + 1]) ^ c;
    d = mixed;
    if (round % 4 === 0) {
      const injection = round >> 2;
      a = (a + key[injection % 5]) | 0;
      b = (b + key[(injection + 1) % 5]) | 0;
      c = (c + key[(injection + 2) % 5]) | 0;
      d = (d + key[(injection + 3) % 5] + injection) | 0;
    }
  }
  block[0] = a;
  block[1] = b;
  block[2] = c;
  block[3] = d;
}
