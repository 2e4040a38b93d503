// The score Z'C(y − mean) and the information Z'CWZ of a logistic or Poisson model, where C counts each row's draws.
// The rows that count are packed into constant arrays, a block at a time and in panels of four columns.
import { prime } from "./prime";
import { fillExponentials, tabledExponential } from "./tabled-exponential";

/** A model whose linear predictor at the coordinates `at` is start + axes · at. */
export interface LikelihoodRows {
  /** Whether the mean is the logistic function of the linear predictor, or else its exponential. */
  isLogistic: boolean;
  axes: Float64Array[];
  start: Float64Array;
  response: Float64Array;
}

export interface LikelihoodSummer {
  /** Says how often each row counts from now on. The counts must not change until the next call. */
  count(counts: Int32Array): void;
  /** Fills `score`, and the lower triangle of `information` if it is given, row by row. */
  sum(at: Float64Array, score: Float64Array, information?: Float64Array): void;
}

const BLOCK_ROWS = 1 << 14;
const PANELS_LENGTH = 1 << 17;

/** Arrays of one length, a few cache lines out of step so that they do not evict each other. */
function staggered(count: number, length: number): Float64Array[] {
  const stride = length + 72;
  const storage = new Float64Array(count * stride);
  return Array.from({ length: count }, (_, k) => storage.subarray(k * stride, k * stride + length));
}

const [firsts, seconds, thirds, fourths] = staggered(4, PANELS_LENGTH);
const [starts, responses, repeats, etas, residuals, weights] = staggered(6, BLOCK_ROWS);
const listed = new Int32Array(BLOCK_ROWS);
const tile = new Float64Array(16);
/** The summer whose only block is packed, if any is. */
let packedBy: unknown;

/** Lists the rows from `from` up to `to` whose count is above 0, and gives their number. */
function listRows(counts: Int32Array, from: number, to: number): number {
  let found = 0;
  for (let row = from | 0; row < to; row++) {
    const count = counts[row];
    listed[found] = row;
    repeats[found] = count;
    // Adds 1 if the count is above 0, without a branch to guess wrong.
    found = (found + ((0 - count) >>> 31)) | 0;
  }
  return found;
}

function packRows(start: Float64Array, response: Float64Array, rows: number): void {
  for (let i = 0; i < rows; i++) {
    const row = listed[i];
    const y = response[row];
    starts[i] = start[row];
    responses[i] = y;
  }
}

/** Packs the listed rows of a panel, which holds each row's four entries side by side. */
function packPanel(panel: Float64Array, offset: number, rows: number): void {
  offset |= 0;
  for (let i = 0; i < rows; i++) {
    const from = listed[i] << 2;
    const to = (offset + i) | 0;
    const d = panel[(from + 3) | 0];
    const c = panel[(from + 2) | 0];
    const b = panel[(from + 1) | 0];
    firsts[to] = panel[from];
    seconds[to] = b;
    thirds[to] = c;
    fourths[to] = d;
  }
}

/** Adds a panel's part to the linear predictors; the first panel starts them. Its coordinates are first in `tile`. */
function addPanel(offset: number, rows: number): void {
  const a = tile[0];
  const b = tile[1];
  const c = tile[2];
  const d = tile[3];
  offset |= 0;
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const p = (offset + i) | 0;
    const part = a * firsts[p] + b * seconds[p] + (c * thirds[p] + d * fourths[p]);
    etas[i] = (offset === 0 ? starts[i] : etas[i]) + part;
  }
}

/** Weighs the rows at the coordinates 0, where each one's residual and weight are known, side by side in `known`. */
function weighKnown(known: Float64Array, rows: number): void {
  for (let i = 0; i < rows; i++) {
    const from = listed[i] << 1;
    const count = repeats[i];
    const weight = known[(from + 1) | 0];
    residuals[i] = count * known[from];
    weights[i] = count * weight;
  }
}

/** Replaces the linear predictors by their exponentials, which is quicker in a loop of its own. */
function exponentiate(rows: number): void {
  rows |= 0;
  for (let i = 0; i < rows; i++) etas[i] = tabledExponential(etas[i]);
}

function weighLogistic(rows: number): void {
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const odds = etas[i];
    const complement = 1 / (1 + odds);
    const mean = odds * complement;
    const count = repeats[i];
    residuals[i] = count * (responses[i] - mean);
    weights[i] = count * mean * complement;
  }
}

function weighPoisson(rows: number): void {
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const mean = etas[i];
    const count = repeats[i];
    residuals[i] = count * (responses[i] - mean);
    weights[i] = count * mean;
  }
}

/** Fills the first row of `tile` with a panel's score. */
function scorePanel(offset: number, rows: number): void {
  // prettier-ignore
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0;
  offset |= 0;
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const p = (offset + i) | 0;
    const residual = residuals[i];
    s0 += residual * firsts[p];
    s1 += residual * seconds[p];
    s2 += residual * thirds[p];
    s3 += residual * fourths[p];
  }
  tile[0] = s0;
  tile[1] = s1;
  tile[2] = s2;
  tile[3] = s3;
}

/**
 * Fills the lower triangle of `tile` with a panel's weighted products with itself. The `break`s keep V8 from running
 * out of registers, as in ./cross-products, and only the first is ever taken.
 */
