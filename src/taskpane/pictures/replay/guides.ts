// The lines that show a statistic among the points that it is computed from.
import { correlation } from "../../../core/descriptive/covariance";
import { centred, standardDeviation } from "../../../core/descriptive/moments";
import { quantile, sortedCopy } from "../../../core/descriptive/quantile";
import { extremes } from "../../../core/numeric/vector";
import type { Guide, Resampling } from "./resampling";

/** Half the length of a group's line, where groups stand 1 apart. */
const HALF_GROUP = 0.45;

/** A level line at the mean or the median, of all the values or of each of so many groups. None for another statistic. */
export function centreGuides(statistic: string, groups?: number): Resampling["guides"] {
  if (statistic !== "mean" && statistic !== "median") return undefined;
  const centreOf = (values: Float64Array): number =>
    statistic === "mean" ? centred(values).mean : quantile(sortedCopy(values), 0.5);
  return {
    name: statistic,
    of([values, labels]) {
      if (groups === undefined) return [[{ y: centreOf(values) }, { y: centreOf(values) }]];
      const members = Array.from({ length: groups }, (): number[] => []);
      values.forEach((value, row) => members[labels[row]].push(value));
      return members.map((own, g): Guide => {
        const y = centreOf(Float64Array.from(own));
        return [
          { x: g - HALF_GROUP, y },
          { x: g + HALF_GROUP, y },
        ];
      });
    },
  };
}

/** The least-squares line of the first column on the second. */
export const FITTED_LINE: Resampling["guides"] = {
  name: "fitted line",
  of([up, across]) {
    const [y, x] = [centred(up), centred(across)];
    const slope = (correlation(up, across) * standardDeviation(y)) / standardDeviation(x);
    const { min, max } = extremes(across);
    const at = (end: number): Guide[0] => ({ x: end, y: y.mean + slope * (end - x.mean) });
    return Number.isFinite(slope) ? [[at(min), at(max)]] : [];
  },
};
