import type { Matrix } from "../dense";
import { analyse } from "../spaces/rank";
import { widestRadius } from "./clusters";
import { modulus } from "./complex";
import type { Group } from "./eigenspace";

/** The furthest that rounding is taken to move an eigenvalue from 0, as a share of the matrix's size. */
export const NEAR_ZERO = 1e-10;

/**
 * The groups, with one 0 for as many of the smallest as their block's rank falls short. A 1 x 1 block keeps its entry.
 */
export function withZerosSettled(values: Group[], block: Matrix, size: number): Group[] {
  const small = values.filter((value) => modulus(value) <= NEAR_ZERO * size).sort((a, b) => modulus(a) - modulus(b));
  if (block.length === 1 || small.length === 0) return values;
  let missing = block.length - analyse(block).rank;
  // Conjugates are equally small, and go together.
  let limit = 0;
  for (const value of small) {
    if (missing > 0) limit = modulus(value);
    missing -= value.algebraic;
  }
  const zeros = values.filter((value) => modulus(value) <= limit);
  if (zeros.length === 0) return values;
  const members = zeros.flatMap((zero) => zero.members);
  const zero = { re: 0, im: 0, radius: widestRadius(zeros), algebraic: members.length, members };
  return [...values.filter((value) => !zeros.includes(value)), zero];
}
