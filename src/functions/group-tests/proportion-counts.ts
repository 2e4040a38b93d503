import { numberOf } from "../../cells/content";
import { readList, wholeNumber } from "../../cells/options";
import { cropped, filledExtent, type Range } from "../../cells/range";
import { readTable } from "../../cells/reading/read-table";
import type { Column } from "../../cells/reading/table";
import { present, type Variable } from "../../cells/reading/variable";
import { shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";
import type { Count } from "../../core/hypothesis/proportions";
import { readGroups, splitByLevel, type Groups } from "./groups";
import { onlyOutcomes } from "./outcomes";

/** A count of successes or trials. Above a billion, binomial probabilities lose digits that the exact test needs. */
const COUNT = wholeNumber(0, 1_000_000_000);

export interface Counts {
  counts: (Count & { name: string })[];
  skipped: number;
  notes: string[];
  /** The outcome that is counted, where the data are outcomes. */
  success?: string;
}

/** Whether a range holds counts rather than outcomes: one or two numbers, with or without a label. */
function holdsCounts(range: Range): boolean {
  const { top, bottom, left, right } = filledExtent(range);
  if ((bottom - top) * (right - left) > 3) return false;
  const isNumber = cropped(range)
    .flat()
    .map((cell) => !Number.isNaN(numberOf(cell)));
  return isNumber.at(-1) === true && !(isNumber.length === 3 && isNumber[0]);
}

function fromCounts(successes: Range, trials: Range): Counts {
  const [hits, sizes] = [readList("successes", successes, COUNT), readList("trials", trials, COUNT)];
  if (hits.length !== sizes.length) {
    throw new InputError(
      `successes has ${hits.length} but trials has ${sizes.length}. Give one count of each, or two of each.`,
    );
  }
  const counts = hits.map((count, g) => {
    if (sizes[g] > 0 && count <= sizes[g])
      return { name: g === 0 ? "first" : "second", successes: count, trials: sizes[g] };
    throw new InputError(
      `${count} successes in ${sizes[g]} trials cannot be. The successes come first, and trials must be at least 1.`,
    );
  });
  return { counts, skipped: 0, notes: [] };
}

function holdsCodes(column: Column): boolean {
  const codes = present(column.values);
  return codes.some((code) => code > 1) && new Set(codes).size < codes.length;
}

function outcomeGroups(successes: Range, trials: Range | undefined, read: (column: Column) => Variable): Groups {
  // Repeated codes such as 1 and 2 cannot be outcomes, so here they can only be groups.
  const table =
    trials && trials.length === successes.length && trials.length > 2 ? readTable({ successes, trials }) : undefined;
  if (table?.columns.length === 2 && holdsCodes(table.columns[1])) {
    return splitByLevel(table, read(table.columns[0]), table.columns[1]);
  }
  return readGroups({ id: "PROPTEST", names: ["successes", "trials"], read }, successes, trials);
}

export function readCounts(successes: Range, trials: Range | undefined): Counts {
  if (trials && holdsCounts(successes) && holdsCounts(trials)) return fromCounts(successes, trials);
  const outcomes = onlyOutcomes();
  const { groups, skipped, notes } = outcomeGroups(successes, trials, outcomes.read);
  const success = outcomes.success();
  const counts = groups.map(({ name, values }) => ({
    name,
    successes: values.reduce((sum, value) => sum + value, 0),
    trials: values.length,
  }));
  const empty = counts.find((count) => count.trials < (trials ? 1 : 2));
  if (empty)
    throw new InputError(
      `${shown(empty.name)} has too few outcomes. Give a column of them, or counts: =PROPTEST(7, 20).`,
    );
  return { counts, skipped, notes, success };
}
