import type { Range } from "../../../cells/range";
import { readUsed, type Variable } from "../../../cells/reading/variable";
import { groupingColumn, readWritten, writtenResponse } from "../../../functions/group-tests/group-text";
import { readGroups, type GroupReader } from "../../../functions/group-tests/groups";
import type { GroupNaming } from "./resampling";

/** The names behind a call's groups. Samples in separate columns, and columns with no header, get general ones. */
export function groupNaming(id: string, a: Range, b: Range | undefined): GroupNaming {
  const written = readWritten(a, b);
  if (written) {
    const { column, levels } = writtenResponse(written.source, readUsed);
    return { values: column.name, groups: groupingColumn(written.source.table, written.factor).name, levels };
  }
  // The formula's reader says which columns hold values by reading just those.
  const samples: Variable[] = [];
  const read: GroupReader["read"] = (column) => {
    const variable = readUsed(column);
    samples.push(variable);
    return variable;
  };
  readGroups({ id, names: ["a", "b"], read }, a, b);
  const [{ column, levels }] = samples;
  const pair = samples.length === 1 ? [column, column.table.columns.find((other) => other !== column)] : [];
  return { values: pair[0]?.header || "value", groups: pair[1]?.header || "group", levels };
}
