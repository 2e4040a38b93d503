import type { WorkerRequest } from "./worker-protocol";
import { serveRequests } from "./worker-service";

const serve = serveRequests((reply) => self.postMessage(reply));
self.onmessage = (event: MessageEvent<WorkerRequest>) => serve(event.data);
