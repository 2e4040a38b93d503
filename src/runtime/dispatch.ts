import { refusal, type Cell, type Grid } from "../cells/cell";
import { encode } from "../cells/encode";
import { isSingleCell, type Range } from "../cells/range";
import { counted } from "../cells/wording";
import { InputError } from "../core/input-error";
import type { Plan } from "../functions/plan";
import { implementations } from "../functions/registry";
import { signatures, usage } from "../functions/signatures";
import { describeFault } from "./fault";

/** A value or rows of cells. Null, undefined and one empty cell all mean that it is omitted. */
export type Argument = Cell | Grid | undefined;

const entries = new Map(signatures.map((entry) => [entry.id, entry]));

function toRange(name: string, argument: Argument): Range | undefined {
  const range = Array.isArray(argument) ? argument : [[argument]];
  if (range.length === 0 || !range.every(Array.isArray) || range[0].length === 0) {
    throw new InputError(`${name} must be a value or rows of cells, such as [[1], [2], [3]].`);
  }
  return isSingleCell(range) && range[0][0] == null ? undefined : range;
}

function dispatch(id: string, args: readonly Argument[]): Grid | Plan {
  const entry = entries.get(id.toUpperCase());
  const implementation = entry && implementations.get(entry.id);
  if (!entry || !implementation) return [[{ error: "#NAME?", message: `Spillstat has no function named ${id}.` }]];
  if (args.slice(entry.parameters.length).some((argument) => argument != null)) {
    const most = counted(entry.parameters.length, "argument");
    throw new InputError(`${entry.id} takes at most ${most}; got ${args.length}. Write ${usage(entry)}.`);
  }
  const ranges = entry.parameters.map(({ name, optional }, position) => {
    const range = toRange(name, args[position]);
    if (!range && !optional) throw new InputError(`${name} is missing or empty. Write ${usage(entry)}.`);
    return range;
  });
  return implementation(...(ranges as Range[]));
}

/** Runs one step of a call. Cells come out ready for Excel, and a fault comes out as a refusal. */
export function attempt(step: () => Grid | Plan): Grid | Plan {
  try {
    const outcome = step();
    return Array.isArray(outcome) ? encode(outcome) : outcome;
  } catch (fault) {
    return refusal(describeFault(fault));
  }
}

/** The first step of a call: reads the arguments, and gives the cells or a plan. */
export function begin(id: string, args: readonly Argument[]): Grid | Plan {
  return attempt(() => dispatch(id, args));
}
