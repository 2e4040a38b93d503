// A generalised linear model in the coordinates where the whole sample's estimate is 0 and its information is the
// identity. A unit is then a standard error, and a resample's equations are well conditioned whatever the data's are.
import ln from "@stdlib/math-base-special-ln";
import { sortedCopy } from "../../../descriptive/quantile";
import { scaledColumn } from "../../../linalg/qr";
import { accurateCombination } from "../../../numeric/extended";
import type { LikelihoodRows } from "../../../numeric/likelihood-sums";
import { dot, norm } from "../../../numeric/vector";
import { basisOf, coefficientLoadings } from "../../../regression/basis";
import { FAMILIES } from "../../../regression/glm/families";
import { keptColumns } from "../../../regression/glm/far-rows";
import type { GlmFit } from "../../../regression/glm/fit";
import type { GeneralisedRecord } from "../generalised";

/** How far rounding may leave the information's diagonal from 1. */
const NEARLY_WHITE = 1e-3;
/** A row this long could overflow the sums. */
const LONGEST_ROW = 1e140;
/** A row whose pull and weight are below the exponential of this adds nothing to any sum. */
const NEGLIGIBLE = -45;
/** Up to this many rows, and this share of them, are watched for being over twice as long as all the rest. */
const [MOST_LONG_ROWS, LONG_SHARE] = [64, 1 / 16];

/** A row that would spoil a common bound on all the rows' moves: an outlier, or one of a rare level. */
interface WatchedRow {
  row: number;
  /** Below this linear predictor the row has no weight. */
  ceiling: number;
  /** It stays below at all coordinates within this distance of 0. Negative for a row that starts above. */
  radius: number;
}

/**
 * Logistic rows are negated where the outcome is 1, so that every response is 0 and small residuals keep their digits.
 */
export interface Whitened extends LikelihoodRows {
  /** Coefficient j is its estimate + (loadings[j] · coordinates) × units[j]. */
  loadings: Float64Array[];
  units: number[];
  /** Each row's leverage: its weight times its squared length. */
  leverages: Float64Array;
  /** In the order of their radii. */
  watched: WatchedRow[];
  /** The length of the longest row that is not watched. */
  reach: number;
}

function watching(start: Float64Array, lengths: Float64Array): Pick<Whitened, "watched" | "reach"> {
  const longRows = Math.min(MOST_LONG_ROWS, Math.floor(LONG_SHARE * lengths.length));
  const long = 2 * sortedCopy(lengths)[lengths.length - 1 - longRows];
  const watched: WatchedRow[] = [];
  let reach = 0;
  lengths.forEach((length, row) => {
    const ceiling = NEGLIGIBLE - 2 * ln(1 + length);
    if (length > long || start[row] < ceiling) watched.push({ row, ceiling, radius: (ceiling - start[row]) / length });
    else reach = Math.max(reach, length);
  });
  return { watched: watched.sort((a, b) => a.radius - b.radius), reach };
}

/**
 * With √W X = QR at the whole sample's fit, the axes are X R⁻¹. They are formed in extended precision, so they span
 * the model however R was rounded. Undefined where that rounding leaves them far from white.
 */
export function whitened({ design, family }: GeneralisedRecord, { kept, coefficients }: GlmFit): Whitened | undefined {
  const columns = keptColumns(design, kept).map((column) => scaledColumn(column));
  const estimates = coefficients.map(({ estimate }) => estimate);
  const eta = accurateCombination(
    columns,
    estimates.map((estimate, j) => estimate * columns[j].scale),
  );
  const weights = eta.map((value) => FAMILIES[family].variance(value));
  const predictors = columns.map(({ values }) => ({
    values: values.map((value, row) => value * Math.sqrt(weights[row])),
    exact: true,
  }));
  if (!predictors.every(({ values }) => values.every(Number.isFinite))) return undefined;
  const { basis } = basisOf({ response: design.response, predictors, intercept: false });
  if (basis.kept.length < kept.length) return undefined;

  const isLogistic = family === "binomial";
  const signed = (values: Float64Array): Float64Array =>
    isLogistic ? values.map((value, row) => (design.response[row] === 1 ? -value : value)) : values;
  const axes = basis.weights.map((column) => {
    const inScaledColumns = column.map((weight, j) => weight / basis.scales[j]);
    return signed(accurateCombination(columns.slice(0, column.length), inScaledColumns));
  });
  const isWhite = (axis: Float64Array): boolean =>
    Math.abs(axis.reduce((sum, value, row) => sum + weights[row] * value * value, 0) - 1) < NEARLY_WHITE;
  const lengths = eta.map((_, row) => Math.sqrt(axes.reduce((sum, axis) => sum + axis[row] * axis[row], 0)));
  if (!axes.every(isWhite) || !lengths.every((length) => length < LONGEST_ROW)) return undefined;

  const start = signed(eta);
  return {
    isLogistic,
    axes,
    start,
    response: isLogistic ? new Float64Array(eta.length) : design.response,
    loadings: coefficientLoadings(basis),
    units: columns.map(({ scale }, j) => 1 / basis.scales[j] / scale),
    leverages: lengths.map((length, row) => weights[row] * length * length),
    ...watching(start, lengths),
  };
}

/** How far coefficient j is from the whole sample's estimate, at these coordinates. */
export function coefficientShift({ loadings, units }: Whitened, j: number, at: Float64Array): number {
  return dot(loadings[j], at) * units[j];
}

/** How far a change of the coordinates moves a row's linear predictor. */
export function rowMove({ axes }: Whitened, row: number, change: Float64Array): number {
  let move = 0;
  for (let k = 0; k < axes.length; k++) move += axes[k][row] * change[k];
  return move;
}

/**
 * A bound on how far a step from `at` moves the linear predictor of any row that counts and has weight. The logarithm
 * of a weight moves no further than its linear predictor, so this also bounds the information's relative change.
 */
export function largestMove(model: Whitened, at: Float64Array, step: Float64Array, counts?: Int32Array): number {
  const { watched, reach, start } = model;
  let largest = reach * norm(step);
  if (watched.length === 0) return largest;
  const distance = norm(at) + norm(step);
  for (const { row, ceiling, radius } of watched) {
    if (radius > distance) break;
    if (counts?.[row] === 0) continue;
    const move = rowMove(model, row, step);
    if (start[row] + rowMove(model, row, at) + Math.max(0, move) > ceiling) largest = Math.max(largest, Math.abs(move));
  }
  return largest;
}
