// A covariance from five sums over the drawn rows.
import { CENTRING_COST } from "../../../numeric/costs";
import { pairSummer, type PairSums } from "../../../numeric/pair-sums";
import { sequence } from "../../../numeric/vector";
import { CANCELLATION } from "./fast-path";
import type { FastPart } from "./summaries-part";

/** The fast path of a covariance, on the two columns' deviations from their means, in units of `scales`. */
export function fastCovariance([xs, ys]: Float64Array[], [xScale, yScale]: number[]): FastPart {
  const sum = pairSummer(xs, ys);

  /** NaN where a centred sum of squares is so small a share of the raw one in `whole` that rounding has taken digits. */
  function fromSums({ x, y, xx, xy, yy }: PairSums, n: number, whole: PairSums): number {
    const trusted = xx - (x * x) / n >= CANCELLATION * whole.xx && yy - (y * y) / n >= CANCELLATION * whole.yy;
    return trusted ? ((xy - (x * y) / n) / (n - 1)) * xScale * yScale : NaN;
  }

  return {
    compute(rows, replicate) {
      const sums = sum(rows);
      replicate.values[0] = fromSums(sums, rows.length, sums);
      if (!Number.isNaN(replicate.values[0])) return true;
      replicate.extraCost += 2 * CENTRING_COST * rows.length;
      return false;
    },
    jackknife(without) {
      const all = sum(sequence(xs.length));
      const values = xs.map((x, row) => {
        const y = ys[row];
        const rest = { x: all.x - x, y: all.y - y, xx: all.xx - x * x, xy: all.xy - x * y, yy: all.yy - y * y };
        const quick = fromSums(rest, xs.length - 1, all);
        return Number.isNaN(quick) ? without(row)[0] : quick;
      });
      return [values];
    },
  };
}
