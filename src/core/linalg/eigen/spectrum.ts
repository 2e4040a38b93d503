import { dividedMatrix, scaleOf, type Matrix } from "../dense";
import { exactForm } from "../exact/decimals";
import { findAsymmetry } from "../triangular-factors";
import { inOrder, type Eigenspace } from "./eigenspace";
import { exactEigenspaces } from "./exact";
import { generalEigenspaces } from "./general";
import { symmetricEigenspaces } from "./symmetric";
import { standardised } from "./vectors";

/** Entries are kept below this, so that sums of their products with unit vectors cannot overflow. */
const LARGEST_SCALE = 1e280;

export interface Spectrum {
  /** Largest real part first. */
  spaces: Eigenspace[];
  /** Whether the multiplicities are exact, or judged to working precision. */
  exact: boolean;
}

function roundedEigenspaces(a: Matrix): Eigenspace[] {
  const scale = scaleOf(a) > LARGEST_SCALE ? 0x10000 : 1;
  const scaled = dividedMatrix(a, scale);
  const spaces = findAsymmetry(a) ? generalEigenspaces(scaled) : symmetricEigenspaces(scaled);
  return spaces.map((space) => ({ ...space, re: space.re * scale, im: space.im * scale }));
}

export function spectrumOf(a: Matrix): Spectrum {
  const decimals = exactForm(a);
  const exact = decimals && exactEigenspaces(a, decimals);
  const spaces = (exact ?? roundedEigenspaces(a)).sort(inOrder).map((space) => ({
    ...space,
    vectors: space.vectors.map((vector) => standardised(a, space, vector)),
  }));
  return { spaces, exact: exact !== undefined };
}
