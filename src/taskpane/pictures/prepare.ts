import { refusalMessage } from "../../cells/cell";
import { InputError } from "../../core/input-error";
import { PANE_ENTRIES } from "../function-entries";
import type { PaneHost } from "../shell/host";
import { argumentsFor, namedArguments } from "./arguments";
import type { Picture } from "./figure";
import type { Arguments, Run, RunByName } from "./recipe";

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

/** The pictures of a call, drawn from its own result and those of related functions. Rejects if it is refused. */
export async function preparePictures(run: Run, id: string, args: Arguments): Promise<Picture[]> {
  const picture = PANE_ENTRIES[id]?.picture;
  if (!picture) return [];
  const runByName: RunByName = (other, named) => run(other, argumentsFor(other, named));
  const own = await run(id, args);
  // Recipes read the footer, which a brief report lacks.
  const { brief, ...named } = namedArguments(id, args);
  const result = brief === undefined ? own : await runByName(id, named);
  return picture.recipe({ id, args: named, result, run: runByName });
}