function squarePanel(offset: number, rows: number): void {
  // prettier-ignore
  let s00 = 0, s10 = 0, s11 = 0, s20 = 0, s21 = 0, s22 = 0, s30 = 0, s31 = 0, s32 = 0, s33 = 0;
  offset |= 0;
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const p = (offset + i) | 0;
    const weight = weights[i];
    const x0 = firsts[p];
    const x1 = seconds[p];
    s00 += weight * x0 * x0;
    let y = weight * x1;
    s10 += y * x0;
    s11 += y * x1;
    if (p < 0) break;
    const x2 = thirds[p];
    y = weight * x2;
    s20 += y * x0;
    s21 += y * x1;
    s22 += y * x2;
    if (p < offset) break;
    const x3 = fourths[p];
    y = weight * x3;
    s30 += y * x0;
    s31 += y * x1;
    s32 += y * x2;
    s33 += y * x3;
  }
  tile[0] = s00;
  tile[4] = s10;
  tile[5] = s11;
  tile[8] = s20;
  tile[9] = s21;
  tile[10] = s22;
  tile[12] = s30;
  tile[13] = s31;
  tile[14] = s32;
  tile[15] = s33;
}

/**
 * Fills two rows of `tile` with the weighted products of half a panel, its first or its `latter`, and another panel.
 */
function multiplyHalf(offset: number, latter: boolean, other: number, rows: number): void {
  // prettier-ignore
  let s00 = 0, s01 = 0, s02 = 0, s03 = 0, s10 = 0, s11 = 0, s12 = 0, s13 = 0;
  offset |= 0;
  other |= 0;
  rows |= 0;
  for (let i = 0; i < rows; i++) {
    const p = (offset + i) | 0;
    const q = (other + i) | 0;
    const y0 = weights[i] * (latter ? thirds[p] : firsts[p]);
    const y1 = weights[i] * (latter ? fourths[p] : seconds[p]);
    s00 += y0 * firsts[q];
    s10 += y1 * firsts[q];
    s01 += y0 * seconds[q];
    s11 += y1 * seconds[q];
    if (p < 0) break;
    s02 += y0 * thirds[q];
    s12 += y1 * thirds[q];
    s03 += y0 * fourths[q];
    s13 += y1 * fourths[q];
  }
  tile[0] = s00;
  tile[1] = s01;
  tile[2] = s02;
  tile[3] = s03;
  tile[4] = s10;
  tile[5] = s11;
  tile[6] = s12;
  tile[7] = s13;
}

function addTile(information: Float64Array, size: number, top: number, height: number, left: number): void {
  for (let i = top; i < top + height && i < size; i++) {
    for (let j = left; j < left + 4 && j <= i; j++) information[i * size + j] += tile[4 * (i - top) + j - left];
  }
}

/** The axes in fours, with each row's entries side by side. Zeros fill up the last panel. */
function panelsOf(axes: Float64Array[]): Float64Array[] {
  const panels = Array.from({ length: Math.ceil(axes.length / 4) }, () => new Float64Array(4 * axes[0].length));
  axes.forEach((axis, j) => {
    for (let row = 0; row < axis.length; row++) panels[j >> 2][4 * row + (j & 3)] = axis[row];
  });
  return panels;
}

/** Gives the sums for these rows, which must not change afterwards. */
export function likelihoodSummer({ isLogistic, axes, start, response }: LikelihoodRows): LikelihoodSummer {
  fillExponentials();
  const [size, n] = [axes.length, start.length];
  const panels = panelsOf(axes);
  const blockRows = Math.min(n, BLOCK_ROWS, Math.floor(PANELS_LENGTH / panels.length));
  const known = new Float64Array(2 * n);
  let counts: Int32Array = new Int32Array(n).fill(1);
  let rows = 0;

  function pack(from: number): void {
    rows = listRows(counts, from, Math.min(n, from + blockRows));
    packRows(start, response, rows);
    for (let k = 0; k < panels.length; k++) packPanel(panels[k], k * blockRows, rows);
    packedBy = n === blockRows ? panels : undefined;
  }

  function weigh(at: Float64Array): void {
    for (let j = 0; j < size; j += 4) {
      for (let k = 0; k < 4; k++) tile[k] = j + k < size ? at[j + k] : 0;
      addPanel((j >> 2) * blockRows, rows);
    }
    exponentiate(rows);
    if (isLogistic) weighLogistic(rows);
    else weighPoisson(rows);
  }

  function addScore(score: Float64Array): void {
    for (let j = 0; j < size; j += 4) {
      scorePanel((j >> 2) * blockRows, rows);
      for (let k = 0; k < 4 && j + k < size; k++) score[j + k] += tile[k];
    }
  }

  function addInformation(information: Float64Array): void {
    for (let top = 0; top < size; top += 2) {
      const offset = (top >> 2) * blockRows;
      const latter = top % 4 !== 0;
      for (let left = 0; left + 4 <= top; left += 4) {
        multiplyHalf(offset, latter, (left >> 2) * blockRows, rows);
        addTile(information, size, top, 2, left);
      }
      if (latter) continue;
      squarePanel(offset, rows);
      addTile(information, size, top, 4, top);
    }
  }

  for (let from = 0; from < n; from += blockRows) {
    pack(from);
    weigh(new Float64Array(size));
    for (let i = 0; i < rows; i++) {
      known[2 * (from + i)] = residuals[i];
      known[2 * (from + i) + 1] = weights[i];
    }
  }

  return {
    count(newCounts) {
      counts = newCounts;
      packedBy = undefined;
    },
    sum(at, score, information) {
      let isAtStart = true;
      for (let j = 0; j < size; j++) {
        isAtStart &&= at[j] === 0;
        score[j] = 0;
        if (information) for (let k = 0; k <= j; k++) information[j * size + k] = 0;
      }
      for (let from = 0; from < n; from += blockRows) {
        if (packedBy !== panels) pack(from);
        if (isAtStart) weighKnown(known, rows);
        else weigh(at);
        addScore(score);
        if (information) addInformation(information);
      }
    },
  };
}
prime(() => [addPanel(0, 2), scorePanel(0, 2), squarePanel(0, 2), multiplyHalf(0, true, 0, 2)]);
