import { useEffect, useState } from "preact/hooks";

/** Up to this many replicates are drawn one at a time, each with time to fall. More come in quick batches. */
const ONE_BY_ONE = { most: 10, pause: 450 };
const IN_BATCHES = { frames: 20, pause: 100 };

interface Progress {
  /** How many replicates are shown, and how many have been asked for. */
  count: number;
  target: number;
  stride: number;
}

export interface Playback {
  /** Undefined while the finished picture is shown. */
  count?: number;
  /** Whether all that were asked for are shown. */
  isResting: boolean;
  /** Whether the latest replicate came by itself, and may be seen to fall. */
  isFalling: boolean;
  draw(more: number): void;
  restart(): void;
  finish(): void;
}

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Counts up through `total` replicates on request. It holds still until `isReady`, and ends when `subject` changes. */
export function usePlayback(total: number, subject: unknown, isReady: boolean): Playback {
  const [kept, keep] = useState<{ subject: unknown; progress?: Progress }>({ subject });
  const progress = kept.subject === subject ? kept.progress : undefined;
  const set = (next?: Progress): void => keep({ subject, progress: next });

  useEffect(() => {
    if (!progress || !isReady || progress.count === progress.target) return undefined;
    const { count, target, stride } = progress;
    const step = (): void => set({ ...progress, count: Math.min(target, count + stride) });
    const timer = setTimeout(step, stride === 1 ? ONE_BY_ONE.pause : IN_BATCHES.pause);
    return () => clearTimeout(timer);
  }, [progress, isReady]);

  return {
    count: progress?.count,
    isResting: progress?.count === progress?.target,
    isFalling: progress?.stride === 1,
    draw(more) {
      // What is still to come from an earlier press is shown at once.
      const from = progress?.target ?? 0;
      const target = Math.min(total, from + more);
      if (target === from) return;
      const stride = target - from <= ONE_BY_ONE.most ? 1 : Math.max(2, Math.ceil((target - from) / IN_BATCHES.frames));
      set({ count: prefersStillness() ? target : from + stride, target, stride });
    },
    restart: () => set({ count: 0, target: 0, stride: 1 }),
    finish: () => set(undefined),
  };
}
