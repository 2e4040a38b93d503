import { toCol } from "@borgar/fx";
import { readNumber } from "./numbers";
import { CsvQuestion, DELIMITERS, type DecimalMark } from "./options";

interface Doubt {
  place: string;
  field: string;
  point: number;
  comma: number;
}

/** What the fields of a column say: how many fit only one mark, and the first that each mark reads differently. */
interface Evidence extends Record<DecimalMark, number> {
  doubt?: Doubt;
}

function gather(rows: string[][]): Evidence[] {
  const columns: Evidence[] = [];
  rows.forEach((fields, row) =>
    fields.forEach((text, column) => {
      const evidence = (columns[column] ??= { point: 0, comma: 0 });
      if (!/[.,]/.test(text)) return;
      const field = text.trim();
      const [point, comma] = [readNumber(field, "point")?.value, readNumber(field, "comma")?.value];
      if (point === comma) return;
      if (comma === undefined) evidence.point++;
      else if (point === undefined) evidence.comma++;
      else evidence.doubt ??= { place: `${toCol(column)}${row + 1}`, field, point, comma };
    }),
  );
  return columns;
}

function question({ place, field, point, comma }: Doubt): CsvQuestion {
  return new CsvQuestion(`${place} holds ${field}, and the file does not show whether that is ${point} or ${comma}.`, [
    { option: "decimal", value: "point", label: `It is ${point} (decimal point)` },
    { option: "decimal", value: "comma", label: `It is ${comma} (decimal comma)` },
  ]);
}

/**
 * The decimal mark of each column. Fields such as 3,5 decide it, in the column itself or else in the whole file; where
 * nothing does, 1,234 is asked about. In a column that mixes the marks, the rarer spelling stays text.
 */
export function findDecimalMarks(rows: string[][], delimiter: string): { marks: DecimalMark[]; notes: string[] } {
  const columns = gather(rows);
  const only = (evidence: Evidence[]): DecimalMark | undefined => {
    const marks = (["point", "comma"] as const).filter((mark) => evidence.some((column) => column[mark] > 0));
    return marks.length === 1 ? marks[0] : undefined;
  };
  const ofFile = only(columns);
  const usesCommas = columns.some(({ comma }) => comma > 0);
  const notes: string[] = [];
  const marks = columns.map((evidence): DecimalMark => {
    const { point, comma, doubt } = evidence;
    if (!doubt) return comma > point && (ofFile === "comma" || comma > 1) ? "comma" : "point";
    const mark = point + comma > 0 ? only([evidence]) : ofFile;
    if (mark && point + comma === 0 && doubt[mark] !== Number(doubt.field)) {
      notes.push(
        `Read ${doubt.field} as ${doubt[mark]}, and its column likewise, since the others use a decimal ${mark}.`,
      );
    }
    if (mark) return mark;
    // Semicolons are the delimiter of countries where 1.234 is a thousand and more.
    if (!usesCommas && !doubt.field.includes(",") && delimiter !== DELIMITERS.semicolon) return "point";
    throw question(doubt);
  });
  return { marks, notes };
}
