import { once } from "node:events";
import { startExcelSession } from "./excel-session";

async function main(): Promise<void> {
  const session = await startExcelSession(process.argv.slice(2));
  if (!session) return;
  // The handlers stay on, because npm passes Ctrl+C on a second time, which would cut the clean-up short.
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stopping.abort());
  await once(stopping.signal, "abort");
  await session.stop();
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
