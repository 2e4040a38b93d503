import { readdirSync } from "node:fs";
import { join } from "node:path";

const FOLDER = "src/functions/declared";

/** The files whose JSDoc declares the functions, a file per family. */
export const declarationFiles = readdirSync(FOLDER)
  .sort()
  .map((name) => join(FOLDER, name));
