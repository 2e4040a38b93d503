import { type Grid } from "../../cells/cell";
import { footerRows } from "../../cells/results/layout";
import type { Range } from "../../cells/range";
import { SORTING_COST } from "../../core/numeric/costs";
import type { Fitted } from "../../core/resampling/models/fitted-model";
import { residualPool } from "../../core/resampling/models/noise-sampler";
import { PREDICTION_HEADER, readNewData } from "../expressions/design/new-rows";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { endpointCell, intervalFooter, planIntervals } from "./interval-report";
import { modelRequest, readModelUnder, type Choices } from "./request";

export function planBootstrapPrediction(y: Range, x: Range, newX: Range, choices: Choices): Plan {
  const model = readModelUnder(choices, y, x);
  const { rows, layOut } = readNewData(model, newX);
  const request = modelRequest(model, choices, rows);
  return planIntervals(request, (replicated, means, intervalRequest) => {
    const { fit } = replicated.prepared.problem[0].statistic as Fitted;
    const errorPool = residualPool(fit).map((error) => error * fit.scale);
    const data = { ...intervalRequest, seed: request.settings.seed, errorPool };
    return plan(
      "predictionIntervals",
      data,
      { cost: data.table.replicates.length * SORTING_COST },
      (responses): Grid => {
        const body = layOut(PREDICTION_HEADER, (k) => {
          const { lower, upper } = means[k];
          // A new response is no more certain than its mean, whose method may give wider limits than percentiles do.
          const limits = [lower, upper, Math.min(lower, responses[k].lower), Math.max(upper, responses[k].upper)];
          return [data.originals[k].estimate, ...limits.map((limit) => endpointCell(request, limit))];
        });
        return [...body, ...footerRows(intervalFooter(request, replicated, means))];
      },
    );
  });
}
