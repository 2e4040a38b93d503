export const METHODS = ["percentile", "basic", "normal", "bca", "studentized", "expanded"] as const;
/** How replicates become an interval. */
export type Method = (typeof METHODS)[number];

export const SCHEMES = ["pairs", "residual", "wild"] as const;
/** How a regression's data are resampled. */
export type Scheme = (typeof SCHEMES)[number];
