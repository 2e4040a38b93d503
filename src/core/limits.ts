/** Excel's tallest column. */
export const MAX_ROWS = 1_048_576;

/** Operations in one call, worth about two minutes. A count, never the clock, so every machine refuses alike. */
export const MAX_COST = 1.2e11;
