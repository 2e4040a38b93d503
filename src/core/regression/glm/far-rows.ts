import type { Extended } from "../../numeric/extended";
import { inUnits, type InputColumn } from "../../linalg/qr";
import { binaryScale } from "../../numeric/vector";
import { basisOf, rowsInBasis, type Basis } from "../basis";
import { modelColumns, ownRows, type Design, type NewRows } from "../design";
import { withIndependentColumns } from "./exact-rank";

/** A row with an entry this many times its column's typical size is far. */
const FAR = 1024;

/** A model's kept columns, each in a unit that outliers do not sway. */
export interface TypicalColumns {
  /** Each holds the design's rows, then the rows of the identity matrix, then the new rows. */
  columns: Extended[];
  /** What each column was divided by, a power of two. */
  units: number[];
}

const powerOfTwoBelow = (size: number): number => binaryScale({ min: size, max: size });

/** A column's typical size: the lower quartile of its absolute values other than 0, rounded down to a power of two. */
function typicalSize({ values }: Extended): number {
  const sizes = values.map(Math.abs).filter(Boolean).sort();
  return powerOfTwoBelow(sizes[sizes.length >> 2] ?? 1);
}

/** The same model with its far rows shrunk, which leaves the dependences among its columns as they are. */
function withFarRowsShrunk(design: Design): Design | undefined {
  const columns = modelColumns(ownRows(design), design.intercept);
  const divisors = design.response.map(() => 1);
  for (const column of columns) {
    const far = FAR * typicalSize(column);
    column.values.forEach((value, i) => {
      if (Math.abs(value) > far) divisors[i] = Math.max(divisors[i], powerOfTwoBelow((value / far) * FAR));
    });
  }
  if (divisors.every((divisor) => divisor === 1)) return undefined;
  const shrunk = (values: Float64Array): Float64Array => values.map((value, i) => value / divisors[i]);
  const predictors = columns.map((column): InputColumn => ({
    ...column,
    values: shrunk(column.values),
    tail: column.tail && shrunk(column.tail),
  }));
  return { ...design, predictors, intercept: false };
}

/** The terms that are no combination of earlier ones, and whether the data determine each new row. */
export interface Span {
  kept: number[];
  determines(rows: NewRows): boolean[];
}

/**
 * Finds the terms that are not redundant. A row that is far in two columns makes them look proportional, so if `basis`
 * dropped a term, the decomposition is tried again with such rows shrunk. A term that is still dropped is then
 * checked in exact arithmetic, since shrinking a row also shrinks the small cells that may tell it apart.
 */
export function spanOf(design: Design, basis: Basis): Span {
  const shrunk = basis.kept.length < basis.scales.length && withFarRowsShrunk(design);
  const shrunkBasis = shrunk && basisOf(shrunk).basis;
  const trusted = shrunkBasis && shrunkBasis.kept.length >= basis.kept.length ? shrunkBasis : basis;
  const likely = trusted.kept.length > basis.kept.length ? trusted.kept : basis.kept;
  const isInDoubt = shrunk && likely.length < basis.scales.length;
  const kept = isInDoubt ? withIndependentColumns(modelColumns(ownRows(design), design.intercept), likely) : likely;
  return {
    kept,
    determines(rows) {
      if (kept.length === basis.scales.length) return new Array<boolean>(rows.count).fill(true);
      const predictors = trusted === basis ? rows.predictors : modelColumns(rows, design.intercept);
      return rowsInBasis(trusted, { ...rows, predictors }).map((row) => !row.some(Number.isNaN));
    },
  };
}

/**
 * The kept columns, each divided by its typical size, with the identity matrix and any new rows stacked under them.
 * When the columns are recombined, those extra rows record the coefficients and the predictions.
 */
export function typicalColumns(design: Design, kept: number[], rows?: NewRows): TypicalColumns {
  const n = design.response.length;
  const atData = modelColumns(ownRows(design), design.intercept);
  const atNewRows = rows && modelColumns(rows, design.intercept);
  const units = kept.map((term) => typicalSize(atData[term]));
  const columns = kept.map((term, j) => {
    const stacked = (part: keyof Extended): Float64Array => {
      const entries = new Float64Array(n + kept.length + (rows?.count ?? 0));
      entries.set(atData[term][part] ?? []);
      entries.set(atNewRows?.[term][part] ?? [], n + kept.length);
      return entries;
    };
    const column = inUnits({ values: stacked("values"), tail: stacked("tail") }, units[j]);
    column.values[n + j] = 1;
    return column;
  });
  return { columns, units };
}

/** The kept columns as they were given, with any new rows stacked under them. */
export function keptColumns(design: Design, kept: number[], rows?: NewRows): InputColumn[] {
  const n = design.response.length;
  const atData = modelColumns(ownRows(design), design.intercept);
  if (!rows) return kept.map((term) => atData[term]);
  const atNewRows = modelColumns(rows, design.intercept);
  return kept.map((term) => {
    const stacked = (part: keyof Extended): Float64Array => {
      const entries = new Float64Array(n + rows.count);
      entries.set(atData[term][part] ?? []);
      entries.set(atNewRows[term][part] ?? [], n);
      return entries;
    };
    return { ...atData[term], values: stacked("values"), tail: stacked("tail") };
  });
}
