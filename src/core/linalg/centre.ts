import { accurateMean } from "./extended";

export type Centre = ReturnType<typeof accurateMean>;

/** Subtracts the unrounded mean, so that deviations are right to their own last digit even for timestamps. */
export function centreInPlace(values: Float64Array): Centre {
  const { mean, remainder } = accurateMean(values);
  for (let i = 0; i < values.length; i++) values[i] = values[i] - mean - remainder;
  return { mean, remainder };
}
