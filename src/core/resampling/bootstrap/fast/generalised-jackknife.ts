// The jackknife of a generalised linear model. Leaving out a small part of a large sample moves the estimate so little
// that a series gives the score there, which makes the work linear in the rows. Other parts are left out by refitting.
import { addMultiple, norm } from "../../../numeric/vector";
import { cheapestJackknife } from "../generalised-cost";
import { meanAt, scoreSeries, seriesHolds } from "./generalised-series";
import { largestMove, rowMove, type Whitened } from "./generalised-whitened";

/** The steps below treat the information as the identity, so each leaves about the unit's leverage of the error. */
const MOST_LEVERAGE = 0.1;
const MAX_STEPS = 20;
/** They end at a step below this share of the whole shift, or below the score's rounding. */
const [CONVERGED, ROUNDING] = [1e-9, 1e-14];

/** Takes a unit's own part out of the score at some coordinates. */
function takeOut(model: Whitened, unit: Iterable<number>, at: Float64Array, score: Float64Array): void {
  const { axes, start, response } = model;
  for (const row of unit) {
    const residual = response[row] - meanAt(model, start[row] + rowMove(model, row, at));
    for (let k = 0; k < axes.length; k++) score[k] -= residual * axes[k][row];
  }
}

/** About how far leaving out each unit moves a linear predictor. Infinite for a unit with too much leverage. */
function likelyMoves(model: Whitened, units: Iterable<number>[]): number[] {
  const [origin, step] = [new Float64Array(model.axes.length), new Float64Array(model.axes.length)];
  return units.map((unit) => {
    let leverage = 0;
    for (const row of unit) leverage += model.leverages[row];
    takeOut(model, unit, origin, step.fill(0));
    return leverage < MOST_LEVERAGE ? largestMove(model, origin, step) / (1 - leverage) : Infinity;
  });
}

/** The estimates without each unit, where a series finds them. */
export interface SeriesJackknife {
  /** The work of the whole jackknife, with the refits of the other units. */
  cost: number;
  /** The coordinates of the maximum without unit k, until the next call. Undefined if that needs a refit. */
  without(k: number): Float64Array | undefined;
}

export function seriesJackknife(model: Whitened, units: Iterable<number>[]): SeriesJackknife {
  const size = model.axes.length;
  const moves = likelyMoves(model, units);
  const { degree, cost } = cheapestJackknife(
    model.start.length,
    size,
    units.length,
    (tried) => moves.filter((move) => seriesHolds(tried, move)).length,
  );
  const [origin, at, step] = Array.from({ length: 3 }, () => new Float64Array(size));
  let writeScore: ReturnType<typeof scoreSeries> | undefined;
  return {
    cost,
    without(k) {
      if (degree === 0 || !seriesHolds(degree, moves[k])) return undefined;
      writeScore ??= scoreSeries(model, degree);
      takeOut(model, units[k], origin, at.fill(0));
      for (let round = 0; round < MAX_STEPS; round++) {
        writeScore(at, step);
        takeOut(model, units[k], at, step);
        addMultiple(at, 1, step);
        if (norm(step) <= CONVERGED * norm(at) + ROUNDING) {
          return seriesHolds(degree, largestMove(model, origin, at)) ? at : undefined;
        }
      }
      return undefined;
    },
  };
}
