// A logistic or Poisson regression on drawn rows without refitting from the start. Newton's method either shows that
// there is a maximum and finds it, or a separating direction shows that there is none, or the plain path decides.
import { InputError } from "../../../input-error";
import { MAX_COST } from "../../../limits";
import { countInto, sequence } from "../../../numeric/vector";
import type { Replicate, TermEstimate } from "../../sampler";
import { passCost, plainFitCost, provingCost, usualPasses } from "../generalised-cost";
import type { PreparedGeneralised } from "../generalised-prepared";
import type { FastPath } from "./fast-path";
import { seriesJackknife } from "./generalised-jackknife";
import { CountedNewton } from "./generalised-newton";
import { failureProver, separatesAll } from "./generalised-separation";
import { coefficientShift } from "./generalised-whitened";

/** One resample in 50 misses so few rows. A direction that only they oppose is found once, and then costs nothing. */
const FEW_OPPONENTS = 4;

/** The fast path of `generalisedStatistic`. */
export function fastGeneralised(record: PreparedGeneralised): FastPath {
  const { design, kept, originals, whitened: model } = record;
  const [n, terms] = [design.response.length, kept.length];
  const [counts, slots] = [new Int32Array(n), sequence(n)];
  const newton = model && new CountedNewton(model);
  const prover = failureProver(record);

  /** Writes how far the rows that `counts` holds move each coefficient, if Newton's method finds their maximum. */
  function writeMaximum(replicate: Replicate): boolean {
    if (!newton) return false;
    const { values, standardErrors } = replicate;
    const isFound = newton.maximise(counts);
    replicate.extraCost += Math.max(0, newton.passes - usualPasses(n, terms)) * passCost((2 * n) / 3, terms);
    for (let j = 0; j < terms; j++) values[j] = coefficientShift(model, j, newton.at);
    return isFound && (!standardErrors || newton.writeErrors(standardErrors));
  }

  /** Whether those rows have no maximum, by the cheapest proof that serves. */
  function isShownToFail(replicate: Replicate): boolean {
    if ((newton && separatesAll(model, newton.at, counts)) || prover.recalls(counts)) return true;
    const opponents = prover.prove(counts);
    const recurs = opponents !== undefined && opponents <= FEW_OPPONENTS;
    if (!recurs) replicate.extraCost += provingCost(n, terms);
    return opponents !== undefined;
  }

  /** Writes their shifts, or NaN. False if the plain path must say. */
  function writeShifts(replicate: Replicate): boolean {
    if (writeMaximum(replicate)) return true;
    if (!isShownToFail(replicate)) {
      replicate.extraCost += plainFitCost(n, terms);
      return false;
    }
    replicate.values.fill(NaN);
    replicate.standardErrors?.fill(NaN);
    return true;
  }

  function jackknifeOfUnits(units: Iterable<number>[], plainWithout: (unit: number) => TermEstimate[]): Float64Array[] {
    const series = model && seriesJackknife(model, units);
    if ((series?.cost ?? units.length * (provingCost(n, terms) + plainFitCost(n, terms))) > MAX_COST) {
      throw new InputError(
        "Use the percentile method, or fewer rows or columns. BCa would have to refit this model so often that it " +
          "passes the limit of about two minutes' work.",
      );
    }
    const shifts = originals.map(() => new Float64Array(units.length));
    const refitted: Replicate = { number: 0, values: new Float64Array(terms), extraCost: 0 };
    const shiftsWithout = (k: number): ArrayLike<number> => {
      const at = series?.without(k);
      if (model && at) return originals.map((_, j) => coefficientShift(model, j, at));
      counts.fill(1);
      for (const row of units[k]) counts[row] = 0;
      if (writeShifts(refitted)) return refitted.values;
      return plainWithout(k).map(({ estimate }, j) => estimate - originals[j].estimate);
    };
    for (let k = 0; k < units.length; k++) {
      const without = shiftsWithout(k);
      for (let j = 0; j < terms; j++) shifts[j][k] = without[j];
    }
    return shifts;
  }

  return {
    compute(rows, replicate) {
      countInto(counts, rows, slots);
      if (!writeShifts(replicate)) return false;
      for (let j = 0; j < terms; j++) replicate.values[j] += originals[j].estimate;
      return true;
    },
    jackknife: (plainWithout) =>
      jackknifeOfUnits(
        Array.from(slots, (row) => [row]),
        plainWithout,
      ),
    jackknifeOfUnits,
    originals: () => originals,
  };
}
