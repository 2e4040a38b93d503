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
import type { BootstrapRequest } from "./request";
import { checkDefined, SUMMARY_FAILURE } from "./statistic-text";

/** The most numbers that one call may store for its replicates: 160 MB. */
const MAX_STORED = 20_000_000;
/**
 * From this cost on, a trial measures how often replicates need a refit: the slow fallback from their fast path.
 * Unmeasured, refits could take the work past its limit, or make its pieces too long to cancel.
 */
const TRIAL_FROM_COST = 1e9;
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

const isOfModel = ({ problem }: BootstrapRequest): boolean => problem[0].statistic.kind === "model";

/** Why a resample can fail. */
export function failureCause(request: BootstrapRequest): string {
  if (request.problem[0].statistic.kind === "summaries") return SUMMARY_FAILURE;
  return isOfModel(request) ? "they miss a rare level or value of a predictor" : "a column is constant in them";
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

function checkFit({ sample, terms }: BootstrapRequest, { problem, rowWithoutResidual }: Prepared): void {
  const [{ statistic: data }] = problem;
  if (data.kind === "summaries") checkDefined(data);
  if (data.kind !== "model" || !sample) return;
  const undetermined = data.targets.values.findIndex(Number.isNaN);
  if (undetermined >= 0) throw new InputError(`Leave out ${terms[undetermined]}. ${UNDETERMINED_ROW}`);
  if (data.fit.basis.kept.length === 0)
    throw new InputError("Every predictor is 0 in every row, so there is nothing to estimate. Check x.");
  if (data.fit.df === 0) {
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
  const remedy = !isOfModel(request)
    ? "Choose another statistic"
    : request.problem[0].draw.kind === "rows"
      ? "Use the residual scheme, merge rare levels"
      : "Merge rare levels, remove a term";
  throw new InputError(
    `${grouped(failed)} of ${counted(resamples, "resample")} could not be fitted, because ${failureCause(request)}. ` +
      `The rest would mislead. ${remedy}, or add rows.`,
  );
}

/** Calls `next` with the cost of a replicate. For large work, a trial first adds the average cost of refits. */
function planCosting(
  drawing: ReplicateRequest,
  resamples: number,
  costEach: number,
  next: (costEach: number) => Plan,
): Plan {
  if (resamples * costEach < TRIAL_FROM_COST) return next(costEach);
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
