import { upperProduct } from "../../src/core/random/indices";
import { RandomStream, rowsOfReplicate } from "../../src/core/random/stream";
import { threefry, threefryKey } from "../../src/core/random/threefry";
import { drawn, xoshiro } from "../../src/core/random/xoshiro";
import references from "../fixtures/r-references.json";

const words = (hex) => Int32Array.from(hex.split(" "), (word) => parseInt(word, 16));

// Reference: the known-answer vectors published with Random123.
test.each([
  ["0 0 0 0", "0 0 0 0", "9c6ca96a e17eae66 fc10ecd4 5256a7d8"],
  ["ffffffff ffffffff ffffffff ffffffff", "ffffffff ffffffff ffffffff ffffffff", "2a881696 57012287 f6c7446e a16a6732"],
  ["243f6a88 85a308d3 13198a2e 03707344", "a4093822 299f31d0 082efa98 ec4e6c89", "59cd1dbb b8879579 86b5d00c ac8b6d84"],
])("Threefry-4x32-20 scrambles %s as published", (counter, key, expected) => {
  const scrambled = words(counter);
  threefry(scrambled, threefryKey(...words(key)));
  expect(scrambled).toEqual(words(expected));
});

// Reference: PHP's test of the same generator (ext/random), whose answer is the little-endian bytes fa3c872c.
test("xoshiro128++ gives the published 102,401st word from the state 1, 2, 3, 4", () => {
  const state = Int32Array.of(1, 2, 3, 4);
  xoshiro(state, 0, 102401, 0);
  expect(drawn[102400]).toBe(0x2c873cfa);
});

// Reference: scripts/references/generator.R.
test.each(references.draws)("seed $seed draws R's rows from $n", ({ seed, n, number, first, last, sum }) => {
  const rows = Array.from(rowsOfReplicate(seed, number - 1, n), (row) => row + 1);
  expect([rows.slice(0, 7), rows.slice(-7), rows.reduce((a, b) => a + b)]).toEqual([first, last, sum]);
});

// Without rejection, some of 7,282 rows would be drawn 9 times for every 8 of the others.
test.each([2, 3, 1000, 7282, 8193, 50000])("indices below %i are equally likely", (bound) => {
  const perIndex = Math.ceil(4e6 / bound);
  const stream = new RandomStream(3);
  stream.startReplicate(0);
  const indices = stream.drawIndices(perIndex * bound, bound);
  const counts = new Float64Array(bound);
  for (let i = 0; i < indices.length; i++) counts[indices[i]]++;
  const chiSquare = counts.reduce((sum, count) => sum + (count - perIndex) ** 2 / perIndex, 0);
  expect(Math.abs(chiSquare - (bound - 1))).toBeLessThan(5 * Math.sqrt(2 * bound));
  expect(Math.min(...counts)).toBeGreaterThan(0);
});

test("neighbouring seeds and replicates share no resample", () => {
  const resamples = new Set();
  for (const seed of [0, 1, 2, 2 ** 32, 2 ** 32 + 1]) {
    for (let replicate = 0; replicate < 200; replicate++) resamples.add(rowsOfReplicate(seed, replicate, 20).join());
  }
  expect(resamples.size).toBe(1000);
});

test("signs are fair", () => {
  const ones = new Float64Array(100001).fill(1);
  const signs = new Float64Array(ones.length);
  const stream = new RandomStream(1);
  stream.startReplicate(0);
  stream.drawSigns(ones, signs);
  expect(new Set(signs)).toEqual(new Set([1, -1]));
  expect(Math.abs(signs.reduce((a, b) => a + b))).toBeLessThan(4 * Math.sqrt(ones.length));
});

test.each([3, 32767, 32768, 2097152])("a word times %i has the upper part that exact arithmetic gives", (bound) => {
  for (const word of [0, 1, 0xffff, 0x10000, 0x7fffffff, 0x80000000, 0xdeadbeef, 0xffffffff]) {
    expect(upperProduct(word | 0, bound)).toBe(Number((BigInt(word) * BigInt(bound)) >> 32n));
  }
});
