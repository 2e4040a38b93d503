/** Desktop Excel restarts an add-in that is busy for 5 s, and a page stutters long before that. */
const SLICE_MS = 30;

/** A message, because timers in a hidden page (a closed task pane) fire only once a second. */
function nextMacrotask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Runs steps in order on this thread, and lets the host breathe between them: awaiting a promise alone does not. */
export class YieldingQueue {
  private last: Promise<unknown> = Promise.resolve();
  /** By the clock, so that what callers do between steps counts too. */
  private sliceStart = performance.now();

  run<Result>(step: () => Result): Promise<Result> {
    const result = this.last.then(async () => {
      if (performance.now() - this.sliceStart >= SLICE_MS) {
        await nextMacrotask();
        this.sliceStart = performance.now();
      }
      return step();
    });
    this.last = result.then(ignore, ignore);
    return result;
  }
}

function ignore(): undefined {
  return undefined;
}
