import { refusalMessage } from "../../cells/cell";
import type { PaneHost } from "../workbook";
import type { Picture } from "./figure";
import type { Arguments, Recipe, Run } from "./recipe";
import { bootstrapPictures } from "./recipes/bootstrap";

const RECIPES = new Map<string, Recipe>(
  Object.entries<Recipe>({
    BOOTCI: async ({ args, result, run }) => bootstrapPictures(result, await run("BOOTDIST", args)),
    BOOTDIST: async ({ args, result, run }) => bootstrapPictures(await run("BOOTCI", args), result),
  }),
);

export function hasPictures(id: string): boolean {
  return RECIPES.has(id);
}

/** Once the signal is aborted, the work stops and every run rejects. */
export function runnerFor(host: Pick<PaneHost, "run">, signal?: AbortSignal): Run {
  return async (id, args) => {
    const result = await host.run(id, args, { signal });
    if (signal?.aborted) throw new Error("Cancelled.");
    const refused = refusalMessage(result);
    if (refused !== undefined) throw new Error(refused);
    return result;
  };
}

/** The pictures of a call, from the very numbers that it and its relatives give. Rejects if it is refused. */
export async function preparePictures(run: Run, id: string, args: Arguments): Promise<Picture[]> {
  const recipe = RECIPES.get(id);
  return recipe ? recipe({ args, result: await run(id, args), run }) : [];
}
