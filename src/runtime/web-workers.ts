import { untilReleased, type Greeting } from "./life-lock";
import { withWatchdog } from "./watchdog";
import type { SpawnWorker, WorkerReply } from "./worker-protocol";

export const spawnWebWorker: SpawnWorker = withWatchdog(({ onStart, onReply, onFailure }) => {
  const worker = new Worker(/* webpackChunkName: "worker" */ new URL("./web-worker.ts", import.meta.url));
  worker.onmessage = ({ data }: MessageEvent<Greeting | WorkerReply>) => {
    if (!("lock" in data)) return onReply(data);
    onStart(data.lock !== null);
    if (data.lock === null) return;
    untilReleased(data.lock).then(
      () => onFailure("the browser ended it"),
      () => onStart(false),
    );
  };
  worker.onerror = (event) => onFailure(event.message || "its script did not load");
  worker.onmessageerror = () => onFailure("its reply could not be read");
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
});
