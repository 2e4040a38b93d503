import { notAvailable, type Cell, type Grid } from "../../cells/cell";
import { report } from "../../cells/layout";
import { grouped, listed } from "../../cells/wording";
import type { Interval } from "../../core/resampling/intervals";
import { redundancyNotes, redundantTerm } from "../model";
import { MAX_RESAMPLES } from "../settings";
import { failureCause, type Replicated } from "./replicates";
import type { BootstrapRequest } from "./request";

const HEADER = ["term", "estimate", "lower", "upper", "std error", "bias"];
/** An endpoint with fewer replicates than this beyond it rests on a handful of extremes. */
const REPLICATES_IN_TAIL = 10;
const FEW_ROWS = 10;

function unboundedCause({ settings }: BootstrapRequest): string {
  const cause =
    settings.method === "studentized" ? "too many resamples have no spread" : "the replicates are too one-sided";
  return `The ${settings.method} interval is unbounded: ${cause}. Use the percentile method, or add rows.`;
}

function tooFewNote({ settings }: BootstrapRequest, { failed }: Replicated, intervals: Interval[]): string | false {
  const tail = Math.min(...intervals.map((interval) => interval.tail).filter((share) => share > 0));
  const usableShare = 1 - failed / settings.resamples;
  const needed = Math.round(REPLICATES_IN_TAIL / tail / usableShare);
  if (needed <= settings.resamples) return false;
  const remedy = needed > MAX_RESAMPLES ? "choose a lower level or another method" : `use at least ${grouped(needed)}`;
  return `Too few resamples for this level: ${remedy}.`;
}

function notesOn(request: BootstrapRequest, replicated: Replicated, intervals: Interval[]): string[] {
  const { terms, settings, sample } = request;
  const { prepared, failed } = replicated;
  const termsWhere = (holds: (k: number) => boolean): string =>
    listed(
      prepared.kept.filter((_, k) => holds(k)).map((j) => terms[j]),
      "and",
    );
  const withoutWidth = termsWhere((k) => intervals[k].lower === intervals[k].upper);
  const unaccelerated = termsWhere((k) => Number.isNaN(prepared.accelerations[k]));
  const failedPercent = Math.round((100 * failed) / settings.resamples);
  return [
    failed > settings.resamples / 100 &&
      `${failedPercent}% of resamples could not be fitted, because ${failureCause(request)}. ` +
        "The interval may be far too narrow.",
    ...redundancyNotes(terms, prepared.kept),
    intervals.some(({ lower, upper }) => !Number.isFinite(upper - lower)) && unboundedCause(request),
    withoutWidth && `The interval for ${withoutWidth} has no width: the resamples barely vary. That is not certainty.`,
    tooFewNote(request, replicated, intervals),
    unaccelerated && `The jackknife values of ${unaccelerated} are all equal, so BCa's acceleration is taken as 0.`,
    sample.n < FEW_ROWS && `With only ${sample.n} rows, a bootstrap interval tends to be too narrow.`,
    ...request.notes,
  ].filter((note): note is string => Boolean(note));
}

export function intervalReport(request: BootstrapRequest, replicated: Replicated, intervals: Interval[]): Grid {
  const { terms, subject, sample, settings } = request;
  const { prepared, failed } = replicated;
  const endpoint = (value: number): Cell => (Number.isFinite(value) ? value : notAvailable(unboundedCause(request)));
  const rows = terms.map((term, j) => {
    const k = prepared.kept.indexOf(j);
    if (k < 0) return [term, ...HEADER.slice(1).map(() => redundantTerm(term))];
    const { lower, upper, standardError, bias } = intervals[k];
    return [term, prepared.originals[k].estimate, endpoint(lower), endpoint(upper), standardError, bias];
  });
  const monteCarloError = Math.max(...intervals.map((interval) => interval.monteCarloError));
  const footer = {
    ...subject,
    n: sample.n,
    skipped: sample.skipped,
    ...settings,
    failed,
    "mc error": Number.isFinite(monteCarloError)
      ? monteCarloError
      : notAvailable("An interval is unbounded, nearly so, or without width, so the error is no share of it."),
  };
  return report({ header: HEADER, rows, footer, notes: notesOn(request, replicated, intervals) });
}
