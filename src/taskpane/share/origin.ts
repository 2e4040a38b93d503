import packageInfo from "../../../package.json";

export const VERSION = packageInfo.version;
export const ORIGIN_PREFIX = "Made with Spillstat ";

/** The install page of the site that serves the pane or the playground, unless only this computer can reach it. */
export function installAddress(page: string | undefined): string | undefined {
  if (page === undefined) return undefined;
  const { protocol, hostname, origin, pathname } = new URL(page);
  if (protocol !== "https:" || /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname)) return undefined;
  return origin + pathname.replace(/\/taskpane(\.html)?$|\/playground(\/|\/index\.html)?$/, "/");
}

/** Tells someone who opens the workbook without the add-in what it needs. */
export function originLine(page: string | undefined = globalThis.location?.href): string {
  const address = installAddress(page);
  const source = address ? `Get the add-in at ${address}` : "Ask whoever sent this workbook where to get the add-in.";
  return `${ORIGIN_PREFIX}${VERSION}. ${source}`;
}
