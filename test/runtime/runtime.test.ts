import { refusalMessage } from "../../src/cells/cell";
import { evaluate } from "../../src/runtime/evaluate";
import { createRuntime } from "../../src/runtime/runtime";
import { serveRequests } from "../../src/runtime/workers/worker-service";
import { filled, sample, uniforms } from "../support/grids";

const penguins = [sample("penguins", "body_mass_g"), sample("penguins", "flipper_length_mm")];

/** Workers on this thread that answer only when the test lets them. */
function manualWorkers() {
  const workers = [];
  const spawnWorker = ({ onReply, onFailure }) => {
    const worker = { inbox: [], received: [], alive: true, serve: serveRequests(onReply), die: onFailure };
    workers.push(worker);
    return {
      post(request) {
        worker.inbox.push(request);
        worker.received.push(request);
      },
      terminate: () => (worker.alive = false),
    };
  };
  const busy = () => workers.filter(({ alive, inbox }) => alive && inbox.length > 0);
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  return {
    workers,
    runtime: createRuntime({ spawnWorker }),
    pieces: () => workers.flatMap(({ received }) => received).filter(Boolean),
    async untilBusy() {
      while (busy().length === 0) await pause();
    },
    /** Serves requests, the last worker's first, until the call settles. */
    async finish(call) {
      let settled = false;
      void call.then(() => (settled = true));
      while (!settled) {
        for (const worker of busy().reverse()) worker.serve(worker.inbox.shift());
        await pause();
      }
      return call;
    },
  };
}

test("a small call starts no worker", async () => {
  const { runtime, workers } = manualWorkers();
  expect(await runtime.call("zscore", [[1, 2, 3]])).toEqual([[-1, 0, 1]]);
  expect(workers).toHaveLength(0);
});

test("an unknown function and too many arguments are errors, not rejections", async () => {
  const runtime = createRuntime();
  expect(await runtime.call("constructor")).toMatchObject([[{ error: "#NAME?" }]]);
  expect(refusalMessage(await runtime.call("DEMEAN", [[1, 2]], true))).toContain("at most 1 argument");
});

test("replicates split between two workers and finished out of order are the same bits", async () => {
  const { runtime, workers, finish, pieces } = manualWorkers();
  const args = [...penguins, 50001, 0.9, "studentized"];
  expect(await finish(runtime.call("BOOTCI", ...args))).toEqual(evaluate("BOOTCI", args));
  const drawing = pieces().filter(({ kernel }) => kernel === "drawReplicates");
  expect([workers.length, drawing.length > 2, drawing.filter(({ data }) => data).length]).toEqual([2, true, 2]);
  expect(workers.map(({ received }) => received.at(-1))).toEqual([null, null]);
});

test("progress rises in steps to the whole", async () => {
  const { runtime, finish } = manualWorkers();
  const shares = [];
  await finish(runtime.run("BOOTCI", [...penguins, 50000], { onProgress: (share) => shares.push(share) }));
  expect(shares).toEqual([0.25, 0.5, 0.75, 1]);
});

test("a large fit goes to a worker whole", async () => {
  const { runtime, finish, pieces } = manualWorkers();
  const random = uniforms(1);
  const args = [filled(2000, 1, random), filled(2000, 150, random)];
  expect(await finish(runtime.call("LINFIT", ...args))).toEqual(evaluate("LINFIT", args));
  expect(pieces()).toHaveLength(1);
});

test("a new level reuses the replicates, and a changed cell or seed does not", async () => {
  const { runtime, finish, pieces } = manualWorkers();
  const edited = penguins[0].map((row, i) => (i === 200 ? [row[0] + 1] : row));
  const piecesAfter = async (...args) => {
    expect(await finish(runtime.call("BOOTCI", ...args))).toEqual(evaluate("BOOTCI", args));
    return pieces().length;
  };
  const first = await piecesAfter(...penguins);
  expect(await piecesAfter(...penguins, null, 0.9)).toBe(first);
  expect(await piecesAfter(edited, penguins[1])).toBe(2 * first);
  expect(await piecesAfter(...penguins, null, null, null, 2)).toBe(3 * first);
});

