import type { Cell, Grid } from "../../cells/cell";
import { tabulate } from "../../cells/results/layout";
import type { Matrix } from "../../core/linalg/dense";

/** Excel's own complex numbers keep this many digits. */
const COMPLEX_DIGITS = 15;

export function matrixCells(a: Matrix): Grid {
  return tabulate(a[0].length, a.length, (i, j) => a[j][i]);
}

/** One factor as a bare matrix, or all of them, each under its name. */
export function factorCells<Part extends string>(factors: Record<Part, Matrix>, part: Part | undefined): Grid {
  if (part) return matrixCells(factors[part]);
  return Object.entries<Matrix>(factors)
    .flatMap(([name, matrix]) => [[], [name], ...matrixCells(matrix)])
    .slice(1);
}

/** A real number as itself, and any other as the text that Excel's COMPLEX would give. */
export function complexCell(re: number, im: number): Cell {
  if (im === 0) return re;
  if (!Number.isFinite(re) || !Number.isFinite(im)) return Infinity;
  const text = (value: number): string => String(Number(value.toPrecision(COMPLEX_DIGITS))).toUpperCase();
  const size = text(Math.abs(im));
  const sign = im < 0 ? "-" : re === 0 ? "" : "+";
  return `${re === 0 ? "" : text(re)}${sign}${size === "1" ? "" : size}i`;
}
