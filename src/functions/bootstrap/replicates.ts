import type { Grid } from "../../cells/cell";
import { counted, grouped } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import type { Prepared } from "../../core/resampling/bootstrap/prepare";
import { replicateWidth, type ReplicateRequest } from "../../core/resampling/replicates";
import { preparationCost, replicateCost } from "../../core/resampling/cost";
import { countFailed, type ReplicateTable } from "../../core/resampling/intervals/replicate-table";
import { UNDETERMINED_ROW } from "../expressions/design/conditions";
import { placeOfRow } from "../expressions/design/read-model";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { checkWork } from "../framework/work-limit";
import { refuseSeparation } from "../models/generalised";
import type { BootstrapRequest } from "./request";
import { checkDefined, SUMMARY_FAILURE } from "./statistic-text";

/** The most numbers that one call may store for its replicates: 160 MB. */
const MAX_STORED = 20_000_000;
/**
 * From this cost on, a trial measures how often replicates need a refit: the slow fallback from their fast path.
 * Unmeasured, refits could take the work past its limit, or make its pieces too long to cancel.
 */
const TRIAL_FROM_COST = 1e9;
/** The same for a logistic or Poisson model, whose refits can cost hundreds of replicates each. */
const GENERALISED_TRIAL_FROM_COST = 5e7;
/** The most replicates that a trial draws, and the most that it spends on them or on their refits. */
const TRIAL_REPLICATES = 32;
const TRIAL_COST = 4e8;
/** A refit costs at most about this many replicates on the fast path. */
const REFIT_RATIO = 50;

export interface Replicated {
  prepared: Prepared;
  table: ReplicateTable;
  failed: number;
}

/** Why a resample can fail. */
export function failureCause({ problem: [{ statistic }] }: BootstrapRequest): string {
  switch (statistic.kind) {
    case "summaries":
      return SUMMARY_FAILURE;
    case "model":
      return "they miss a rare level or value of a predictor";
    case "generalised": {
      const outcomes = statistic.family === "binomial" ? "some outcomes" : "some counts of 0";
      return `they predict ${outcomes} without error (separation) or miss a rare level`;
    }
    default:
      return "a column is constant in them";
  }
}

function failureRemedy({ problem: [{ statistic, draw }] }: BootstrapRequest): string {
  if (statistic.kind === "model" && draw.kind === "rows") return "Use the residual scheme, merge rare levels";
  return "design" in statistic ? "Merge rare levels, remove a term" : "Choose another statistic";
}

/** Refuses more resamples than `limit` values allow at `each` a resample. */
export function checkResampleCount(resamples: number, each: number, limit: number, what: string, extraRows = 0): void {
  const fitting = Math.floor(limit / each) - extraRows;
  if (resamples <= fitting) return;
  throw new InputError(
    `${counted(resamples, "resample")} of ${counted(each, "value")} pass the limit of ${grouped(limit)} ${what}. ` +
      `Use at most ${counted(fitting, "resample")}.`,
  );
}

function checkFit({ sample, terms }: BootstrapRequest, { problem, kept, rowWithoutResidual }: Prepared): void {
  const [{ statistic: data }] = problem;
  if (data.kind === "summaries") checkDefined(data);
  if (data.kind === "generalised" && data.separating) refuseSeparation(data, terms, data.separating);
  if (!("design" in data) || !sample) return;
  const undetermined = data.kind === "model" ? data.targets.values.findIndex(Number.isNaN) : -1;
  if (undetermined >= 0) throw new InputError(`Leave out ${terms[undetermined]}. ${UNDETERMINED_ROW}`);
  const rank = (data.kind === "model" ? data.fit.basis.kept : kept).length;
  if (rank === 0) throw new InputError("Every predictor is 0 in every row, so there is nothing to estimate. Check x.");
  if (rank === sample.n) {
    throw new InputError(
      `${counted(sample.n, "complete row")} leave no residual degrees of freedom, so there is no scatter to resample. ` +
        "Add rows or remove predictors.",
    );
  }
  if (rowWithoutResidual !== undefined) {
    const place = placeOfRow(sample, rowWithoutResidual);
    throw new InputError(
      `Use the residual scheme, or leave out the row. The fit passes through ${place} whatever it holds ` +
        "(a leverage of 1), so the wild scheme has no residual for it.",
    );
  }
}

function checkFailures(request: BootstrapRequest, failed: number): void {
  const { resamples } = request.settings;
  if (failed <= resamples / 2) return;
  throw new InputError(
    `${grouped(failed)} of ${counted(resamples, "resample")} could not be fitted, because ${failureCause(request)}. ` +
      `The rest would mislead. ${failureRemedy(request)}, or add rows.`,
  );
}

/** Calls `next` with the cost of a replicate. For large work, a trial first adds the average cost of refits. */
function planCosting(
  drawing: ReplicateRequest,
  resamples: number,
  costEach: number,
  next: (costEach: number) => Plan,
): Plan {
  const isGeneralised = drawing.data.kind === "bootstrap" && drawing.data.problem[0].statistic.kind === "generalised";
  if (resamples * costEach < (isGeneralised ? GENERALISED_TRIAL_FROM_COST : TRIAL_FROM_COST)) return next(costEach);
  const count = Math.min(TRIAL_REPLICATES, Math.ceil(TRIAL_COST / costEach));
  // The trial always uses seed 0, so that a new seed never turns an answer into a refusal.
  const trial = { request: { ...drawing, seed: 0 }, count, mostCost: TRIAL_COST };
  const cost = Math.min(2 * TRIAL_COST, REFIT_RATIO * count * costEach);
  return plan("trialExtraCost", trial, { cost }, (extra) => next(costEach + extra));
}

/** Plans the replicates that the bootstrap functions share, then hands them to `finish`. */
export function planReplicates(request: BootstrapRequest, finish: (replicated: Replicated) => Grid | Plan): Plan {
  const { problem, terms } = request;
  const { resamples, method, seed } = request.settings;
  const studentized = method === "studentized";
  const [fixedCost, costEach] = [preparationCost(problem, method === "bca"), replicateCost(problem, studentized)];
  checkWork(resamples, "resample", costEach, fixedCost);
  checkResampleCount(resamples, replicateWidth({ terms: terms.length, studentized }), MAX_STORED, "stored values");

  return plan("prepareBootstrap", { accelerated: method === "bca", problem }, { cost: fixedCost }, (prepared) => {
    checkFit(request, prepared);
    const data = { kind: "bootstrap", problem: prepared.problem } as const;
    const drawing = { seed, terms: prepared.kept.length, studentized, data };
    return planCosting(drawing, resamples, costEach, (withRefits) => {
      checkWork(resamples, "resample", withRefits, fixedCost);
      return plan("drawReplicates", drawing, { count: resamples, cost: resamples * withRefits }, (replicates) => {
        const table = { replicates, width: replicateWidth(drawing) };
        const failed = countFailed(table);
        checkFailures(request, failed);
        return finish({ prepared, table, failed });
      });
    });
  });
}
