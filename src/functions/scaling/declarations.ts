import type { Grid } from "../../cells/cell";
import { readMatrix } from "../../cells/reading/matrix";
import { ANY_NUMBER, FLAG, ifRange, oneOf, readOption, requireOption } from "../../cells/options";
import { demeaning, standardising, stretching } from "../../core/descriptive/scaling";
import { InputError } from "../../core/input-error";
import { broadcastMatrices, OPERATORS } from "./broadcasting";
import type { Plan } from "../framework/plan";
import { rescaleColumns } from "./rescale-columns";

/**
 * Turns each column into z-scores: (x − mean)/s.
 * @remarks The result lines up with the data, row for row. Each column uses all its own values, a gap stays a gap,
 * and text columns pass through. A constant column is #N/A. A reference is matched by header where both have one, and
 * otherwise by position.
 * @example =ZSCORE(C1:E7)
 * @customfunction ZSCORE
 * @param data A column per variable, with or without a header.
 * @param [population] TRUE to compute s with divisor n instead of n − 1. Default FALSE.
 * @param [reference] Other data whose means and s are used, such as a training set.
 */
export function zScore(data: unknown[][], population?: unknown[][], reference?: unknown[][]): Grid | Plan {
  const whole = readOption("population", population, FLAG, ifRange("=ZSCORE(data, , reference)")) ?? false;
  return rescaleColumns(data, reference, (values) => standardising(values, whole));
}
zScore.options = { population: FLAG };

/**
 * Rescales each column to run from 0 to 1, or from low to high: (x − min)/(max − min).
 * @remarks Laid out as ZSCORE is. With a reference, new values can fall outside the range.
 * @example =MINMAX(C1:E7)
 * @customfunction MINMAX
 * @param data A column per variable, with or without a header.
 * @param [low] What the minimum becomes. Default 0.
 * @param [high] What the maximum becomes. Default 1.
 * @param [reference] Other data whose minima and maxima are used, such as a training set.
 */
export function minMax(data: unknown[][], low?: unknown[][], high?: unknown[][], reference?: unknown[][]): Grid | Plan {
  const asReference = ifRange("=MINMAX(data, , , reference)");
  const from = readOption("low", low, ANY_NUMBER, asReference) ?? 0;
  const to = readOption("high", high, ANY_NUMBER, asReference) ?? 1;
  if (from >= to) {
    throw new InputError(`low must be below high; got ${from} and ${to}. Write, say, =MINMAX(data, 0, 100).`);
  }
  return rescaleColumns(data, reference, (values) => stretching(values, from, to));
}
minMax.options = { low: ANY_NUMBER, high: ANY_NUMBER };

/**
 * Subtracts each column's mean: x − mean.
 * @remarks Laid out as ZSCORE is.
 * @example =DEMEAN(C1:E7)
 * @customfunction DEMEAN
 * @param data A column per variable, with or without a header.
 */
export function demean(data: unknown[][]): Grid | Plan {
  return rescaleColumns(data, undefined, demeaning);
}

/**
 * Combines two ranges element by element, repeating a single row or column to fit.
 * @remarks It takes a matrix with a row, a column, a number or a matrix of its size, and a row with a column. Labels
 * are left out, so the result is bare numbers. A gap in either range gives a gap, and a division by zero is #N/A.
 * @example =BROADCAST(C2:D4, "-", {40,18})
 * @customfunction BROADCAST
 * @param a A matrix, a row, a column or a number.
 * @param operator "+", "-", "*", "/" or "^".
 * @param b A matrix, a row, a column or a number.
 */
export function broadcast(a: unknown[][], operator: unknown[][], b: unknown[][]): Grid | Plan {
  const chosen = requireOption("operator", operator, oneOf(OPERATORS), () => '=BROADCAST(a, "-", b)');
  return broadcastMatrices(readMatrix("a", a), chosen, readMatrix("b", b));
}
