// Times every function through the built package's `call`. Usage: npm run bench -- [name pattern] [rows…]
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { refusalMessage } from "../src/cells/cell";
import { workloads } from "./workloads";
import { uniforms } from "./workloads/inputs";

const { call } = createRequire(__filename)("../dist/lib") as typeof import("../src");

const DEFAULT_SIZES = [30, 300, 3000, 30_000];
const MOST_RUNS = 7;
const FEWEST_RUNS = 3;
const BUDGET_MS = 1000;

/** One stream for the whole run: no call repeats another's data, so the cache answers none. */
const random = uniforms(Date.now() % 2147483647 || 1);

async function medianMs({ id, makeArguments }: (typeof workloads)[number], rows: number): Promise<number> {
  const times: number[] = [];
  const spent = (): number => times.reduce((total, time) => total + time, 0);
  while (times.length < FEWEST_RUNS || (times.length < MOST_RUNS && spent() < BUDGET_MS)) {
    const args = makeArguments(rows, random);
    const start = performance.now();
    const result = await call(id, ...args);
    times.push(performance.now() - start);
    const refused = refusalMessage(result);
    if (refused) throw new Error(`${id} refused ${rows} rows: ${refused}`);
  }
  return times.sort((a, b) => a - b)[times.length >> 1];
}

async function bench(): Promise<void> {
  const words = process.argv.slice(2);
  const pattern = new RegExp(words.find((word) => Number.isNaN(Number(word))) ?? "", "i");
  const given = words.map(Number).filter(Number.isFinite);
  const sizes = given.length > 0 ? given : DEFAULT_SIZES;
  const line = (name: string, cells: string[]): string => name.padEnd(30) + cells.map((c) => c.padStart(12)).join("");

  console.log(`Median ms from cells to cells. Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  console.log(
    line(
      "",
      sizes.map((rows) => `${rows} rows`),
    ),
  );
  for (const workload of workloads.filter(({ name }) => pattern.test(name))) {
    const times: string[] = [];
    for (const rows of sizes) times.push((await medianMs(workload, rows)).toFixed(2));
    console.log(line(workload.name, times));
  }
}

void bench();
