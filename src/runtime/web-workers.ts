import type { SpawnWorker, WorkerReply } from "./worker-protocol";

export const spawnWebWorker: SpawnWorker = ({ onReply, onFailure }) => {
  const worker = new Worker(/* webpackChunkName: "worker" */ new URL("./web-worker.ts", import.meta.url));
  worker.onmessage = (event: MessageEvent<WorkerReply>) => onReply(event.data);
  worker.onerror = (event) => onFailure(event.message || "its script did not load");
  worker.onmessageerror = () => onFailure("its reply could not be read");
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};
