import { threefry, threefryKey } from "./threefry";
import { WORD_RANGE, xoshiro } from "./xoshiro";
import { normalsFromWords } from "./ziggurat";

/**
 * The random numbers of one seed. Replicate k has a stream of its own: xoshiro128++, started from the Threefry image
 * of k under the seed. Saved workbooks depend on every bit of this, so it must never change.
 */
export class RandomStream {
  private readonly key: Int32Array;
  private readonly state = new Int32Array(4);
  private buffer = new Int32Array();
  private readonly spare = new Int32Array(1);

  constructor(seed: number) {
    this.key = threefryKey(seed % WORD_RANGE, Math.floor(seed / WORD_RANGE), 0, 0);
  }

  /** Moves to the start of a replicate's stream. Replicates count from 0, and each has further, independent lanes. */
  startReplicate(replicate: number, lane = 0): void {
    const { state } = this;
    state[0] = replicate;
    state[1] = lane;
    state[2] = state[3] = 0;
    threefry(state, this.key);
  }

  /** Fills `out` with indices below `bound`, each exactly as likely. */
  drawIndices(out: Int32Array, bound: number): void {
    xoshiro(this.state, out, bound);
  }

  /** Copies `values` into `out`, each negated if its bit is set: a word for every 32, lowest bit first. */
  drawSigns(values: Float64Array, out: Float64Array): void {
    const words = this.words((values.length + 31) >> 5);
    for (let i = 0; i < values.length; i++) out[i] = values[i] * (1 - 2 * ((words[i >> 5] >>> i) & 1));
  }

  /** Fills `out` with standard normal deviates. */
  drawNormals(out: Float64Array): void {
    normalsFromWords(this.words(out.length), out, this.nextWord);
  }

  /** Fills the first `count` places of `order` at random from all of it (Fisher and Yates), without bias. */
  shuffle(order: Int32Array, count: number): void {
    const words = this.words(count);
    for (let i = 0; i < count; i++) {
      const bound = order.length - i;
      let word = words[i];
      // The first test spares the division nearly always.
      while (Math.imul(word, bound) >>> 0 < bound && Math.imul(word, bound) >>> 0 < WORD_RANGE % bound)
        word = this.nextWord();
      const j = i + ((((word >>> 0) * bound) / WORD_RANGE) | 0);
      const chosen = order[j];
      order[j] = order[i];
      order[i] = chosen;
    }
  }

  private words(count: number): Int32Array {
    if (this.buffer.length !== count) this.buffer = new Int32Array(count);
    xoshiro(this.state, this.buffer, 0);
    return this.buffer;
  }

  private readonly nextWord = (): number => {
    xoshiro(this.state, this.spare, 0);
    return this.spare[0];
  };
}

/** The rows that a replicate, counted from 0, draws with replacement from n. */
export function rowsOfReplicate(seed: number, replicate: number, n: number): Int32Array {
  const stream = new RandomStream(seed);
  const rows = new Int32Array(n);
  stream.startReplicate(replicate);
  stream.drawIndices(rows, n);
  return rows;
}
