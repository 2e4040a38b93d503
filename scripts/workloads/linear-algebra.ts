import { measurements, numbers, type Random, type Workload } from "./inputs";

/** A square matrix has about as many entries as other workloads have rows: 5, 17 and 173 a side in the benchmark. */
const sideFor = (rows: number): number => Math.min(500, Math.round(Math.sqrt(rows)));

function square(rows: number, random: Random): number[][] {
  return numbers(sideFor(rows), sideFor(rows), random);
}

/** Small whole numbers, which get exact arithmetic up to 20 x 20. */
function wholeNumbers(rows: number, random: Random): number[][] {
  return square(rows, random).map((row) => row.map((value) => Math.floor(19 * value) - 9));
}

function positiveDefinite(rows: number, random: Random): number[][] {
  const a = square(rows, random);
  return a.map((row, i) => row.map((value, j) => value + a[j][i] + (i === j ? 2 * a.length : 0)));
}

/** Its last column is the sum of the first two. */
function singular(rows: number, random: Random): number[][] {
  return square(rows, random).map((row) => [...row.slice(0, -1), row[0] + row[1]]);
}

const vectors: Workload = (rows, random) => [numbers(rows, 1, random), numbers(rows, 1, random)];
const tall: Workload = (rows, random) => [numbers(rows, 5, random), numbers(rows, 1, random)];
const of =
  (matrix: typeof square, ...options: (string | boolean)[]): Workload =>
  (rows, random) => [matrix(rows, random), ...options];

export const linearAlgebra: Record<string, Workload> = {
  VECDOT: vectors,
  VECNORM: (rows, random) => [numbers(rows, 1, random), 3],
  VECCOSINE: vectors,
  VECANGLE: vectors,
  MATRANK: of(singular),
  MATCOND: of(square),
  MATRREF: of(singular),
  "MATRREF integers": of(wholeNumbers),
  MATBASIS: of(singular, "null", true),
  MATPROJECT: tall,
  INSPAN: tall,
  MATSOLVE: (rows, random) => [square(rows, random), numbers(sideFor(rows), 1, random)],
  MATINV: of(square),
  MATPINV: of(singular),
  EIGVALS: of(square),
  "EIGVALS integers": of(wholeNumbers),
  EIGVECS: of(square),
  EIGINFO: of(wholeNumbers),
  CHARPOLY: of(square),
  MATSVD: of(square, "U"),
  MATPOLAR: of(square, "P"),
  MATEIG: of(positiveDefinite, "Q"),
  MATQR: of(square, "R"),
  MATCHOL: of(positiveDefinite),
  PRINCOMP: (rows, random) => [measurements(rows, 5, random), "summary", true],
  "PRINCOMP scores": (rows, random) => [measurements(rows, 5, random), "scores"],
};
