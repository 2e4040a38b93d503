// Householder's reflections (Golub and Van Loan, Matrix Computations, §5.1).
import { columnCombination, columnProducts, subtractOuterProducts, type OuterProduct } from "../numeric/column-updates";
import { reflectColumns } from "../numeric/reflections";
import { addMultiple, binaryScale, divideInPlace, dot, norm } from "../numeric/vector";
import { identity, largestSize, zeros, type Matrix } from "./dense";

/** H = I − weight × axis axisᵀ, which leaves the coordinates before `start` alone. A weight of 0 makes it I. */
export interface Reflection {
  axis: Float64Array;
  weight: number;
  start: number;
  /** What H leaves at `start` of the vector that it was made for. */
  image: number;
}

/** The reflection that clears the entries of x after `start`. */
export function reflectionOf(x: Float64Array, start: number): Reflection {
  const axis = x.slice().fill(0, 0, start + 1);
  const largestAfter = largestSize(axis);
  if (largestAfter === 0) return { axis, weight: 0, start, image: x[start] };
  axis[start] = x[start];
  const scale = binaryScale({ min: x[start], max: largestAfter });
  const lead = divideInPlace(axis, scale)[start];
  // The image takes the sign opposite to the leading entry, so that their difference does not cancel.
  const image = lead < 0 ? norm(axis) : -norm(axis);
  divideInPlace(axis, lead - image)[start] = 1;
  return { axis, weight: (image - lead) / image, start, image: image * scale };
}

function times(values: Float64Array, factor: number): Float64Array {
  for (let i = 0; i < values.length; i++) values[i] *= factor;
  return values;
}

/** What the reflection takes from the columns from `first`: A − HA. */
export function leftChange(a: Matrix, { axis, weight, start }: Reflection, first: number): OuterProduct {
  return { x: axis, weights: times(columnProducts({ columns: a, top: start, first }, axis), weight) };
}

/** What the reflection takes from the rows from `top`: A − AH. */
export function rightChange(a: Matrix, { axis, weight, start }: Reflection, top: number): OuterProduct {
  return { x: times(columnCombination({ columns: a, top, first: start }, axis), weight), weights: axis };
}

/** Replaces A by HA, in the columns from `first`. */
export function reflectFromLeft(a: Matrix, reflection: Reflection, first: number): void {
  if (reflection.weight === 0) return;
  subtractOuterProducts({ columns: a, top: reflection.start, first }, leftChange(a, reflection, first));
}

/** Replaces A by AH. */
export function reflectFromRight(a: Matrix, reflection: Reflection): void {
  if (reflection.weight === 0) return;
  subtractOuterProducts({ columns: a, top: 0, first: reflection.start }, rightChange(a, reflection, 0));
}

/** The first `columns` columns of H₁H₂…, for reflections whose starts ascend. */
export function productOf(reflections: Reflection[], rows: number, columns = rows): Matrix {
  const product = identity(rows, columns);
  // Working backwards, each reflection meets only a trailing block that differs from I. Two share a pass over it.
  let k = reflections.length - 1;
  for (; k > 0; k -= 2) {
    const [outer, inner] = [reflections[k - 1], reflections[k]];
    const [second, first] = [outer, inner].map((reflection) => leftChange(product, reflection, outer.start));
    addMultiple(second.weights, -outer.weight * dot(outer.axis, inner.axis), first.weights);
    subtractOuterProducts({ columns: product, top: outer.start, first: outer.start }, first, second);
  }
  if (k === 0) reflectFromLeft(product, reflections[0], reflections[0].start);
  return product;
}

/** H₁H₂…X. Rows of 0 are added to an X that is shorter than the axes. */
export function reflected(reflections: Reflection[], x: Matrix): Matrix {
  const product = zeros(reflections[0].axis.length, x.length);
  x.forEach((column, j) => product[j].set(column));
  reflectColumns(product, [...reflections].reverse());
  return product;
}
