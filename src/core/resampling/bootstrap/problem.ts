// What can be bootstrapped, as plain records that can be sent to a worker, and the statistic that each stands for.
import { ranked, type Ranked } from "../../descriptive/counted-sample";
import { centred } from "../../descriptive/moments";
import type { Design, NewRows } from "../../regression/design";
import type { Scheme } from "../choices";
import { fitted, type Fitted } from "../models/fitted-model";
import type { Columns, Statistic } from "./bootstrap";
import type { DrawRecord } from "./draws";
import { fastCorrelation } from "./fast/correlation";
import type { FastPath } from "./fast/fast-path";
import { fastGeneralised } from "./fast/generalised";
import { fastMoments, shifted, type ShiftedColumn } from "./fast/moments";
import { fastOrder } from "./fast/order";
import { fastRegression } from "./fast/regression";
import { fastSummaries } from "./fast/summaries";
import { generalisedStatistic, type GeneralisedRecord } from "./generalised";
import { prepareGeneralised, type PreparedGeneralised } from "./generalised-prepared";
import {
  correlationStatistic,
  momentStatistic,
  orderStatistic,
  regressionStatistic,
  tableOfDesign,
  type Moment,
  type OrderStatistic,
} from "./statistics";
import { summariesStatistic, tableOfSummaries, type SummariesRecord } from "./summaries";
import { prepareSummaries, type PreparedSummaries } from "./summaries-prepared";

interface MomentRecord {
  kind: "moment";
  moment: Moment;
  columns: Columns;
}

interface OrderRecord {
  kind: "order";
  statistic: OrderStatistic;
  columns: Columns;
}

interface CorrelationRecord {
  kind: "correlation";
  columns: Columns;
}

interface ModelRecord {
  kind: "model";
  scheme: Scheme;
  design: Design;
  /** The predictor values at which to bootstrap the mean response. If absent, the coefficients are bootstrapped. */
  rows?: NewRows;
}

/** Which statistic to compute, and its data: the rows without gaps. */
export type StatisticRecord =
  MomentRecord | OrderRecord | CorrelationRecord | ModelRecord | SummariesRecord | GeneralisedRecord;

/** A statistic's record, with what its fast path needs: the sorting, centring or fitting that is done only once. */
export type PreparedStatistic =
  | (MomentRecord & { shifted: ShiftedColumn[] })
  | (OrderRecord & { ranked: Ranked[] })
  | (CorrelationRecord & { deviations: Columns })
  | (ModelRecord & Fitted)
  | PreparedSummaries
  | PreparedGeneralised;

/** A statistic of one sample, and the way to draw from that sample. */
export interface OneSample<Kind = StatisticRecord> {
  statistic: Kind;
  draw: DrawRecord;
}

/** What to bootstrap: one sample, or the difference between two independent ones. */
export type Problem<Kind = StatisticRecord> = [OneSample<Kind>] | [OneSample<Kind>, OneSample<Kind>];

/** A statistic that is ready to run. One without a fast path runs on the plain one. */
export interface ReadyStatistic {
  table: Columns;
  statistic: Statistic;
  fast?: FastPath;
}

/** Does the part of a fast path's work that all the replicates share. */
export function prepareStatistic(record: StatisticRecord): PreparedStatistic {
  switch (record.kind) {
    case "moment":
      return { ...record, shifted: record.columns.map(shifted) };
    case "order":
      return { ...record, ranked: record.columns.map(ranked) };
    case "correlation":
      return { ...record, deviations: record.columns.map((column) => centred(column).deviations) };
    case "model":
      return { ...record, ...fitted(record.design, record.rows) };
    case "summaries":
      return prepareSummaries(record);
    case "generalised":
      return prepareGeneralised(record);
  }
}

/** The table, the plain statistic and the fast path that a record stands for. */
export function readyStatistic(record: PreparedStatistic): ReadyStatistic {
  switch (record.kind) {
    case "moment": {
      const { moment, columns } = record;
      return { table: columns, statistic: momentStatistic(moment), fast: fastMoments(moment, record.shifted) };
    }
    case "order": {
      const { statistic, columns } = record;
      return { table: columns, statistic: orderStatistic(statistic), fast: fastOrder(statistic, record.ranked) };
    }
    case "correlation":
      return { table: record.columns, statistic: correlationStatistic, fast: fastCorrelation(record.deviations) };
    case "model": {
      const { design, fit, rows } = record;
      const statistic = regressionStatistic(design, fit.basis.kept, rows);
      return { table: tableOfDesign(design), statistic, fast: fastRegression(design, record) };
    }
    case "summaries":
      return { table: tableOfSummaries(record), statistic: summariesStatistic(record), fast: fastSummaries(record) };
    case "generalised": {
      const statistic = generalisedStatistic(record, record.kept);
      return { table: tableOfDesign(record.design), statistic, fast: fastGeneralised(record) };
    }
  }
}
