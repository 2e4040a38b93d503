import { drawIndices, isRejected, swapUntilDoubtful, WORD_RANGE } from "./indices";
import { threefry, threefryKey } from "./threefry";
import { drawn, MOST_DRAWS, xoshiro } from "./xoshiro";
import { normalsFromWords } from "./ziggurat";

/**
 * The random numbers of one seed. Replicate k has a stream of its own: xoshiro128++, started from the Threefry image
 * of k under the seed. Saved workbooks depend on every bit of this, so it must never change.
 */
export class RandomStream {
  private readonly key: Int32Array;
  private readonly state = new Int32Array(4);
  private indices = drawn;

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

  /** Indices below `bound`, each exactly as likely. The next draw from any stream overwrites them. */
  drawIndices(count: number, bound: number): Int32Array {
    drawIndices(this.state, count, bound);
    if (this.indices.length !== count) this.indices = drawn.subarray(0, count);
    return this.indices;
  }

  /** Copies `values` into `out`, each negated if its bit is set: a word for every 32, lowest bit first. */
  drawSigns(values: Float64Array, out: Float64Array): void {
    xoshiro(this.state, 0, (values.length + 31) >> 5, 0);
    for (let i = 0; i < values.length; i++) out[i] = values[i] * (1 - 2 * ((drawn[i >> 5] >>> i) & 1));
  }

  /** Fills `out` with standard normal deviates. */
  drawNormals(out: Float64Array): void {
    xoshiro(this.state, 0, out.length, 0);
    normalsFromWords(out, this.nextWord);
  }

  /** Fills the first `count` places of `order` at random from all of it (Fisher and Yates), without bias. */
  shuffle(order: Int32Array, count: number): void {
    xoshiro(this.state, 0, count, 0);
    for (let i = 0; i < count; i = swapUntilDoubtful(order, i, count)) {
      while (isRejected(drawn[i], order.length - i)) drawn[i] = this.nextWord();
    }
  }

  /** Drawn beyond the others, which may still be in use. */
  private readonly nextWord = (): number => {
    xoshiro(this.state, MOST_DRAWS, MOST_DRAWS + 1, 0);
    return drawn[MOST_DRAWS];
  };
}

/** The rows that a replicate, counted from 0, draws with replacement from n. */
export function rowsOfReplicate(seed: number, replicate: number, n: number): Int32Array {
  const stream = new RandomStream(seed);
  stream.startReplicate(replicate);
  return stream.drawIndices(n, n).slice();
}
