import { InputError } from "../../../core/input-error";

export const DELIMITERS = { tab: "\t", semicolon: ";", comma: ",", bar: "|" };

export type DecimalMark = "point" | "comma";

export interface CsvOptions {
  /** A label that TextDecoder knows. The default is UTF-8. */
  encoding?: string;
  delimiter?: keyof typeof DELIMITERS;
  decimal?: DecimalMark;
  /** Leaves out what stands above the header, which then is in row 1. */
  skipTitles?: boolean;
}

export interface Answer {
  option: "encoding" | "delimiter" | "decimal";
  value: string;
  /** What it means to the user. */
  label: string;
}

/** A file that can be read in several ways. The user picks an answer, and it is read again with that option. */
export class CsvQuestion extends InputError {
  constructor(
    message: string,
    readonly answers: Answer[],
  ) {
    super(message);
  }
}
