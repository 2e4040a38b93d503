import type { Grid } from "../cells/cell";
import type { Range } from "../cells/range";
import * as coefficientTests from "./declared/coefficient-tests";
import * as decompositions from "./declared/decompositions";
import * as describing from "./declared/describing";
import * as linearAlgebra from "./declared/linear-algebra";
import * as groupTests from "./declared/group-tests";
import * as models from "./declared/models";
import * as regression from "./declared/regression";
import * as resampling from "./declared/resampling";
import * as scaling from "./declared/scaling";
import * as tables from "./declared/tables";
import type { Plan } from "./plan";

/** An omitted argument is undefined; the catalog says which may be. */
export type Implementation = (...args: Range[]) => Grid | Plan;

const declared: Record<string, Implementation> = {
  ...scaling,
  ...describing,
  ...regression,
  ...models,
  ...resampling,
  ...coefficientTests,
  ...groupTests,
  ...linearAlgebra,
  ...decompositions,
  ...tables,
};

/** These report on a missing or broken argument, which any other function is refused for. */
export const NEVER_REFUSED = new Set(["DATAINFO"]);

/** Each function by its id, which is its exported name in capitals. */
export const implementations = new Map(Object.entries(declared).map(([name, run]) => [name.toUpperCase(), run]));
