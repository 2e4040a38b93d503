import { completeRows } from "../../cells/complete-rows";
import type { Range } from "../../cells/range";
import { uniqueNames } from "../../cells/names";
import { readTable } from "../../cells/table";
import { readNumbers } from "../../cells/variable";
import { counted, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import { evaluate } from "../model/evaluate";
import { speltName } from "../model/formula";
import { frameOf } from "../model/read-model";
import { codesIn, couldCode } from "./group-codes";
import { readListed, readWritten } from "./group-text";
import type { Groups } from "./groups";

function writtenPairs({ source, formula, factor }: NonNullable<ReturnType<typeof readWritten>>): Groups {
  if (factor.kind !== "value")
    throw new InputError(`Pairs need two columns of numbers, not ${factor.label}. Write "after ~ before".`);
  const { frame, sample } = frameOf(source, 2);
  const groups = [formula.response, factor.expression].map((side) => ({
    name: side.label,
    values: evaluate(side, frame).values,
  }));
  return { groups, skipped: sample.skipped, notes: sample.notes };
}

function pairsInColumns(a: Range, b: Range | undefined, listed: ReturnType<typeof readListed>): Groups {
  const table = listed?.table ?? readTable(b ? { a, b } : { a });
  const columns = listed?.columns ?? table.columns;
  if (columns.length !== 2) {
    throw new InputError(`Pairs need two columns of numbers, side by side; got ${counted(columns.length, "column")}.`);
  }
  const { variables, skipped, notes } = completeRows(table, columns.map(readNumbers), 2);
  const names = uniqueNames(columns.map(({ header, name, argument }) => header || (b && !listed ? argument : name)));
  return { groups: variables.map(({ values }, g) => ({ name: names[g], values })), skipped, notes };
}

/** Subtracting group codes from measurements would give a test of nothing. */
function refuseCodesAsPartners(id: string, { groups }: Groups): void {
  const coded = groups.filter((group, g) => codesIn(group) || couldCode(group, groups[1 - g]));
  if (coded.length !== 1) return;
  const names = groups.map(({ name }, g) => (name === "ab"[g] ? `x${g + 1}` : speltName(name)));
  throw new InputError(
    `Put the groups in two columns: a paired test needs each pair in one row, and ${shown(coded[0].name)} looks like ` +
      `group codes. If it is a measurement, write =${id}(table, "${names.join(" vs ")}", …).`,
  );
}

/** Two columns of numbers on the same rows. A row with a gap in either is skipped. `subtractedBy` names a paired test. */
export function readPairs(a: Range, b: Range | undefined, subtractedBy?: string): Groups {
  const [written, listed] = [readWritten(a, b), readListed(a, b)];
  const pairs = written ? writtenPairs(written) : pairsInColumns(a, b, listed);
  if (subtractedBy && !listed) refuseCodesAsPartners(subtractedBy, pairs);
  return pairs;
}
