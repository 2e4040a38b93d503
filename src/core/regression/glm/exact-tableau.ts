import { indices } from "../../linalg/dense";
import { integerTranspose } from "../../linalg/exact/integer-matrix";
import { bitLength, integerDot, largestMagnitude } from "../../linalg/exact/integers";

/** Work is counted in products of 64-bit words. A tableau may do about a second's worth, and more for many cells. */
const [MOST_WORK, WORK_PER_CELL] = [3e8, 1000];
/** The cost of any one BigInt operation, apart from its words. */
const OVERHEAD = 30;

/**
 * Columns of whole numbers, recombined by Gauss-Jordan elimination in which every division is exact (Bareiss, 1968).
 * Only the weights of the recombination are stored, as in the revised simplex method, so a pivot's cost does not grow
 * with the rows.
 */
export class ExactTableau {
  readonly rows: bigint[][];
  /** For each column, its pivot row, or -1. */
  readonly pivots: Int32Array;
  /** Column k is the sum over j of weights[k][j] times the original column j, over `divisor`. */
  readonly weights: bigint[][];
  /** Always positive, so an entry has the sign of its numerator. */
  divisor = 1n;
  private workLeft: number;
  private words = 1;

  constructor(columns: bigint[][]) {
    this.rows = integerTranspose(columns);
    this.pivots = new Int32Array(columns.length).fill(-1);
    this.weights = columns.map((_, k) => indices(columns.length).map((j) => (j === k ? 1n : 0n)));
    this.workLeft = MOST_WORK + WORK_PER_CELL * columns.length * this.rows.length;
  }

  /** Whether the work allowed is used up. */
  get isSpent(): boolean {
    return this.workLeft < 0;
  }

  /** The numerators of the combination of the original columns with these weights. */
  combination(weights: bigint[]): bigint[] {
    this.workLeft -= this.rows.length * weights.length * (OVERHEAD + 2 * this.words);
    return this.rows.map((row) => integerDot(row, weights));
  }

  /** Makes `row` the pivot of column k, where its entry must not be 0. */
  pivot(row: number, k: number): void {
    const { weights, divisor } = this;
    const entries = weights.map((column) => integerDot(this.rows[row], column));
    if (entries[k] < 0n) [entries[k], weights[k]] = [-entries[k], weights[k].map((weight) => -weight)];
    this.words = bitLength(largestMagnitude([...entries, ...weights[k]])) / 64;
    entries.forEach((entry, l) => {
      if (l === k || (entry === 0n && entries[k] === divisor)) return;
      weights[l] = weights[l].map((weight, j) => (weight * entries[k] - entry * weights[k][j]) / divisor);
      this.workLeft -= 3 * weights.length * (OVERHEAD + this.words * this.words);
    });
    this.divisor = entries[k];
    this.pivots[k] = row;
  }
}
