// The scale on which the judgement weighs a row: the chance that a row of data would look as it does.

/** A row is doubted below this chance. */
export const DOUBTFUL = 0.005;
/** Below this it is no coincidence. */
export const SURE = 1e-6;
/** Below this it is worth following up, and stands or falls with the rows around it. */
export const PLAUSIBLE = 0.2;

/** A summary is so many times rarer at the top than at the bottom. */
export const AT_TOP = 4;
/** The same for one that has rows of data beyond it. */
export const AMONG_DATA = 30;
