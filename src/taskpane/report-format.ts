import type { Cell, Grid } from "../cells/cell";
import { isEmptyRow } from "../cells/range";
import { areaAt, offset } from "./areas";
import type { Area, CellFormat } from "./workbook";

const NUMBER_WIDTH = 12;
const LABEL_WIDTHS = { least: 12, most: 40 };
const MOST_DECIMALS = 8;

/** Formats that make a spilled report readable: a bold header, wide enough columns, and no more digits than matter. */
export function reportFormats(area: Area, report: Grid): [Area, CellFormat][] {
  const longest = Math.max(...report.map(([label]) => String(label).length + 2));
  const formats: [Area, CellFormat][] = [
    [areaAt(area, 1, area.columns), { bold: true }],
    [areaAt(area), { columnWidth: Math.min(Math.max(longest, LABEL_WIDTHS.least), LABEL_WIDTHS.most) }],
    [areaAt(offset(area, 0, 1), 1, area.columns - 1), { columnWidth: NUMBER_WIDTH }],
  ];
  const gap = report.findIndex(isEmptyRow);
  const errorColumn = report[0].indexOf("std error");
  report.slice(1).forEach((cells, index) => {
    const row = index + 1;
    const values = areaAt(offset(area, row, 1), 1, area.columns - 1);
    const isFooter = gap >= 0 && row >= gap;
    formats.push([values, { numberFormat: isFooter ? footerFormat(cells[1]) : rowFormat(cells, cells[errorColumn]) }]);
  });
  return formats;
}

/** Enough decimals for three digits of the standard error, and at least two, as the data may change. */
function rowFormat(cells: Cell[], standardError: Cell): string {
  const largest = Math.max(...cells.map((cell) => (typeof cell === "number" ? Math.abs(cell) : 0)));
  const scale = (typeof standardError === "number" && standardError) || largest || 1;
  const decimals = Math.max(2, 2 - Math.floor(Math.log10(scale)));
  if (decimals > MOST_DECIMALS || largest >= 1e8) return "0.00000E+00";
  return `0.${"0".repeat(decimals)}`;
}

/** The level and the counts are short as they are; only a computed share needs rounding. */
function footerFormat(value: Cell): string {
  return typeof value === "number" && !Number.isInteger(value) && String(value).length > 8 ? "0.0###" : "General";
}
