import { refusalMessage, type Grid } from "../../cells/cell";
import { InputError } from "../../core/input-error";
import { OPTIONS, placeOptions, type Declared } from "../../functions/framework/named-options";
import { declarationOf } from "../../functions/registry";
import { PANE_ENTRIES } from "../function-entries";
import type { PaneHost } from "../shell/host";
import type { Picture } from "./figure";
import { asGrid, optional, type Arguments, type NamedArguments, type Run, type RunByName } from "./recipe";

export function hasPictures(id: string): boolean {
  return PANE_ENTRIES[id]?.picture !== undefined;
}

/** Gives a function that runs calls on the host. Once the signal is aborted, the work stops and every run rejects. */
export function runnerFor(host: Pick<PaneHost, "run">, signal?: AbortSignal): Run {
  return async (id, args) => {
    const result = await host.run(id, args, { signal });
    if (signal?.aborted) throw new Error("Cancelled.");
    const refused = refusalMessage(result);
    if (refused !== undefined) throw new InputError(refused);
    return result;
  };
}

/** A call's arguments by name, wherever they were given. Options without a place of their own are among them. */
function namedArguments(declared: Declared, args: Arguments): NamedArguments {
  const placed = placeOptions(
    declared,
    declared.parameters.map((_, position) => optional(args[position])),
  ) as (Grid | undefined)[];
  return Object.fromEntries(
    declared.parameters.flatMap(({ name }, k) => (name === OPTIONS ? (placed[k] ?? []) : [[name, placed[k] ?? null]])),
  );
}

/** The arguments for a function, from those that it takes. */
function argumentsFor({ parameters, options }: Declared, named: NamedArguments): Arguments {
  const unplaced = Object.keys(options).filter(
    (option) => named[option] != null && !parameters.some(({ name }) => name === option),
  );
  const rows = unplaced.map((option) => [option, asGrid(named[option])[0][0]]);
  return parameters.map(({ name }) => (name !== OPTIONS ? (named[name] ?? null) : rows.length > 0 ? rows : null));
}

/** The pictures of a call, drawn from its own result and those of related functions. Rejects if it is refused. */
export async function preparePictures(run: Run, id: string, args: Arguments): Promise<Picture[]> {
  const picture = PANE_ENTRIES[id]?.picture;
  if (!picture) return [];
  const runByName: RunByName = (other, named) => run(other, argumentsFor(declarationOf(other) as Declared, named));
  const own = await run(id, args);
  // Recipes read the footer, which a brief report lacks.
  const { brief, ...named } = namedArguments(declarationOf(id) as Declared, args);
  const result = brief === undefined ? own : await runByName(id, named);
  return picture.recipe({ id, args: named, result, run: runByName });
}
