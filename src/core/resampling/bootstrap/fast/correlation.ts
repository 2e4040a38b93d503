// A correlation or a covariance from five sums over the drawn rows.
import { correlationOfSums } from "../../../descriptive/covariance";
import { CENTRING_COST } from "../../../numeric/costs";
import { pairSummer, type PairSums } from "../../../numeric/pair-sums";
import { sequence } from "../../../numeric/vector";
import { CANCELLATION, type FastPath } from "./fast-path";

/** A statistic of n rows, from their centred sums of products and of squares. */
type OfCentredSums = (products: number, xSquares: number, ySquares: number, n: number) => number;

/** The fast path of `correlationStatistic`, on the two columns' deviations from their means. */
export function fastCorrelation(deviations: Float64Array[]): FastPath {
  return fromPairSums(deviations, correlationOfSums);
}

/** The same for a covariance, where the deviations are in units of `scales`. */
export function fastCovariance(deviations: Float64Array[], [xScale, yScale]: number[]): FastPath {
  return fromPairSums(deviations, (products, _, __, n) => (products / (n - 1)) * xScale * yScale);
}

function fromPairSums([xs, ys]: Float64Array[], statistic: OfCentredSums): FastPath {
  /** NaN where a centred sum of squares is so small a share of the raw one in `whole` that rounding has taken its digits. */
  function fromSums({ x, y, xx, xy, yy }: PairSums, n: number, whole: PairSums): number {
    const xSquares = xx - (x * x) / n;
    const ySquares = yy - (y * y) / n;
    const trusted = xSquares >= CANCELLATION * whole.xx && ySquares >= CANCELLATION * whole.yy;
    return trusted ? statistic(xy - (x * y) / n, xSquares, ySquares, n) : NaN;
  }

  const sum = pairSummer(xs, ys);
  return {
    compute(rows, replicate) {
      const sums = sum(rows);
      replicate.values[0] = fromSums(sums, rows.length, sums);
      if (!Number.isNaN(replicate.values[0])) return true;
      replicate.extraCost += 2 * CENTRING_COST * rows.length;
      return false;
    },
    jackknife(plainWithout) {
      const all = sum(sequence(xs.length));
      const values = xs.map((x, row) => {
        const y = ys[row];
        const rest = { x: all.x - x, y: all.y - y, xx: all.xx - x * x, xy: all.xy - x * y, yy: all.yy - y * y };
        const quick = fromSums(rest, xs.length - 1, all);
        return Number.isNaN(quick) ? plainWithout(row)[0].estimate : quick;
      });
      return [values];
    },
  };
}
