import { existsSync } from "node:fs";
import path from "node:path";
import { chromium, type Browser } from "playwright-core";

/** The build under test. */
export const DIST = path.resolve(process.env.SPILLSTAT_DIST ?? path.join(__dirname, "../../../dist"));

const COMMANDS = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => path.join(folder, command)));
  const executable = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!executable) throw new Error("Chromium is not on the PATH. Install it, or set CHROMIUM to its executable.");
  return executable;
}

/** A headless Chromium that makes no requests of its own. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
    ],
  });
}
