// Newton's method on the distinct rows of a resample, started from the whole sample's estimate.
import { choleskyInPlace, solveLower, solveLowerTransposed } from "../../../linalg/cholesky";
import { likelihoodSummer } from "../../../numeric/likelihood-sums";
import { addMultiple, dot, norm } from "../../../numeric/vector";
import { CANCELLATION } from "./fast-path";
import { largestMove, type Whitened } from "./generalised-whitened";

const MAX_PASSES = 40;
/** The bound on the error that the last step leaves, both in standard errors and in any linear predictor. */
const TOLERANCE = 1e-9;
/**
 * The most that the last step may move a linear predictor. Under separation every step moves one by 1 or more, so this
 * also shows that the maximum exists.
 */
const LAST_MOVE = 1e-3;
/** A first step this short is rounding: the resample has the whole sample's estimate. */
const ROUNDING = 1e-13;
/** A step that moves no linear predictor further than this cannot overshoot by much. */
const SAFE_MOVE = 0.5;
/** Information below this, where the whole sample's is 1, may be that of rounding. */
const LEAST_INFORMATION = 1e-16;

/** Finds the maximum of the likelihood, where each row counts some number of times. */
export class CountedNewton {
  /** The coordinates of the last maximum. */
  readonly at: Float64Array;
  /** How many passes over the rows the last search took. */
  passes = 0;
  private readonly summer;
  private readonly size: number;
  private readonly score: Float64Array;
  private readonly step: Float64Array;
  private readonly floors: Float64Array;
  /** The information, and then its Cholesky factor. */
  private readonly factor: Float64Array;
  /** The information is kept while it has changed by less than this share, which pays more the more terms there are. */
  private readonly toleratedDrift: number;

  constructor(private readonly model: Whitened) {
    const size = (this.size = model.axes.length);
    this.summer = likelihoodSummer(model);
    [this.at, this.score, this.step, this.floors] = Array.from({ length: 4 }, () => new Float64Array(size));
    this.factor = new Float64Array(size * size);
    this.toleratedDrift = Math.min(0.2, 2e-4 * size * size);
  }

  /** Moves `at` to the maximum. False if there may be none, or if it would lose digits. */
  maximise(counts: Int32Array): boolean {
    const { at, score, step, factor, size } = this;
    this.summer.count(counts);
    at.fill(0);
    let drift = Infinity;
    let move = 0;
    let slope = 0;
    let isPolished = false;
    for (this.passes = 1; this.passes <= MAX_PASSES; this.passes++) {
      const isFresh = drift > this.toleratedDrift;
      this.summer.sum(at, score, isFresh ? factor : undefined);
      // Half of a step is taken back if the likelihood falls at its end half as fast as it rose at its start.
      if (move > SAFE_MOVE && !(dot(score, step) > -slope / 2)) {
        for (let k = 0; k < size; k++) at[k] -= step[k] /= 2;
        move /= 2;
        slope /= 2;
        continue;
      }
      if (isFresh && !this.factorise()) return false;
      for (let k = 0; k < size; k++) step[k] = score[k];
      solveLower(factor, size, step);
      const standardErrors = norm(step);
      solveLowerTransposed(factor, size, step);
      slope = standardErrors * standardErrors;
      move = largestMove(this.model, at, step, counts);
      drift = isFresh ? move : drift + move;
      const length = Math.max(standardErrors, move);
      if (this.passes === 1 && length < ROUNDING) return true;
      addMultiple(at, 1, step);
      if (!(move <= LAST_MOVE && drift * length <= TOLERANCE)) continue;
      if (isPolished || !this.mayTie()) return true;
      isPolished = true;
      drift = Infinity;
    }
    return false;
  }

  /** Writes the coefficients' standard errors at the last maximum. False if they would lose digits. */
  writeErrors(errors: Float64Array): boolean {
    const { step: solved, factor, size } = this;
    const { loadings, units } = this.model;
    this.summer.sum(this.at, this.score, factor);
    if (!this.factorise()) return false;
    for (let j = 0; j < size; j++) {
      solved.set(loadings[j]);
      solveLower(factor, size, solved);
      errors[j] = norm(solved) * units[j];
    }
    return true;
  }

  /**
   * Whether a coefficient may equal its estimate, as is common with categories. BCa counts ties, so they need every
   * digit.
   */
  private mayTie(): boolean {
    return this.model.loadings.some((loading) => Math.abs(dot(loading, this.at)) < 10 * TOLERANCE * norm(loading));
  }

  private factorise(): boolean {
    const { factor, floors, size } = this;
    for (let k = 0; k < size; k++) floors[k] = Math.max(CANCELLATION * factor[k * size + k], LEAST_INFORMATION);
    return choleskyInPlace(factor, size, floors) === size;
  }
}
