// All that a replay needs once it has begun. It is fetched then, and not with the pane.
import type { JSX } from "preact";
import { capitalised, grouped } from "../../../cells/wording";
import { messageOf } from "../../../workbook/messages";
import { those, type ReplaySource } from "../figure";
import { bootstrapResampling } from "./bootstrap-resampling";
import { comparer, MOST_LISTED } from "./comparison";
import { ComparisonPlots } from "./comparison-plots";
import { ComparisonTables } from "./comparison-tables";
import type { Resampling } from "./resampling";
import { shuffleResampling } from "./shuffle-resampling";

export { frameOf, valueSentence } from "./frame";

/** A replicate's resample beside the data, and the same in a sentence. */
export interface Scene {
  view: JSX.Element;
  summary?: string;
}

/** Reads a call's data once. Gives the view for each term, or the reason why there is none. */
export function readResampling(source: ReplaySource): (term: number) => Resampling | { reason: string } {
  try {
    if (source.id !== "PERMDIST") return bootstrapResampling(source);
    const shuffles = shuffleResampling(source);
    return () => shuffles;
  } catch (error) {
    return () => ({ reason: `The rows cannot be shown. ${messageOf(error)}` });
  }
}

/** Gives a function that makes the scene of each replicate, counted from 0. */
export function scenesOf(resampling: Resampling | { reason: string }, noun: string): (replicate: number) => Scene {
  if ("reason" in resampling) return () => ({ view: <p class="help">{resampling.reason}</p> });
  const compare = comparer(resampling);
  const View = resampling.fields[0].values.length <= MOST_LISTED ? ComparisonTables : ComparisonPlots;
  return (replicate) => {
    const comparison = compare(replicate);
    const titles: [string, string] = ["Your data", `${capitalised(noun)} ${grouped(replicate + 1)}`];
    const notes = those(resampling.note, comparison.note);
    const view = (
      <div class="replay-scene">
        <View resampling={resampling} comparison={comparison} titles={titles} />
        {comparison.drawn && <p class="replay-drawn">{comparison.drawn}</p>}
        {notes.length > 0 && <p class="help">{notes.join(" ")}</p>}
      </div>
    );
    return { view, summary: comparison.summary };
  };
}
