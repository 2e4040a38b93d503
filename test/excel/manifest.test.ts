import { readFileSync } from "node:fs";
import path from "node:path";
import { DOMParser, onWarningStopParsing } from "@xmldom/xmldom";

// Order and lengths: "Manifest element ordering" in the Office Add-ins documentation, and the manifest's XSD.
const ORIGIN = "https://localhost:3000/";
const readFile = (name) => readFileSync(path.join(__dirname, "../..", name));
const manifest = new DOMParser({ onError: onWarningStopParsing }).parseFromString(
  readFile("manifest.xml").toString(),
  "text/xml",
);

const all = (name) => Array.from(manifest.getElementsByTagNameNS("*", name));
const children = (element) => Array.from(element.childNodes).filter((node) => node.nodeType === 1);
const defaultValue = (element) => element.getAttribute("DefaultValue");
const resources = new Map(
  children(all("Resources")[0])
    .flatMap(children)
    .map((r) => [r.getAttribute("id"), r]),
);
const resolve = (element) => resources.get(element.getAttribute("resid"));
const users = all("*").filter((element) => element.hasAttribute("resid"));

test.each([
  [
    "OfficeApp",
    "Id Version ProviderName DefaultLocale DisplayName Description IconUrl HighResolutionIconUrl SupportUrl " +
      "Hosts Requirements DefaultSettings Permissions VersionOverrides",
  ],
  ["VersionOverrides", "Hosts Resources"],
  ["Host", "Runtimes AllFormFactors DesktopFormFactor"],
  ["DesktopFormFactor", "FunctionFile ExtensionPoint"],
  ["Group", "Label Icon Control"],
  ["Control", "Label Supertip Icon Action"],
  ["Supertip", "Title Description"],
  // A TaskpaneId is not allowed beside a shared runtime.
  ["Action", "SourceLocation"],
  ["Resources", "Images Urls ShortStrings LongStrings"],
])("%s has its children in the schema's order", (name, order) => {
  expect(children(all(name).at(-1)).map((child) => child.localName)).toEqual(order.split(" "));
});

test("the id never changes, because workbooks refer to it", () => {
  expect(all("Id")[0].textContent).toBe("b6638f94-b712-47de-8bb1-6c3c28f01fbd");
});

test("functions have bare names, and come from the built files", () => {
  const [point] = all("ExtensionPoint");
  expect(point.getAttribute("xsi:type")).toBe("CustomFunctions");
  expect(all("Namespace")).toEqual([]);
  expect(children(point).map((part) => [part.localName, defaultValue(resolve(children(part)[0]))])).toEqual([
    ["Script", `${ORIGIN}functions.js`],
    ["Page", `${ORIGIN}taskpane.html`],
    ["Metadata", `${ORIGIN}functions.json`],
  ]);
});

test("the functions, the ribbon and the pane share one long-lived page", () => {
  const [runtime] = all("Runtime");
  const sharers = [children(all("Page")[0])[0], all("FunctionFile")[0], children(all("Action")[0])[0]];
  expect(runtime.getAttribute("lifetime")).toBe("long");
  expect(sharers.map((element) => element.getAttribute("resid"))).toEqual(Array(3).fill(runtime.getAttribute("resid")));
});

test("the requirements are the shared runtime and ExcelApi 1.12", () => {
  const sets = all("Set").map((set) => `${set.getAttribute("Name")} ${set.getAttribute("MinVersion")}`);
  expect(sets).toEqual(["SharedRuntime 1.1", "ExcelApi 1.12"]);
  expect(all("Permissions")[0].textContent).toBe("ReadWriteDocument");
});

test("every resid names a resource of the right kind, and every resource is used", () => {
  const kinds = { Image: "Images", Label: "ShortStrings", Title: "ShortStrings", Description: "LongStrings" };
  for (const user of users) expect(resolve(user)?.parentNode.localName).toBe(kinds[user.localName] ?? "Urls");
  const declared = children(all("Resources")[0]).flatMap(children);
  expect(new Set(users.map(resolve)).size).toBe(declared.length);
});

test("ids and strings are within their lengths", () => {
  const limits = { Images: 2048, Urls: 2048, ShortStrings: 125, LongStrings: 250 };
  for (const [id, resource] of resources) {
    expect(id.length).toBeLessThanOrEqual(32);
    expect(defaultValue(resource).length).toBeLessThanOrEqual(limits[resource.parentNode.localName]);
  }
  expect(defaultValue(all("DisplayName")[0]).length).toBeLessThanOrEqual(125);
  expect(defaultValue(all("Description")[0]).length).toBeLessThanOrEqual(250);
});

test("every address is on the local server", () => {
  const values = all("*").map((element) => defaultValue(element) ?? "");
  const origins = values.filter((value) => value.includes("://")).map((url) => new URL("/", url).href);
  expect(new Set(origins)).toEqual(new Set([ORIGIN]));
});

test("every icon is a PNG of its stated size", () => {
  const icons = [
    { size: 32, source: all("IconUrl")[0] },
    { size: 64, source: all("HighResolutionIconUrl")[0] },
  ];
  for (const icon of all("Icon")) {
    const images = children(icon).map((image) => ({
      size: Number(image.getAttribute("size")),
      source: resolve(image),
    }));
    expect(images.map(({ size }) => size)).toEqual([16, 32, 80]);
    icons.push(...images);
  }
  for (const { size, source } of icons) {
    const png = readFile(defaultValue(source).slice(ORIGIN.length));
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", size, size]);
  }
});
