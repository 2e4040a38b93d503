import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Call it at the top of a test file. It gives the way to name, and to write, files in a folder of that file's own. */
export function useScratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "spillstat-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content?) => {
    const file = path.join(folder, name);
    if (content !== undefined) writeFileSync(file, content);
    return file;
  };
}
