import { drawIndices, isRejected, upperProduct, WORD_RANGE } from "./indices";
import { threefry, threefryKey } from "./threefry";
import { block, BLOCK_WORDS, xoshiro } from "./xoshiro";
import { normalsFromWords } from "./ziggurat";

/**
 * The random numbers of one seed. Replicate k has a stream of its own: xoshiro128++, started from the Threefry image
 * of k under the seed. Saved workbooks depend on every bit of this, so it must never change.
 */
export class RandomStream {
  private readonly key: Int32Array;
  private readonly state = new Int32Array(4);
  private buffer = new Int32Array();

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
    drawIndices(this.state, out, bound);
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
    const n = order.length;
    for (let i = 0; i < count; i++) {
      const bound = n - i;
      let word = words[i];
      while (isRejected(word, bound)) word = this.nextWord();
      const j = i + upperProduct(word, bound);
      const chosen = order[j];
      const displaced = order[i];
      order[i] = chosen;
      order[j] = displaced;
    }
  }

  private words(count: number): Int32Array {
    if (this.buffer.length !== count) this.buffer = new Int32Array(count);
    for (let filled = 0; filled < count; filled += BLOCK_WORDS) {
      const more = Math.min(count - filled, BLOCK_WORDS);
      xoshiro(this.state, more);
      this.buffer.set(block.subarray(0, more), filled);
    }
    return this.buffer;
  }

  private readonly nextWord = (): number => {
    xoshiro(this.state, 1);
    return block[0];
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
