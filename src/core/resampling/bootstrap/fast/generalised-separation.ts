// Proves that a resample has no finite estimate, without the plain path's long search. The proof is a direction of the
// coefficients in which no drawn row's likelihood falls: the rows are then separated, or leave a term undetermined.
import { integerDot } from "../../../linalg/exact/integers";
import { gathered, sequence } from "../../../numeric/vector";
import { exactColumns, type ExactColumn } from "../../../regression/glm/exact-cells";
import { separationAsTyped } from "../../../regression/glm/exact-separation";
import { ExactTableau } from "../../../regression/glm/exact-tableau";
import { FAMILIES } from "../../../regression/glm/families";
import { keptColumns } from "../../../regression/glm/far-rows";
import type { PreparedGeneralised } from "../generalised-prepared";
import type { Whitened } from "./generalised-whitened";

/** A linear predictor above this share of its terms' sizes has a sign that rounding cannot have given it. */
const CLEAR_SIGN = 1e-8;
/** So many directions are remembered, since the same few, such as a rare level's, explain most failures. */
const MOST_REMEMBERED = 128;

/**
 * Whether these coordinates put every row that counts on its own side, as Newton's steps do under complete separation.
 */
export function separatesAll({ axes, start, response }: Whitened, at: Float64Array, counts: Int32Array): boolean {
  for (let row = 0; row < counts.length; row++) {
    if (counts[row] === 0) continue;
    let eta = start[row];
    let size = 1 + Math.abs(eta);
    for (let k = 0; k < axes.length; k++) {
      eta += axes[k][row] * at[k];
      size += Math.abs(axes[k][row] * at[k]);
    }
    if (!(response[row] === 0 && eta < -CLEAR_SIGN * size)) return false;
  }
  return true;
}

/** A combination of the columns that is 0 in every row, if there is one, by exact elimination. */
function idleDirection(columns: ExactColumn[]): bigint[] | undefined {
  const tableau = new ExactTableau(columns.map(({ cells }) => cells));
  for (let k = 0; k < columns.length && !tableau.isSpent; k++) {
    const weights = tableau.weights[k];
    const row = tableau.rows.findIndex((cells) => integerDot(cells, weights) !== 0n);
    if (row < 0) return weights;
    tableau.pivot(row, k);
  }
  return undefined;
}

/** A direction among these columns in which none of these rows' likelihoods falls, if a search finds one in time. */
function failingDirection(columns: ExactColumn[], sides: Float64Array, rows: Int32Array): bigint[] | undefined {
  const pick = (entries: bigint[]): bigint[] => Array.from(rows, (row) => entries[row]);
  const drawn = columns.map((column) => ({ ...column, cells: pick(column.cells), doubts: pick(column.doubts) }));
  const verdict = idleDirection(drawn) ?? separationAsTyped(drawn, gathered(sides, rows));
  return typeof verdict === "string" ? undefined : verdict;
}

/** The columns to search in turn. Indicators go first by themselves, since they are quick and most often at fault. */
function searches({ design, kept }: PreparedGeneralised): ExactColumn[][] {
  const columns = exactColumns(keptColumns(design, kept));
  const indicators = columns.filter(({ cells }) => cells.every((cell) => cell === 0n || cell === 1n));
  return indicators.length > 0 && indicators.length < columns.length ? [indicators, columns] : [columns];
}

/** Its proofs are exact, so what it remembers changes only how soon a failure is known. */
export interface FailureProver {
  /** Whether a direction found earlier shows that the rows with these counts fail. */
  recalls(counts: Int32Array): boolean;
  /** Looks for a new direction that shows it, and gives how many rows of the whole sample oppose that. */
  prove(counts: Int32Array): number | undefined;
}

function createProver(record: PreparedGeneralised): FailureProver {
  // For each direction found so far, the rows of the whole sample whose likelihood falls along it.
  const remembered: Int32Array[] = [];
  let columnSets: ExactColumn[][] | undefined;
  return {
    recalls: (counts) => remembered.some((opponents) => opponents.every((row) => counts[row] === 0)),
    prove(counts) {
      const sides = record.design.response.map(FAMILIES[record.family].side);
      const all = sequence(counts.length);
      const drawn = all.filter((row) => counts[row] > 0);
      for (const columns of (columnSets ??= searches(record))) {
        const direction = failingDirection(columns, sides, drawn);
        if (!direction) continue;
        const opponents = all.filter((row) => {
          const move = columns.reduce((sum, { cells }, j) => sum + cells[row] * direction[j], 0n);
          return move !== 0n && sides[row] !== (move > 0n ? 1 : -1);
        });
        if (remembered.length < MOST_REMEMBERED) remembered.push(opponents);
        return opponents.length;
      }
      return undefined;
    },
  };
}

const provers = new WeakMap<PreparedGeneralised, FailureProver>();

/** A record's prover, which lasts from one range of its replicates to the next. */
export function failureProver(record: PreparedGeneralised): FailureProver {
  const prover = provers.get(record) ?? createProver(record);
  provers.set(record, prover);
  return prover;
}
