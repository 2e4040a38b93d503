import { InputError } from "../core/input-error";

/** What to tell the user about anything thrown. */
export function describeFault(fault: unknown): string {
  if (fault instanceof InputError) return fault.message;
  return `Spillstat failed with an internal error (${String(fault)}). Please report this formula and its data.`;
}
