import { drawIndices, shuffle, WORD_RANGE } from "./indices";
import { threefry, threefryKey } from "./threefry";
import { nextWord, state } from "./xoshiro";
import { drawNormals } from "./ziggurat";

/**
 * The random numbers of one seed. Replicate k has a stream of its own: xoshiro128++, started from the Threefry image
 * of k under the seed. Saved workbooks depend on every bit of this, so it must never change.
 * All seeds share one generator, so starting a replicate ends the one before.
 */
export class RandomStream {
  private readonly key: Int32Array;

  constructor(seed: number) {
    this.key = threefryKey(seed % WORD_RANGE, Math.floor(seed / WORD_RANGE), 0, 0);
  }

  /** Moves to the start of a replicate's stream. Replicates count from 0, and each has further, independent lanes. */
  startReplicate(replicate: number, lane = 0): void {
    state[0] = replicate;
    state[1] = lane;
    state[2] = state[3] = 0;
    threefry(state, this.key);
  }

  readonly drawIndices = drawIndices;
  readonly drawNormals = drawNormals;
  readonly shuffle = shuffle;

  /** Copies `values` into `out`, each negated if its bit is set: a word for every 32, lowest bit first. */
  drawSigns(values: Float64Array, out: Float64Array): void {
    for (let i = 0, word = 0; i < values.length; i++) {
      if ((i & 31) === 0) word = nextWord();
      out[i] = values[i] * (1 - 2 * ((word >>> i) & 1));
    }
  }
}

/** The rows that a replicate, counted from 0, draws with replacement from n. */
export function rowsOfReplicate(seed: number, replicate: number, n: number): Int32Array {
  const stream = new RandomStream(seed);
  stream.startReplicate(replicate);
  return stream.drawIndices(n, n).slice();
}
