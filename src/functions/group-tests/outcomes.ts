// Outcomes such as yes and no, read as 1 for a success and 0 for a failure, so that their mean is a proportion.
import type { Column } from "../../cells/reading/table";
import { readUsed, type Variable } from "../../cells/reading/variable";
import { listed, shown } from "../../cells/wording";
import { InputError } from "../../core/input-error";

/** Reads the samples of one call, which have to agree on what a success is. */
export interface OutcomeReader {
  read(column: Column): Variable;
  /** The success of the columns read so far: the alphabetically second of two labels. Undefined for measurements. */
  success(): string | undefined;
}

/** What a column holds in place of two labels. */
function labelsFound({ argument, header }: Column, levels: string[]): string {
  const found = levels.length > 2 ? listed(levels.map(shown), "and", 6) : `only ${shown(levels[0])}`;
  return `${argument} has ${found}${header ? ` under the header ${shown(header)}` : ""}`;
}

function readOutcomes(column: Column): Variable {
  const variable = readUsed(column);
  const { values, levels } = variable;
  if (levels && levels.length !== 2) {
    throw new InputError(
      `Outcomes need two labels; ${labelsFound(column, levels)}. Check the header, or give counts: =PROPTEST(7, 20).`,
    );
  }
  const row = values.findIndex((value) => value !== 0 && value !== 1 && !Number.isNaN(value));
  if (row < 0) return variable;
  throw new InputError(
    `Give outcomes as 0 or 1, or two labels: ${column.place(row)} holds ${shown(column.cell(row))}. ` +
      "For counts, give one or two of each: =PROPTEST(7, 20).",
  );
}

function readNumbersOrOutcomes(column: Column): Variable {
  const variable = readUsed(column);
  if (!variable.levels || variable.levels.length === 2) return variable;
  throw new InputError(
    `Select columns of numbers, or of two labels such as yes and no: ${labelsFound(column, variable.levels)}.`,
  );
}

/** `ofNumbers` is the success in a column that has no labels. */
function agreeing(readColumn: (column: Column) => Variable, ofNumbers?: string): OutcomeReader {
  const successes = new Map<string | undefined, Column>();
  return {
    read(column) {
      const { levels, ...variable } = readColumn(column);
      successes.set(levels?.[1] ?? ofNumbers, column);
      return variable;
    },
    success() {
      const labels = [...successes.keys()].filter((label) => label !== undefined);
      if (successes.size < 2) return labels[0];
      if (labels.length < successes.size) {
        const { name } = successes.get(labels[0]) as Column;
        throw new InputError(
          `Select only columns of numbers, or pick from a table with "y ~ group": ${shown(name)} holds labels, ` +
            `such as ${shown(labels[0])}, and another sample holds numbers.`,
        );
      }
      throw new InputError(
        `The samples' outcomes are labelled differently: ${listed(labels, "and")}. Use the same labels.`,
      );
    },
  };
}

/** Reads 0 and 1, or two labels. */
export function onlyOutcomes(): OutcomeReader {
  return agreeing(readOutcomes, "1");
}

/** Reads any numbers as they are, or two labels. */
export function numbersOrOutcomes(): OutcomeReader {
  return agreeing(readNumbersOrOutcomes);
}
