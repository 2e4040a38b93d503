import { threefry, threefryKey } from "./threefry";
import { WORD_RANGE, xoshiro } from "./xoshiro";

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

  /** Moves to the start of a replicate's stream. Replicates count from 0. */
  startReplicate(replicate: number): void {
    const { state } = this;
    state[0] = replicate;
    state[1] = state[2] = state[3] = 0;
    threefry(state, this.key);
  }

  /** Fills `out` with indices below `bound`, each exactly as likely. */
  drawIndices(out: Int32Array, bound: number): void {
    xoshiro(this.state, out, bound);
  }

  /** Fills `out` with random bits. */
  drawWords(out: Int32Array): void {
    xoshiro(this.state, out, 0);
  }

  /** Copies `values` into `out`, each negated if its bit is set: a word for every 32, lowest bit first. */
  drawSigns(values: Float64Array, out: Float64Array): void {
    const count = (values.length + 31) >> 5;
    if (this.buffer.length !== count) this.buffer = new Int32Array(count);
    const words = this.buffer;
    this.drawWords(words);
    for (let i = 0; i < values.length; i++) out[i] = values[i] * (1 - 2 * ((words[i >> 5] >>> i) & 1));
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
