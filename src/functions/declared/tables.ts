import { isCellError, orUndefined, type Grid } from "../../cells/cell";
import { labelOf } from "../../cells/content";
import { orientedLike, tabulate } from "../../cells/layout";
import { LABEL, oneOf, readOption, type OptionKind } from "../../cells/options";
import { splitReport } from "../../cells/report-parts";
import { isFilled } from "../../cells/scan";
import { readTable } from "../../cells/table";
import { numericAmong, readVariable } from "../../cells/variable";
import { InputError } from "../../core/input-error";
import { keepCompleteRows, keepMatchingRows } from "../keep-rows";
import { pickStatistic } from "../pick-statistic";
import type { Plan } from "../plan";
import { SAMPLES, sampleTable, type SampleName } from "../sample-data";

const VALUE: OptionKind<unknown> = { rule: "one number or text", parse: (cell) => (labelOf(cell) ? cell : undefined) };

/**
 * Picks a value, a row or a column out of a result by its labels.
 * @remarks Labels ignore case. A footer value needs only its label. With no row you get the column's values, and with
 * no column the row's. Where a variable shares its name with a footer row, such as `n`, give a column to get the
 * variable. An unknown label is refused with the list of labels.
 * @example =GETSTAT(LINFIT(F1:F345, E1:E345), "flipper_length_mm", "estimate")
 * @customfunction GETSTAT
 * @param report A whole result, such as E1#.
 * @param [row] A row's label, such as "slope" or "r2".
 * @param [column] A column's label, such as "p".
 */
export function getStat(report: unknown[][], row?: unknown[][], column?: unknown[][]): Grid | Plan {
  return pickStatistic(report, readOption("row", row, LABEL), readOption("column", column, LABEL));
}

/**
 * Gives the numbers of a result without its labels, footer or skipped rows, for MMULT and charts.
 * @remarks Columns of text are labels. A report keeps all its items, with #N/A where one has no number. Elsewhere a
 * row with a gap is left out, and so is a row with no number at all, such as a failed replicate of BOOTDIST.
 * @example =NUMBERSONLY(COVMAT(C1:E345))
 * @customfunction NUMBERSONLY
 * @param result A whole result, such as E1#, or a table of data.
 */
export function numbersOnly(result: unknown[][]): Grid | Plan {
  const { body, footer } = splitReport(result);
  const table = readTable({ result: body }, { allowTotals: true });
  const columns = numericAmong(table.columns.map(readVariable)).map(({ column }) => column);
  const rows = Array.from({ length: table.rows }, (_, row) => row).filter((row) => {
    // A report's items all stay, so that they still line up with their labels.
    if (footer.length > 0) return table.columns.some((column) => isFilled(column, row));
    const undefinedHere = columns.filter(({ values }) => Number.isNaN(values[row]));
    return undefinedHere.length < columns.length && undefinedHere.every(({ cell }) => isCellError(cell(row)));
  });
  if (rows.length === 0) throw new InputError("result has no row without a gap. Leave out its emptiest column.");
  const numbers = tabulate(rows.length, columns.length, (i, j) => {
    const cell = columns[j].cell(rows[i]);
    return isCellError(cell) ? cell : orUndefined(columns[j].values[rows[i]], "The report has no number here.");
  });
  return orientedLike(table, numbers);
}

/**
 * Keeps a table's header and the rows where a column equals a value, or else its complete rows.
 * @remarks Unlike FILTER, it keeps the header, and a blank stays blank instead of becoming 0. Text matches whatever
 * its case and outer spaces, and the value "NA" matches the gaps.
 * @example =KEEPROWS(A1:F345, "species", "Gentoo")
 * @customfunction KEEPROWS
 * @param table The data, with their header.
 * @param [column] A column's header, or its number from 1. Omit it to keep the rows without gaps.
 * @param [value] The value to keep.
 */
export function keepRows(table: unknown[][], column?: unknown[][], value?: unknown[][]): Grid | Plan {
  const [wanted, target] = [readOption("column", column, VALUE), readOption("value", value, VALUE)];
  if (wanted === undefined && target === undefined)
    return keepCompleteRows(readTable({ table }, { allowTotals: true }));
  if (wanted === undefined || target === undefined) {
    throw new InputError(
      `${wanted === undefined ? "column" : "value"} is missing or empty. ` +
        'Give both, as in =KEEPROWS(table, "species", "Gentoo"), or neither to keep the complete rows.',
    );
  }
  return keepMatchingRows(readTable({ table }, { rowIsObservation: true, allowTotals: true }), wanted, target);
}

/**
 * Gives a free teaching data set, or with no name the list of them with their credits.
 * @example =SAMPLEDATA()
 * @customfunction SAMPLEDATA
 * @param [name] anscombe, cars, faithful, iris, mtcars, penguins or plantgrowth.
 */
export function sampleData(name?: unknown[][]): Grid | Plan {
  const names = Object.keys(SAMPLES) as SampleName[];
  const chosen = readOption("name", name, oneOf(names));
  if (chosen) return sampleTable(chosen);
  const rows = names.map((set) => {
    const { about, credit, licence } = SAMPLES[set];
    return [set, sampleTable(set).length - 1, about, credit, licence];
  });
  return [["name", "rows", "about", "credit", "licence"], ...rows];
}
