import type { DecimalMark } from "./options";

export interface Reading {
  value: number;
  /** A number format that keeps a percent or currency sign in view. */
  format?: string;
}

const DECORATED = /^([-+−]?)(\p{Sc}?)\s?([-−]?)([\d.,][\d.,'’\s]*?)(?:e([-+]?\d+))?\s?([%\p{Sc}]?)$/iu;
const DIGITS: Record<DecimalMark, RegExp> = {
  point: /^(\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.(\d*))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d*))?$/,
};
/** A postcode or an id, which would lose digits as a number. */
const CODE = /^(0\d+|\d{16,})$/;
const ISO_DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)Z?)?$/;
const MILLISECONDS_A_DAY = 86_400_000;
const SERIAL_OF_1970 = 25_569;
/** Excel counts a 29 February 1900, so earlier days are out of step. */
const FIRST_RELIABLE_SERIAL = 61;

/** The number that a trimmed field spells with the given decimal mark: `1.234,5`, `40%`, `($12)`. */
export function readNumber(field: string, mark: DecimalMark): Reading | undefined {
  const isBracketed = /^\(.*[.,\p{Sc}].*\)$/u.test(field);
  const parts = DECORATED.exec(isBracketed ? `-${field.slice(1, -1)}` : field);
  if (!parts || CODE.test(field)) return undefined;
  const [, sign, prefix, innerSign, digits, exponent, suffix] = parts;
  const [, whole = "", fraction = ""] = DIGITS[mark].exec(digits) ?? [];
  const grouped = /[.,]/.test(whole);
  if (whole + fraction === "" || (sign && innerSign) || (grouped && exponent)) return undefined;

  // Shifting the exponent gives the double nearest to 0.07 for 7%, which dividing by 100 does not always.
  const size = Number(`${whole.replace(/\D/g, "")}.${fraction}e${Number(exponent ?? 0) - (suffix === "%" ? 2 : 0)}`);
  if (!Number.isFinite(size)) return undefined;
  const value = /[-−]/.test(sign + innerSign) && size !== 0 ? -size : size;
  const reading: Reading = { value };
  if (!prefix && !suffix) return reading;
  const figure = fraction ? `0.${"0".repeat(Math.min(fraction.length, 15))}` : "0";
  const format = suffix === "%" ? `${figure}%` : prefix ? `"${prefix}"#,##${figure}` : `#,##${figure} "${suffix}"`;
  return { ...reading, format };
}

/** `2024-03-01`, with or without a time, as Excel's count of days. Other spellings of dates are ambiguous. */
export function readIsoDate(field: string): Reading | undefined {
  const [, day, time] = ISO_DATE.exec(field) ?? [];
  if (!day) return undefined;
  const date = new Date(`${day}T${time ?? "00:00"}Z`);
  const value = date.getTime() / MILLISECONDS_A_DAY + SERIAL_OF_1970;
  if (!(value >= FIRST_RELIABLE_SERIAL) || !date.toISOString().startsWith(day)) return undefined;
  return { value, format: time ? "yyyy-mm-dd hh:mm:ss" : "yyyy-mm-dd" };
}
