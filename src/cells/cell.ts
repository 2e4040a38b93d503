export const ERROR_CODES = ["#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#REF!", "#NAME?", "#NULL!"] as const;

export interface CellError {
  error: (typeof ERROR_CODES)[number];
  message?: string;
}

/** What a cell holds. `null` is an empty cell. */
export type Cell = number | string | boolean | null | CellError;

/** Rows of cells. */
export type Grid = Cell[][];

export function isCellError(cell: unknown): cell is CellError {
  return typeof cell === "object" && cell !== null && "error" in cell;
}

/** One undefined entry in an otherwise good result. */
export function notAvailable(message: string): CellError {
  return { error: "#N/A", message };
}

/** The result of a call that is turned down. */
export function refusal(message: string): Grid {
  return [[{ error: "#VALUE!", message }]];
}

/** The message, if this result is a refusal. */
export function refusalMessage(result: Grid): string | undefined {
  const first = result[0][0];
  const refused = result.length === 1 && result[0].length === 1 && isCellError(first) && first.error === "#VALUE!";
  return refused ? (first.message ?? first.error) : undefined;
}

/** A number, or #N/A with the cause if it is undefined or infinite and a cause is known. */
export function orUndefined(value: number, cause: string | undefined): Cell {
  return Number.isFinite(value) || cause === undefined ? value : notAvailable(cause);
}
