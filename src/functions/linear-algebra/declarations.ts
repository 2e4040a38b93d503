import type { Grid } from "../../cells/cell";
import { folded, labelOf, numberOf } from "../../cells/content";
import { FLAG, oneOf, readOption, type OptionKind } from "../../cells/options";
import { digitsInFull } from "../../core/linalg/exact/decimals";
import { needsExactInverse } from "../../core/linalg/spaces/questions";
import { InputError } from "../../core/input-error";
import { transposed } from "../../core/linalg/dense";
import { angleBetween, cosineBetween, dotProduct, pNorm } from "../../core/linalg/geometry";
import { SPACES } from "../../core/linalg/spaces/bases";
import {
  checkEntries,
  readDirections,
  readOperand,
  readSquare,
  readTargets,
  readVector,
  readVectorPair,
} from "./arguments";
import { factoringCost } from "./cost";
import { matrixCells } from "./layout";
import { basisCells, planSolutions, rankShortfall, uniqueSolutions } from "./systems";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";

const SPACE = oneOf(SPACES);
const NORM_ORDER: OptionKind<number> = {
  rule: 'a number from 1 up, or "inf"',
  words: ["inf"],
  parse(cell) {
    if (["inf", "infinity", "∞"].includes(folded(labelOf(cell)))) return Infinity;
    return typeof cell !== "boolean" && numberOf(cell) >= 1 ? numberOf(cell) : undefined;
  },
};

/**
 * Gives the dot product of two vectors.
 * @remarks Each may be a row or a column. The result is exact for short decimals, and 0 where the rounding of the
 * entries accounts for all of it.
 * @example =VECDOT({1,5,2}, {3;-2;4})
 * @customfunction VECDOT
 * @param a A row or a column of numbers.
 * @param b Another, of the same length.
 */
export function vecDot(a: unknown[][], b: unknown[][]): Grid | Plan {
  return [[dotProduct(...readVectorPair(a, b))]];
}

/**
 * Gives the length of a vector, or another of its norms.
 * @remarks The p-norm is the p-th root of the sum of |x|^p.
 * @example =VECNORM({3,4,12})
 * @customfunction VECNORM
 * @param a A row or a column of numbers.
 * @param [p] 2 for the length (the default), 1 for the sum of sizes, "inf" for the largest, or any number from 1 up.
 */
export function vecNorm(a: unknown[][], p?: unknown[][]): Grid | Plan {
  const order = readOption("p", p, NORM_ORDER) ?? 2;
  return [[pNorm(readVector("a", a), order)]];
}
vecNorm.options = { p: NORM_ORDER };

/**
 * Gives the cosine of the angle between two vectors.
 * @remarks Of vectors that have been centred with DEMEAN, this is their correlation.
 * @example =VECCOSINE({1,0,1}, {0,1,1})
 * @customfunction VECCOSINE
 * @param a A row or a column of numbers, not all 0.
 * @param b Another, of the same length.
 */
export function vecCosine(a: unknown[][], b: unknown[][]): Grid | Plan {
  return [[cosineBetween(...readDirections(a, b))]];
}

/**
 * Gives the angle between two vectors, in degrees from 0 to 180.
 * @remarks It keeps its digits for nearly parallel vectors, where ACOS of the cosine does not.
 * @example =VECANGLE({1,0,1}, {0,1,1})
 * @customfunction VECANGLE
 * @param a A row or a column of numbers, not all 0.
 * @param b Another, of the same length.
 */
export function vecAngle(a: unknown[][], b: unknown[][]): Grid | Plan {
  return [[angleBetween(...readDirections(a, b))]];
}

/**
 * Gives the rank of a matrix: the number of independent columns, and of independent rows.
 * @remarks Exact for a small matrix of integers or short decimals. [Linear algebra](linear-algebra.md#rank) has the
 * rule for other matrices, which bases, solutions and inverses follow too.
 * @example =MATRANK({0.1,0.2,0.3;0.4,0.5,0.6;0.7,0.8,0.9})
 * @customfunction MATRANK
 * @param A A matrix, with or without labels.
 */
export function matRank(A: unknown[][]): Grid | Plan {
  const a = readOperand(A);
  return plan("rankOf", a, factoringCost(a), (rank) => [[rank]]);
}

/**
 * Gives the condition number of a matrix: its largest singular value over its smallest.
 * @remarks Solving with a condition number of 10^k can cost k digits. Below full rank it is infinite, and refused.
 * @example =MATCOND({1,2;3,4})
 * @customfunction MATCOND
 * @param A A matrix, with or without labels.
 */
export function matCond(A: unknown[][]): Grid | Plan {
  const a = readOperand(A);
  return plan("conditionOf", a, factoringCost(a), ({ rank, condition }) => {
    if (rank === Math.min(a.length, a[0].length)) return [[condition]];
    throw new InputError(
      `${rankShortfall(a, rank)}, so its condition number is infinite, at least to working precision. ` +
        "MATBASIS gives the independent columns.",
    );
  });
}

/**
 * Gives the reduced row echelon form of a matrix.
 * @remarks To solve Ax = b by elimination, give HSTACK(A, b).
 * @example =MATRREF({1,2,3;4,5,6;7,8,9})
 * @customfunction MATRREF
 * @param A A matrix, with or without labels.
 */
