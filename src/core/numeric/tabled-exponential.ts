// An exponential for hot loops, which calls nothing: exp(whole) × exp(fraction) from tables, and a cubic for the rest.
import exp from "@stdlib/math-base-special-exp";

/** The exponentials of these are 0 and Infinity. */
const LOWEST = -746;
const HIGHEST = 710;
const FRACTION_BITS = 10;
const FRACTIONS = 1 << FRACTION_BITS;
/** Adding this and taking it away again rounds to the nearest tabled fraction. */
const ROUNDER = 6755399441055744 / FRACTIONS;

const ofWholes = new Float64Array(HIGHEST - LOWEST + 1);
const ofFractions = new Float64Array(FRACTIONS);

/** Fills the tables, which must come before the first `tabledExponential`. Later calls do nothing. */
export function fillExponentials(): void {
  if (ofFractions[0] === 1) return;
  for (let k = 0; k < ofWholes.length; k++) ofWholes[k] = exp(LOWEST + k);
  for (let k = 0; k < FRACTIONS; k++) ofFractions[k] = exp(k / FRACTIONS);
}

/** exp(x), with a relative error below 3e-15 where that is a normal number. */
export function tabledExponential(x: number): number {
  if (x < LOWEST) x = LOWEST;
  if (x > HIGHEST) x = HIGHEST;
  const rounded = x + ROUNDER - ROUNDER;
  const place = ((rounded - LOWEST) * FRACTIONS) | 0;
  const rest = x - rounded;
  const tabled = ofWholes[place >> FRACTION_BITS] * ofFractions[place & (FRACTIONS - 1)];
  return tabled * (1 + rest + rest * rest * (0.5 + rest * (1 / 6)));
}
