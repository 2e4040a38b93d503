import path from "node:path";
import { serveFolder, type StaticServer } from "./static-server";

const PLAYGROUND = path.resolve(__dirname, "../dist/playground");
const USUAL_PORT = 3100;
const ANY_FREE_PORT = 0;

async function serve(): Promise<StaticServer> {
  try {
    return await serveFolder(PLAYGROUND, USUAL_PORT);
  } catch (error) {
    // Windows answers EACCES for a port that it has reserved.
    if (!["EADDRINUSE", "EACCES"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    return serveFolder(PLAYGROUND, ANY_FREE_PORT);
  }
}

async function start(): Promise<void> {
  const address = `http://127.0.0.1:${(await serve()).port}/`;
  console.log(
    `The Spillstat playground is at ${address}\nIf no browser opens, go there by hand. Press Ctrl+C to stop.`,
  );
  const { default: open } = await import("open");
  // A machine without a browser still serves the page, and the message above says what to do.
  await open(address).then(
    (browser) => browser.on("error", () => undefined),
    () => undefined,
  );
}

void start();
