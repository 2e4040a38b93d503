// The reduction of a matrix to upper bidiagonal form, by reflections from each side in turn (Golub and Kahan, 1965).
import { BufferedMatrix, fitsBuffers } from "../../numeric/buffered-matrix";
import { subtractOuterProducts, type OuterProduct } from "../../numeric/column-updates";
import { addMultiple, divideInPlace, dot } from "../../numeric/vector";
import { largestSize, type Matrix } from "../dense";
import { leftChange, reflectionOf, rightChange, type Reflection } from "../householder";
import type { Band } from "../iteration";
import { SMALL_SIDE } from "./choice";

interface Sides {
  left: Reflection[];
  right: Reflection[];
}

/** A = LBRᵀ, where B is the band, and L and R are the products of the reflections on each side. */
export interface Reduction extends Sides {
  band: Band;
}

/** A row below this is far below rounding, and counts as 0 because its products could underflow. */
const VANISHING_ROW = 1e-150;

/** Two reflections are subtracted together, so the second has to allow for what the first has yet to take. */
function allowFor(first: OuterProduct, second: OuterProduct, { axis, weight }: Reflection): void {
  addMultiple(second.x, -weight * dot(axis, first.weights), first.x);
}

/** Reduces in three passes for each column: one for each reflection's change, and one to subtract both. */
function reduceInPlace(a: Matrix): Sides {
  const { left, right }: Sides = { left: [], right: [] };
  const row = new Float64Array(a.length);
  for (let k = 0; k < a.length; k++) {
    left.push(reflectionOf(a[k], k));
    if (k + 1 === a.length) break;
    const first = leftChange(a, left[k], k + 1);
    for (let j = k + 1; j < a.length; j++) row[j] = a[j][k] - first.weights[j];
    right.push(reflectionOf(row, k + 1));
    const second = rightChange(a, right[k], k + 1);
    allowFor(first, second, right[k]);
    subtractOuterProducts({ columns: a, top: k + 1, first: k + 1 }, first, second);
  }
  return { left, right };
}

/**
 * Reduces in one pass for each column, which takes half the time (Howell, Demmel, Fulton, Hammarling and Marmol, 2008).
 * Each pass subtracts the changes that the one before found. It also multiplies A by the row that is to be cleared,
 * which gives the change from the right before that reflection is known.
 */
function reduceInBuffers(a: Matrix): Sides {
  const { left, right }: Sides = { left: [], right: [] };
  const matrix = new BufferedMatrix(a);
  let first: OuterProduct = { x: new Float64Array(a[0].length), weights: new Float64Array(matrix.width) };
  let second = first;
  for (let k = 0; k < a.length; k++) {
    const column = matrix.column(k);
    for (const { x, weights } of [first, second]) {
      addMultiple(column, -weights[k], x);
      weights[k] = 0;
    }
    left.push(reflectionOf(column, k));
    if (k + 1 === a.length) break;
    column.fill(0);
    const { weights, row, sum } = matrix.visit(first, second, left[k]);
    if (largestSize(row) < VANISHING_ROW) row.fill(0);
    right.push(reflectionOf(row.subarray(0, a.length), k + 1));
    first = { x: left[k].axis, weights };
    second = { x: sum, weights: row.fill(0) };
    if (right[k].weight === 0) continue;
    // The reflection's column k + 1 is the row over its image, so that column of A changes to sum / image.
    addMultiple(divideInPlace(second.x, -right[k].image), 1, matrix.column(k + 1));
    second.weights.set(right[k].axis);
    allowFor(first, second, right[k]);
  }
  return { left, right };
}

/** Reduces a working copy that is no wider than tall, and may overwrite it. */
export function bidiagonalise(a: Matrix): Reduction {
  const { left, right } = a.length > SMALL_SIDE && fitsBuffers(a) ? reduceInBuffers(a) : reduceInPlace(a);
  const [diagonal, couplings] = [left, right].map((side) => Float64Array.from(side, ({ image }) => image));
  return { band: { diagonal, couplings }, left, right };
}
