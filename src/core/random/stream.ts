import { threefry, threefryKey } from "./threefry";
import { xoshiro } from "./xoshiro";

const WORD_RANGE = 4294967296;
const BUFFER_WORDS = 1024;
/** Up to this bound an index comes from half a word, and fewer than one in eight are rejected. */
const HALF_WORD_BOUND = 8192;

/** Appends an index for each half that is accepted, the low half first. Writing regardless spares a branch. */
function indicesFromHalves(words: Int32Array, count: number, bound: number, out: Int32Array, from: number): number {
  const lastRejected = (65536 % bound) - 1;
  let filled = from;
  for (let i = 0; i < count; i++) {
    const word = words[i];
    const low = Math.imul(word & 0xffff, bound);
    const high = Math.imul(word >>> 16, bound);
    out[filled] = low >> 16;
    filled = (filled - ((lastRejected - (low & 0xffff)) >> 31)) | 0;
    out[filled] = high >> 16;
    filled = (filled - ((lastRejected - (high & 0xffff)) >> 31)) | 0;
  }
  return filled;
}

/** The product of a word and a bound up to 2²¹ is exact in a double. */
function indicesFromWords(words: Int32Array, count: number, bound: number, out: Int32Array, from: number): number {
  const firstAccepted = WORD_RANGE % bound;
  let filled = from;
  for (let i = 0; i < count; i++) {
    if (Math.imul(words[i], bound) >>> 0 >= firstAccepted) out[filled++] = ((words[i] >>> 0) * bound) / WORD_RANGE;
  }
  return filled;
}

/**
 * The random numbers of one seed. Replicate k has a stream of its own: xoshiro128++, started from the Threefry image
 * of k under the seed. Saved workbooks depend on every bit of this, so it must never change.
 */
export class RandomStream {
  private readonly key: Int32Array;
  private readonly state = new Int32Array(4);
  private readonly words = new Int32Array(BUFFER_WORDS);

  constructor(seed: number) {
    this.key = threefryKey(seed % WORD_RANGE, Math.floor(seed / WORD_RANGE), 0, 0);
  }

  /** Moves to the start of a replicate's stream. Replicates count from 0. */
  startReplicate(replicate: number): void {
    const { state } = this;
    state[0] = replicate;
    state[1] = state[2] = state[3] = 0;
    threefry(state, this.key);
  }

  /**
   * Fills `out` with indices below `bound`, each exactly as likely: multiply, keep the upper part, and reject the few
   * products that would tip the balance (Lemire, 2019, "Fast random integer generation in an interval").
   */
  drawIndices(out: Int32Array, bound: number): void {
    const halves = bound <= HALF_WORD_BOUND;
    let filled = 0;
    while (filled < out.length) {
      // A last half that is not needed falls past the end of `out`, where a typed array ignores it.
      const wanted = out.length - filled;
      const count = Math.min(halves ? (wanted + 1) >> 1 : wanted, BUFFER_WORDS);
      xoshiro(this.state, this.words, count);
      filled = (halves ? indicesFromHalves : indicesFromWords)(this.words, count, bound, out, filled);
    }
  }

  /** Copies `values` into `out`, each negated if its bit is set: a word for every 32, lowest bit first. */
  drawSigns(values: Float64Array, out: Float64Array): void {
    const { words } = this;
    for (let start = 0; start < values.length; start += 32 * BUFFER_WORDS) {
      const count = Math.min(values.length - start, 32 * BUFFER_WORDS);
      xoshiro(this.state, words, (count + 31) >> 5);
      for (let i = 0; i < count; i++) out[start + i] = values[start + i] * (1 - 2 * ((words[i >> 5] >>> i) & 1));
    }
  }
}

/** The rows that a replicate, counted from 0, draws with replacement from n. */
export function rowsOfReplicate(seed: number, replicate: number, n: number): Int32Array {
  const stream = new RandomStream(seed);
  const rows = new Int32Array(n);
  stream.startReplicate(replicate);
  stream.drawIndices(rows, n);
  return rows;
}
