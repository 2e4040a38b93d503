import type { Work } from "../functions/framework/plan";
import type { WorkerReply } from "./workers/worker-protocol";

/** The operations in one span: few enough that cancelled work ends soon, and enough that messages cost little. */
const PIECE_COST = 3e7;

/** The replicates from `start` up to `end`, which one worker computes in one go. */
export interface Span {
  start: number;
  end: number;
  /** Whether a worker has already died while computing this span. */
  retried?: boolean;
}

function joined(parts: Float64Array[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** A plan's work, cut into spans of replicates, and the results so far. */
export class Job {
  /** The spans that no worker has taken. */
  readonly waiting: Span[];
  readonly spanCost: number;
  private readonly spanCount: number;
  private readonly parts: { start: number; result: unknown }[] = [];

  constructor(
    readonly work: Work,
    workers: number,
    private readonly onProgress: ((share: number) => void) | undefined,
    readonly settle: (reply: WorkerReply) => void,
  ) {
    const { count, cost } = work;
    // A multiple of the number of workers, so that they finish together.
    this.spanCount = Math.min(count, workers * Math.ceil(cost / PIECE_COST / workers));
    this.spanCost = cost / this.spanCount;
    const edge = (k: number): number => Math.floor((k * count) / this.spanCount);
    this.waiting = Array.from({ length: this.spanCount }, (_, k) => ({ start: edge(k), end: edge(k + 1) }));
  }

  get waitingCost(): number {
    return this.waiting.length * this.spanCost;
  }

  /** Takes one span's result. Gives the whole result once that is the last. */
  collect({ start }: Span, result: unknown): WorkerReply | undefined {
    if (this.spanCount === 1) return { result };
    this.parts.push({ start, result });
    this.onProgress?.(this.parts.length / this.spanCount);
    if (this.parts.length < this.spanCount) return undefined;
    this.parts.sort((a, b) => a.start - b.start);
    return { result: joined(this.parts.map((part) => part.result as Float64Array)) };
  }
}
