import { centred, isConstant, standardDeviation } from "../descriptive/moments";
import { applied, matrixOf, termSizes, type Matrix } from "./dense";
import { rawSvd } from "./ml-matrix";
import { complement, firstLargest, signed } from "./orthonormal";
import { decomposeQr, scaledColumn } from "./qr";
import { cleanCrossProduct, holdsInEveryRow, unlessResidue, VECTOR_RESIDUE, withoutResidue } from "./residue";
import { divided } from "./vector";

export interface ComponentsRequest {
  /** At least two rows. With `standardise` no column is constant, and without it one varies. */
  columns: Matrix;
  standardise: boolean;
  withScores: boolean;
}

/** As many components as the data have rows or columns, whichever is fewer, largest first. */
export interface Components {
  variances: Float64Array;
  /** The variances in a unit that cannot overflow. */
  weights: Float64Array;
  axes: Matrix;
  scores: Matrix;
}

/** The SVD of the centred data, by way of their QR decomposition. Unlike the covariances, it keeps small variances. */
export function principalComponents({ columns, standardise, withScores }: ComponentsRequest): Components {
  const [n, width] = [columns[0].length, columns.length];
  const count = Math.min(n, width);
  const moments = columns.map(centred);
  const varying = moments.map((column) => !isConstant(column));
  const unit = standardise ? 1 : Math.max(...moments.map(({ scale }, j) => (varying[j] ? scale : 0)));
  const data = moments.map((column, j) => {
    if (!varying[j]) return new Float64Array(n);
    return divided(column.deviations, standardise ? standardDeviation({ ...column, scale: 1 }) : unit / column.scale);
  });

  // A variable that the regression would drop as a combination of others adds a component of variance 0.
  const spanning = [new Float64Array(n).fill(1), ...columns.filter((_, j) => varying[j])];
  const { q } = decomposeQr(
    spanning.map((column) => scaledColumn(column)),
    true,
  );
  const r = q.length > 1 ? cleanCrossProduct(q.slice(1), data) : data;
  const { values, v } = rawSvd(r);
  const products = cleanCrossProduct(r, r);
  const found = Array.from(values, (value, k) => {
    const holds = (axis: Float64Array): boolean => holdsInEveryRow(products, axis, divided(axis, 1 / (value * value)));
    return { weight: (value * value) / (n - 1), axis: signed(withoutResidue(v[k], holds, VECTOR_RESIDUE)) };
  }).sort((a, b) => b.weight - a.weight || firstLargest(a.axis) - firstLargest(b.axis));

  const axes = found.map(({ axis }) => axis);
  const scoresOn = (axis: Float64Array): Float64Array => {
    const sizes = termSizes(data, axis);
    return applied(data, axis).map((score, i) => unlessResidue(score, sizes[i]) * unit);
  };
  const weights = Float64Array.from({ length: count }, (_, k) => found[k]?.weight ?? 0);
  return {
    variances: weights.map((weight) => weight * unit * unit),
    weights,
    axes: [...axes, ...complement(axes, width, count - axes.length).map(signed)],
    scores: withScores ? [...axes.map(scoresOn), ...matrixOf(n, count - axes.length, () => 0)] : [],
  };
}
