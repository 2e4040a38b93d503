import path from "node:path";
import { counted } from "../cells/wording";
import { InputError } from "../core/input-error";
import { siteAddress } from "./site/addresses";
import { siteFiles } from "./site/site-files";
import { writeSite } from "./site/write-site";

/** Writes the site, and gives what to tell the user. */
export async function publish(dist: string, { url, out }: { url: string; out: string }): Promise<string> {
  const address = siteAddress(url);
  if (path.join(path.resolve(out), path.sep).startsWith(path.join(dist, path.sep))) {
    throw new InputError(`--out ${out} lies inside Spillstat's own files. Choose a folder elsewhere.`);
  }
  const files = await siteFiles(dist, address);
  writeSite(out, files);
  return (
    `Wrote ${counted(files.size, "file")} to ${out}.\n` +
    `Upload that folder's contents to ${address} and send your class that address.\n` +
    `For Excel on the web, the server must send "Access-Control-Allow-Origin: *", as GitHub Pages does.\n`
  );
}
