import path from "node:path";
import { InputError } from "../core/input-error";
import { serveFolder, type StaticServer } from "./static-server";

export const USUAL_PORT = 3100;
const ANY_FREE_PORT = 0;

export interface ServeOptions {
  port?: number;
  /** Whether to open a browser. */
  open: boolean;
}

async function listen(folders: string[], port?: number): Promise<StaticServer> {
  try {
    return await serveFolder(folders, port ?? USUAL_PORT);
  } catch (error) {
    // Windows answers EACCES for a port that it has reserved.
    if (!["EADDRINUSE", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    if (port !== undefined) throw new InputError(`Port ${port} is in use or reserved. Choose another --port.`);
    console.log(`Port ${USUAL_PORT} is taken. Workbooks that the browser keeps for it will not show at this address.`);
    return serveFolder(folders, ANY_FREE_PORT);
  }
}

/** Serves the built playground, with the help pages behind it, until the process ends. */
export async function serve(dist: string, options: ServeOptions): Promise<void> {
  const { port } = await listen([path.join(dist, "playground"), dist], options.port);
  const address = `http://127.0.0.1:${port}/`;
  console.log(
    `The Spillstat playground is at ${address}\nIf no browser opens, go there by hand. Press Ctrl+C to stop.`,
  );
  if (!options.open) return;
  const { default: open } = await import(/* webpackChunkName: "open" */ "open");
  // A machine without a browser still serves the page, and the message above says what to do.
  await open(address).then(
    (browser) => browser.on("error", () => undefined),
    () => undefined,
  );
}
