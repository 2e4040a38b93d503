/** Everything that a plan can ask for, by name. Each takes its data, then the range of replicates to compute. */
export const kernels = {
  identity: (data: unknown): unknown => data,
};
