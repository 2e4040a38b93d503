// Times the production build in Chromium, under Microsoft's runtime and in the playground's grid.
// Usage: npm run bench:browser -- [times] [tasks] [stop] [heap]
import { cpus, loadavg } from "node:os";
import type { Page } from "playwright-core";
import { refusalMessage, type Grid } from "../src/cells/cell";
import {
  HOSTS,
  recalculate,
  retainedMegabytes,
  SETTING,
  type Formula,
  type LoadedHost,
} from "../test/system/support/load";
import { workloads } from "./workloads";
import { numbers, regression, uniforms } from "./workloads/inputs";

const TYPICAL = ["ZSCORE", "COLSTATS", "LINFIT", "BOOTCI mean", "BOOTCI line", "PERMTEST mean"];
const CLASS_SIZE = 300;
const LARGE_SIZE = 10_000;
const RUNS = 3;
const BOOTSTRAP_ROWS = 16;

/** One stream for the whole run: no call repeats another's data, so the cache answers none. */
const random = uniforms(1);

const report = (name: string, figures: string): void => console.log(`  ${name.padEnd(44)}${figures}`);
const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

/** Lines on the same data, each with its own seed, whose resamples are the setting. */
function bootstraps(count: number): Formula[] {
  const data = regression(CLASS_SIZE, 1, random);
  return Array.from({ length: count }, (_, k) => ({ id: "BOOTCI", args: [...data, SETTING, null, null, k + 1] }));
}

/** Enters the formulas, or changes the setting. Gives the milliseconds until every result is in. */
function act(page: Page, setting?: number): Promise<number> {
  return page.evaluate(async (value) => {
    const start = performance.now();
    if (value === undefined) load.enter();
    else load.change(value);
    await load.calculated();
    return performance.now() - start;
  }, setting);
}

async function checkResults(page: Page): Promise<void> {
  const results = JSON.parse(await page.evaluate(() => load.results().then(JSON.stringify))) as Grid[];
  const failed = results.find((result) => result.flat().length === 1);
  if (failed) throw new Error(`A formula gave no table: ${refusalMessage(failed) ?? JSON.stringify(failed)}`);
}

async function times({ page, prepare }: LoadedHost): Promise<void> {
  for (const { name, id, makeArguments } of workloads.filter(({ name }) => TYPICAL.includes(name))) {
    const medians: string[] = [];
    for (const rows of [CLASS_SIZE, LARGE_SIZE]) {
      const runs: number[] = [];
      while (runs.length < RUNS) {
        await prepare([{ id, args: makeArguments(rows, random) }]);
        await settle(page);
        runs.push(await act(page));
        await checkResults(page);
      }
      medians.push(`${median(runs).toFixed(0).padStart(5)} ms at ${rows} rows`);
    }
    report(name, medians.join(", "));
  }
}

/** Lets the page draw and save, and outlasts the pause of Microsoft's runtime between batches of results. */
const settle = (page: Page): Promise<void> => page.waitForTimeout(600);

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds by the clock, and on the processor. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

async function traceAct(page: Page, name: string, setting?: number): Promise<void> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to trace.");
  await settle(page);
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const total = await act(page, setting);
  await settle(page);
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents as TraceEvent[];
  await checkResults(page);
  const thread = ({ pid, tid }: TraceEvent): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(thread(event)));
  const longest = (clock: "dur" | "tdur"): string =>
    (tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000).toFixed(0);
  report(name, `longest task ${longest("dur")} ms (${longest("tdur")} of CPU), all in ${total.toFixed(0)} ms`);
}

async function tasks({ page, prepare }: LoadedHost): Promise<void> {
  await prepare(bootstraps(200), 2000, BOOTSTRAP_ROWS);
  await traceAct(page, "200 BOOTCI entered");
  await traceAct(page, "200 BOOTCI recalculated", 10_000);
  await prepare(Array.from({ length: 2000 }, () => ({ id: "ZSCORE", args: [numbers(1, 5, random)] })));
  await traceAct(page, "2,000 ZSCORE filled down");
}

/** The new setting needs no worker, so whatever a worker does after the change is old work. */
async function stop({ page, prepare }: LoadedHost): Promise<void> {
  await prepare(bootstraps(200), 100, BOOTSTRAP_ROWS);
  await act(page);
  const worked = await page.evaluateHandle(() => {
    const last = { at: 0 };
    const seen = new WeakSet<Worker>();
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      if (!seen.has(this)) this.addEventListener("message", () => (last.at = performance.now()));
      seen.add(this);
      postMessage.call(this, message);
    };
    Worker.prototype.terminate = function (this: Worker) {
      last.at = performance.now();
      terminate.call(this);
    };
    return last;
  });
  const runs: number[] = [];
  while (runs.length < RUNS) {
    await page.evaluate(() => load.change(500_000));
    await page.waitForTimeout(1500);
    const changed = await page.evaluate(() => performance.now());
    await act(page, 100);
    await settle(page);
    await checkResults(page);
    runs.push(Math.max(0, (await worked.evaluate(({ at }) => at)) - changed));
  }
  report("Old work stopped, of 200 BOOTCI", `${runs.map((run) => run.toFixed(0)).join(", ")} ms after the change`);
}

async function heap({ page, prepare }: LoadedHost): Promise<void> {
  await prepare([{ id: "BOOTCI", args: [...regression(CLASS_SIZE, 1, random), null, null, null, SETTING] }], 1);
  await act(page);
  const sizes = [await retainedMegabytes(page)];
  for (let done = 0; done < 1000; done += 250) {
    await recalculate(page, 2 + done, 250);
    sizes.push(await retainedMegabytes(page));
  }
  await checkResults(page);
  report("Heap, every 250 of 1,000 recalculations", `${sizes.map((size) => size.toFixed(1)).join(", ")} MB`);
}

async function bench(): Promise<void> {
  const chosen = process.argv.slice(2);
  const parts = Object.entries({ times, tasks, stop, heap }).filter(([name]) => !chosen[0] || chosen.includes(name));
  console.log(`Chromium, ${cpus().length} x ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
  for (const [name, open] of HOSTS) {
    console.log(`In ${name}`);
    for (const [, measure] of parts) {
      const host = await open();
      await measure(host).finally(host.close);
    }
  }
}

void bench();
