import { once } from "node:events";
import { createServer as createHttpServer, type RequestListener } from "node:http";
import { createServer as createHttpsServer, type ServerOptions } from "node:https";
import type { AddressInfo } from "node:net";
import sirv, { type RequestHandler } from "sirv";

export interface StaticServer {
  port: number;
  close(): void;
}

function filesOf(folder: string): RequestHandler {
  return sirv(folder, {
    dev: true,
    setHeaders(response, path) {
      // Excel on the web fetches functions.json from its own origin, and Office shows only icons that it may cache.
      response.setHeader("Access-Control-Allow-Origin", "*");
      if (path.startsWith("/assets/")) response.setHeader("Cache-Control", "public, max-age=3600");
    },
  });
}

/** Serves a folder, or the first of several that has the file, to this machine only. Port 0 takes any free port. */
export async function serveFolder(folder: string | string[], port: number, tls?: ServerOptions): Promise<StaticServer> {
  const listener: RequestListener = [folder]
    .flat()
    .map(filesOf)
    .reduceRight(
      (fallback, first) => (request, response) => first(request, response, () => fallback(request, response)),
    );
  const server = tls ? createHttpsServer(tls, listener) : createHttpServer(listener);
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}
