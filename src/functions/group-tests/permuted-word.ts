import { oneOf, type OptionKind } from "../../cells/options";
import type { PermutedStatistic } from "../../core/resampling/permutation/permuted-statistics";
import { COLUMN_STATISTIC } from "../bootstrap/statistic-word";

export interface PermutedWord {
  /** The statistic as a report names it. */
  word: string;
  statistic: PermutedStatistic;
}

const OWN = oneOf(["welch", "f", "paired", "correlation", "slope"] as const);

/** The statistics of a permutation test: its own, and the difference of any statistic of one column. */
export const PERMUTED_WORD: OptionKind<PermutedWord> = {
  rule: `${OWN.words?.join(", ")}, ${COLUMN_STATISTIC.rule}`,
  words: [OWN, COLUMN_STATISTIC].flatMap(({ words }) => words ?? []),
  parse(cell) {
    const own = OWN.parse(cell);
    if (own) return { word: own, statistic: own };
    const ofColumn = COLUMN_STATISTIC.parse(cell);
    if (!ofColumn) return undefined;
    const [{ word }, record] = [ofColumn, ofColumn.on([])];
    if (record.kind === "moment") return { word, statistic: record.moment };
    return record.kind === "order" ? { word, statistic: record.statistic } : undefined;
  },
};
