import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";
import { startDebugging, stopDebugging } from "office-addin-debugging";
import { getHttpsServerOptions, verifyCertificates } from "office-addin-dev-certs";
import { startExcelSession } from "../../scripts/excel-session";
import { serveFolder } from "../../src/cli/static-server";

// Everything that would change this computer is replaced.
jest.mock("node:child_process", () => ({ spawnSync: jest.fn() }));
jest.mock("node:readline/promises", () => ({ createInterface: jest.fn() }));
jest.mock("office-addin-dev-certs", () => ({ verifyCertificates: jest.fn(), getHttpsServerOptions: jest.fn() }));
jest.mock("office-addin-debugging", () => ({
  AppType: { Desktop: "desktop" },
  startDebugging: jest.fn(),
  stopDebugging: jest.fn(),
}));
jest.mock("../../src/cli/static-server", () => ({ serveFolder: jest.fn() }));

const [realPlatform, realIsTTY] = [process.platform, process.stdin.isTTY];
const MANIFEST = expect.stringMatching(/manifest\.xml$/);
const TLS = { key: "key", cert: "cert" };
const close = jest.fn();
const setPlatform = (value) => Object.defineProperty(process, "platform", { value });

function answer(text) {
  process.stdin.isTTY = true;
  createInterface.mockReturnValue({ question: async () => text, close: () => undefined });
}

beforeEach(() => {
  jest.resetAllMocks();
  jest.spyOn(console, "log").mockImplementation(() => undefined);
  setPlatform("win32");
  process.stdin.isTTY = false;
  spawnSync.mockReturnValue({ status: 0 });
  verifyCertificates.mockReturnValue(true);
  getHttpsServerOptions.mockResolvedValue(TLS);
  serveFolder.mockResolvedValue({ close });
});
afterAll(() => {
  setPlatform(realPlatform);
  process.stdin.isTTY = realIsTTY;
});

test.each(["win32", "darwin"])("on %s it serves over HTTPS, sideloads, and unregisters when stopped", async (name) => {
  setPlatform(name);
  const session = await startExcelSession([]);
  expect(serveFolder).toHaveBeenCalledWith(expect.stringMatching(/dist$/), 3000, TLS);
  expect(startDebugging).toHaveBeenCalledWith(MANIFEST, expect.objectContaining({ appType: "desktop" }));
  expect(stopDebugging).not.toHaveBeenCalled();
  await session.stop();
  expect(stopDebugging).toHaveBeenCalledWith(MANIFEST);
  expect(close).toHaveBeenCalled();
});

test.each(["linux", "win32", "darwin"])("on %s without Excel it names the other ways in", async (name) => {
  setPlatform(name);
  spawnSync.mockReturnValue({ status: 1 });
  await expect(startExcelSession([])).rejects.toThrow(/npm start[^]*npm run excel -- --web/);
  expect(getHttpsServerOptions).not.toHaveBeenCalled();
});

test("--desktop goes ahead without looking for Excel", async () => {
  spawnSync.mockImplementation((command) => ({ status: command === "reg" ? 1 : 0 }));
  await startExcelSession(["--desktop"]);
  expect(startDebugging).toHaveBeenCalled();
});

test("--web only serves, and says how to upload the manifest", async () => {
  setPlatform("linux");
  await (await startExcelSession(["--web"])).stop();
  expect(console.log).toHaveBeenCalledWith(expect.stringContaining("Upload My Add-in"));
  expect([serveFolder, startDebugging, stopDebugging].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
});

test.each([undefined, "", "no"])("no certificate is installed when the answer is %j", async (text) => {
  verifyCertificates.mockReturnValue(false);
  if (text !== undefined) answer(text);
  await expect(startExcelSession([])).rejects.toThrow("npx office-addin-dev-certs install");
  expect(getHttpsServerOptions).not.toHaveBeenCalled();
});

test("the certificate is installed after a yes", async () => {
  verifyCertificates.mockReturnValue(false);
  answer("Y");
  await startExcelSession([]);
  expect(getHttpsServerOptions).toHaveBeenCalled();
});

test("a failed build is not served", async () => {
  spawnSync.mockReturnValue({ status: 1 });
  await expect(startExcelSession(["--web"])).rejects.toThrow("The build failed");
  expect(serveFolder).not.toHaveBeenCalled();
});

test("a busy port is named", async () => {
  serveFolder.mockRejectedValue({ code: "EADDRINUSE" });
  await expect(startExcelSession([])).rejects.toThrow("Port 3000, which manifest.xml names, is in use");
});

test("a failed sideload leaves nothing registered or listening", async () => {
  startDebugging.mockRejectedValue(new Error("Unable to sideload."));
  await expect(startExcelSession([])).rejects.toThrow("Unable to sideload.");
  expect(stopDebugging).toHaveBeenCalled();
  expect(close).toHaveBeenCalled();
});

test.each([[["--wbe"]], [["--web", "--desktop"]]])("%j is refused with the usage", async (args) => {
  await expect(startExcelSession(args)).rejects.toThrow("Usage: npm run excel");
});