export function matRref(A: unknown[][]): Grid | Plan {
  const a = readOperand(A);
  return plan("reducedEchelonForm", a, factoringCost(a), matrixCells);
}

/**
 * Gives a basis, as columns, of a matrix's column space, row space, null space or left null space.
 * @remarks The column and row spaces get the first independent columns or rows themselves, or what Gram-Schmidt makes
 * of them. A null space gets a vector for each free variable, with that variable 1. A space that holds only the zero
 * vector is #N/A.
 * @example =MATBASIS({1,2,3;4,5,6;7,8,9}, "null")
 * @customfunction MATBASIS
 * @param A A matrix, with or without labels.
 * @param [space] "column" (the default), "row", "null" or "left null".
 * @param [orthonormal] TRUE for perpendicular vectors of length 1. Default FALSE.
 */
export function matBasis(A: unknown[][], space?: unknown[][], orthonormal?: unknown[][]): Grid | Plan {
  const chosen = readOption("space", space, SPACE) ?? "column";
  const isOrthonormal = readOption("orthonormal", orthonormal, FLAG) ?? false;
  const a = readOperand(A);
  const length = chosen === "null" ? a.length : chosen === "left null" ? a[0].length : 0;
  checkEntries(`A basis of the ${chosen} space can be as large as`, length, length);
  const request = { a, space: chosen, orthonormal: isOrthonormal };
  const cost = factoringCost(a, length * length).cost + (isOrthonormal ? 8 * length * length * length : 0);
  return plan("basisOf", request, { cost }, (basis) => basisCells(basis, chosen));
}
matBasis.options = { space: SPACE, orthonormal: FLAG };

/**
 * Projects a vector on the column space of a matrix, or gives the matrix that does so.
 * @remarks The columns need not be independent. With a design matrix and y, the projection is the fitted values.
 * @example =MATPROJECT({1,0;1,1;1,2}, {6;0;0})
 * @customfunction MATPROJECT
 * @param A A matrix, with or without labels.
 * @param [b] A vector with an entry for each row of A, or several as columns. Without it, the projection matrix.
 */
export function matProject(A: unknown[][], b?: unknown[][]): Grid | Plan {
  const a = readOperand(A);
  const rows = a[0].length;
  const targets = b && readTargets(b, a);
  if (!targets) checkEntries("The projection matrix would be", rows, rows, "Give b, to get its projection alone.");
  const cost = factoringCost(a, rows * (targets?.b.length ?? rows));
  return plan("projectionOf", { a, b: targets?.b }, cost, (projection) =>
    matrixCells(targets?.isRow ? transposed(projection) : projection),
  );
}

/**
 * Says whether a vector is a combination of the columns of a matrix.
 * @remarks Several vectors get a row of answers. MATSOLVE gives the combination.
 * @example =INSPAN({1,0;1,1;1,2}, {1;3;5})
 * @customfunction INSPAN
 * @param A A matrix, with or without labels.
 * @param b A vector with an entry for each row of A, or several as columns.
 */
export function inSpan(A: unknown[][], b: unknown[][]): Grid | Plan {
  return planSolutions(A, b, ({ solutions }) => [solutions.map(Boolean)]);
}

/**
 * Solves Ax = b: gives the coordinates of b in the columns of A.
 * @remarks A need not be square. A system with no solution or with many is refused, saying which.
 * @example =MATSOLVE({2,1;1,3}, {3;5})
 * @customfunction MATSOLVE
 * @param A A matrix, with or without labels.
 * @param b A vector with an entry for each row of A, or several as columns.
 */
export function matSolve(A: unknown[][], b: unknown[][]): Grid | Plan {
  return planSolutions(A, b, uniqueSolutions);
}

/**
 * Gives the inverse of a square matrix, and refuses a singular one.
 * @remarks Where MINVERSE answers a singular matrix with huge numbers made of rounding, this names its rank.
 * @example =MATINV({1,2;3,4})
 * @customfunction MATINV
 * @param A A square matrix, with or without labels.
 */
export function matInv(A: unknown[][]): Grid | Plan {
  const a = readSquare(A, "MATPINV gives the pseudoinverse of any matrix.");
  return plan("inverseOf", a, factoringCost(a), ({ rank, inverse }) => {
    if (inverse) return matrixCells(inverse);
    throw new InputError(
      `${rankShortfall(a, rank)}: it is singular, at least to working precision, and has no inverse. ` +
        "MATPINV gives its pseudoinverse.",
    );
  });
}

/**
 * Gives the Moore-Penrose pseudoinverse of any matrix.
 * @remarks MMULT(MATPINV(A), b) is the shortest of the vectors x that bring Ax closest to b.
 * @example =MATPINV({1,2;2,4;3,6})
 * @customfunction MATPINV
 * @param A A matrix, with or without labels.
 */
export function matPinv(A: unknown[][]): Grid | Plan {
  const a = readOperand(A);
  return plan(
    "pseudoinverseOf",
    a,
    factoringCost(a, 0, needsExactInverse(a) ? digitsInFull(a) : undefined),
    matrixCells,
  );
}
