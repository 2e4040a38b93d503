// A call's arguments by name, as the functions themselves place them, and back again for a related function.
import type { Grid } from "../../cells/cell";
import { OPTIONS, placeOptions, type Declared } from "../../functions/framework/named-options";
import { declarationOf } from "../../functions/registry";
import { asGrid, optional, type Arguments, type NamedArguments } from "./recipe";

/** A call's arguments by name, wherever they were given. Options without a place of their own are among them. */
export function namedArguments(id: string, args: Arguments): NamedArguments {
  const declared = declarationOf(id) as Declared;
  const given = declared.parameters.map((_, position) => optional(args[position]));
  const placed = placeOptions(declared, given) as (Grid | undefined)[];
  return Object.fromEntries(
    declared.parameters.flatMap(({ name }, k): unknown[][] =>
      name === OPTIONS ? (placed[k] ?? []) : [[name, placed[k] ?? null]],
    ),
  );
}

/** A function's arguments, in order and by their parameters' names, from those that it takes. */
function takenBy(id: string, named: NamedArguments): [string, Arguments[number]][] {
  const { parameters, options } = declarationOf(id) as Declared;
  const rows = Object.keys(options)
    .filter((option) => named[option] != null && !parameters.some(({ name }) => name === option))
    .map((option) => [option, asGrid(named[option])[0][0]]);
  return parameters.map(({ name }) => [name, (name === OPTIONS && rows.length > 0 ? rows : named[name]) ?? null]);
}

/** The arguments with which to run a function. */
export function argumentsFor(id: string, named: NamedArguments): Arguments {
  return takenBy(id, named).map(([, argument]) => argument);
}

/** The ranges that a function's own code receives, by their parameters' names. Omitted ones are absent. */
export function rangesFor(id: string, named: NamedArguments): Record<string, Grid> {
  return Object.fromEntries(
    takenBy(id, named).flatMap(([name, argument]) => (optional(argument) ? [[name, asGrid(argument)]] : [])),
  );
}
