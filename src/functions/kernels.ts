import { correlationMatrix, covarianceMatrix } from "../core/descriptive/covariance";
import { quantileTable, summarise } from "../core/descriptive/summary";
import { summariseModel } from "../core/regression/inference";
import { drawReplicates, prepareBootstrap } from "../core/resampling/bootstrap";
import { bootstrapIntervals } from "../core/resampling/replicate-table";
import { linalgKernels } from "./linalg/kernels";

/** Everything that a plan can ask for, by name. Each takes its data, then the range of replicates to compute. */
export const kernels = {
  ...linalgKernels,
  bootstrapIntervals,
  correlationMatrix,
  covarianceMatrix,
  drawReplicates,
  prepareBootstrap,
  quantileTable,
  summarise,
  summariseModel,
};