test("cancelling settles the call, hands out no more of its work, and harms no other", async () => {
  const { runtime, finish, pieces, untilBusy } = manualWorkers();
  const control = new AbortController();
  const cancelled = runtime.run("BOOTCI", [...penguins, 1000000], { signal: control.signal });
  await untilBusy();
  control.abort();
  expect(refusalMessage(await cancelled)).toContain("cancelled");
  expect(await finish(runtime.call("BOOTCI", ...penguins))).toEqual(evaluate("BOOTCI", penguins));
  expect(pieces()).toHaveLength(4);
});

test("cancelling one long piece ends its worker", async () => {
  const { runtime, workers, untilBusy } = manualWorkers();
  const control = new AbortController();
  const random = uniforms(1);
  const call = runtime.run("LINFIT", [filled(1000, 1, random), filled(1000, 300, random)], { signal: control.signal });
  await untilBusy();
  control.abort();
  await call;
  expect(workers.map(({ alive }) => alive)).toEqual([false]);
});

test("a call cancelled while it waits never runs", async () => {
  const { runtime, workers } = manualWorkers();
  expect(refusalMessage(await runtime.run("BOOTCI", penguins, { signal: AbortSignal.abort() }))).toContain("cancelled");
  expect(workers).toHaveLength(0);
});

test("a short call is not held up behind a long one", async () => {
  const { runtime, finish, pieces } = manualWorkers();
  const long = runtime.call("BOOTCI", ...penguins, 1000000, null, null, 2);
  await finish(runtime.call("BOOTCI", ...penguins));
  expect(pieces().length).toBeLessThan(12);
  runtime.dispose();
  expect(refusalMessage(await long)).toContain("cancelled");
});

test("a worker that dies costs a retry", async () => {
  const { runtime, workers, finish, untilBusy } = manualWorkers();
  const call = runtime.call("BOOTCI", ...penguins);
  await untilBusy();
  workers[0].die("out of memory");
  expect(await finish(call)).toEqual(evaluate("BOOTCI", penguins));
});

test("both workers dying at once cost a retry each", async () => {
  const { runtime, workers, finish, untilBusy } = manualWorkers();
  const call = runtime.call("BOOTCI", ...penguins);
  await untilBusy();
  for (const worker of [...workers]) worker.die("out of memory");
  expect(await finish(call)).toEqual(evaluate("BOOTCI", penguins));
});

test("a batch of cancellations starts none of the cancelled work", async () => {
  const { runtime, workers, pieces, untilBusy } = manualWorkers();
  const random = uniforms(1);
  const args = [filled(1000, 1, random), filled(1000, 300, random)];
  const controls = [1, 2, 3, 4].map(() => new AbortController());
  const calls = controls.map(({ signal }) => runtime.run("LINFIT", args, { signal }));
  await runtime.call("DEMEAN", [[1, 2]]);
  await untilBusy();
  for (const control of controls) control.abort();
  await Promise.all(calls);
  expect([workers.length, pieces().length]).toEqual([2, 2]);
});

test.each([
  [
    "cannot be created",
    () => {
      throw new Error("blocked");
    },
  ],
  ["keep dying", ({ onFailure }) => ({ post: () => setTimeout(onFailure, 0, "blocked"), terminate() {} })],
])("workers that %s settle every call with a message", async (_, spawnWorker) => {
  const runtime = createRuntime({ spawnWorker });
  const results = await Promise.all(
    [1, 2, 3].map((seed) => runtime.call("BOOTCI", ...penguins, null, null, null, seed)),
  );
  for (const result of results) expect(refusalMessage(result)).toMatch(/worker stopped.*blocked/);
});

test("a fill-down yields to the host after every 30 ms of work", async () => {
  let clock = 0;
  const now = jest.spyOn(performance, "now").mockImplementation(() => (clock += 10));
  const runtime = createRuntime();
  let done = 0;
  const calls = filled(12, 1, (i) => runtime.call("DEMEAN", [[i, 0]]).then(() => done++)).flat();
  // Microtasks alone must not get through them all.
  for (let turn = 0; turn < 1000; turn++) await null;
  expect(done).toBe(2);
  await Promise.all(calls);
  now.mockRestore();
  expect(done).toBe(12);
});
