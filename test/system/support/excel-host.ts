import path from "node:path";
import { buildSync } from "esbuild";
import type { Page } from "playwright-core";
import { serveFolder } from "../../../src/cli/static-server";
import { DIST, launchChromium } from "./browser";

export const OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js";
/** Microsoft's runtime starts only under its own file name, so the stand-in for office.js loads it from here. */
const RUNTIME_JS = new URL("custom-functions-runtime.js", OFFICE_JS).href;

/** The code with which the runtime reports a call that failed with #VALUE!. */
export const VALUE_ERROR = 7;

export interface Call {
  id: string;
  args: unknown[];
  addresses?: string[];
}

export interface Options {
  /** Without a workbook, Microsoft's custom-functions runtime is all of Office.js, and it never gets ready. */
  workbook?: boolean;
  /** `null` is a browser without Office. */
  platform?: "PC" | "OfficeOnline" | null;
  dark?: boolean;
  /** Files of the add-in that fail to load. */
  broken?: RegExp;
  /** Runs before the page loads. */
  prepare?: (page: Page) => Promise<unknown>;
}

/** The page's side of the bridge. */
export interface Host {
  start(calls: Call[]): number[];
  finish(calls: number[]): Promise<{ value?: unknown[][]; message?: string }[]>;
  cancel(call: number): void;
  forget(): void;
  excel: { sheets: { enter(row: number, column: number, entries: unknown[][]): void }[] };
}
declare const host: Host;

/** Serves the build, and gives the way to open its taskpane.html in Chromium; no request leaves loopback. */
export async function launchAddIn() {
  const [browser, server] = await Promise.all([launchChromium(), serveFolder(DIST, 0)]);
  const entryPoints = [path.join(__dirname, "excel-bridge.ts")];
  const bridge = buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text;

  async function close() {
    server.close();
    await browser.close();
  }

  const open = async ({ workbook = true, platform = "PC", dark = false, broken, prepare }: Options = {}) => {
    const origin = `http://127.0.0.1:${server.port}`;
    const context = await browser.newContext({ viewport: { width: 350, height: 800 } });
    const page = await context.newPage();
    const requests: string[] = [];
    const pageErrors: Error[] = [];
    page.on("pageerror", (error) => pageErrors.push(error));
    const addWorkbook = workbook ? `host.addWorkbook(${JSON.stringify({ platform, dark })})` : "";
    const scripts = `<script src="${RUNTIME_JS}"></script><script>${addWorkbook}</script>`;
    await context.route("**/*", (route) => {
      const url = route.request().url();
      requests.push(url);
      if (url === RUNTIME_JS) {
        return route.fulfill({ path: require.resolve("@microsoft/office-js/dist/custom-functions-runtime.js") });
      }
      if (url === OFFICE_JS) {
        const body = `${bridge}\ndocument.write(${JSON.stringify(scripts)});`;
        return route.fulfill({ contentType: "text/javascript", body });
      }
      return url.startsWith(`${origin}/`) && !broken?.test(url) ? route.continue() : route.abort();
    });
    await prepare?.(page);
    await page.goto(`${origin}/taskpane.html`);

    // As JSON text, which Playwright carries far faster than nested arrays.
    const start = (calls: Call[]) => page.evaluate((text) => host.start(JSON.parse(text)), JSON.stringify(calls));
    const finish = async (started: number[]) =>
      JSON.parse(await page.evaluate((calls) => host.finish(calls).then(JSON.stringify), started));
    const callAll = async (calls: Call[]) => finish(await start(calls));
    return {
      page,
      origin,
      requests,
      pageErrors,
      start,
      finish,
      callAll,
      /** Gives `{ value }`, or `{ code, message }` for a failure. */
      call: async (id: string, args: unknown[], addresses?: string[]) => (await callAll([{ id, args, addresses }]))[0],
      /** Types into Sheet1 from A1. */
      enter: (entries: unknown[][]) => page.evaluate((rows) => host.excel.sheets[0].enter(0, 0, rows), entries),
    };
  };
  return { browser, open, close };
}
