// Text such as "level=0.9, bca": its parts, and the cell that each value stands for.
import type { Cell } from "../../cells/cell";
import { folded, numberOf, trimmed } from "../../cells/content";

/** One part of the text: `name=value`, or a bare word. */
export interface OptionPart {
  /** Folded, with underscores for spaces. Absent for a bare word. */
  name?: string;
  value: Cell;
  /** The part as typed. */
  text: string;
}

/** A part runs to the next comma or semicolon, unless that is in a value's brackets or quotes. */
const PART = /(?:=\s*(?:\[(?:[^\]]|\]\])*\]|'[^']*'|"[^"]*")|[^,;])+/gu;
const NAMED = /^(\p{L}[\p{L}_ ]*?)\s*=(?!=)\s*(.*)$/su;
const QUOTED = /^(?:\[(.*)\]|'(.*)'|"(.*)")$/su;

function valueOf(text: string): Cell {
  const [, bracketed, ...quoted] = QUOTED.exec(text) ?? [];
  const literal = bracketed?.replaceAll("]]", "]") ?? quoted.find((own) => own !== undefined);
  if (literal !== undefined) return literal;
  if (folded(text) === "true" || folded(text) === "false") return folded(text) === "true";
  return Number.isNaN(numberOf(text)) ? text : numberOf(text);
}

export function optionName(text: string): string {
  return folded(text).replaceAll(" ", "_");
}

export function optionParts(text: string): OptionPart[] {
  const parts = (text.match(PART) ?? []).map(trimmed).filter(Boolean);
  return parts.map((part) => {
    const [, name, value] = NAMED.exec(part) ?? [];
    return name ? { name: optionName(name), value: valueOf(value), text: part } : { value: part, text: part };
  });
}
