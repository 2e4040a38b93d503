import { holdLifeLock } from "./life-lock";
import type { WorkerRequest } from "./worker-protocol";
import { serveRequests } from "./worker-service";

const serve = serveRequests((reply) => self.postMessage(reply));
// Work waits for the greeting, which a long piece would otherwise hold back.
const greeted = holdLifeLock().then((greeting) => self.postMessage(greeting));
self.onmessage = ({ data }: MessageEvent<WorkerRequest>) => void greeted.then(() => serve(data));
self.onmessageerror = () => {
  throw new Error("its work could not be read");
};
