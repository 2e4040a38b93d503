import { addChart } from "../../src/excel/charts";
import { installFakeExcel } from "./support/fake-excel";

const column = (index, rows) => ({ sheet: "Sheet1", row: 1, column: index, rows, columns: 1 });
const CHART = {
  title: "Yield",
  x: { title: "dose", cells: column(4, 30) },
  y: { title: "=yield", cells: column(5, 30) },
};
const SERIES = { name: " =yield", x: ["Sheet1", 1, 4, 30, 1], y: ["Sheet1", 1, 5, 30, 1] };

test.each([
  ["scatter", "XYScatter", {}],
  ["fit", "XYScatter", { trendline: "Linear" }],
  ["histogram", "ColumnClustered", { gapWidth: 0 }],
] as const)("a %s chart has one series, whether or not its cells have spilled yet", async (kind, type, extra) => {
  const excel = installFakeExcel();
  await addChart(column(2, 16), { ...CHART, kind });
  excel.sheets[0].enter(1, 4, [[1, 2]]);
  await addChart(column(2, 16), { ...CHART, kind });
  const expected = {
    type,
    series: [{ ...SERIES, ...extra }],
    title: "Yield",
    legend: false,
    xTitle: "dose",
    yTitle: " =yield",
    xLabels: "Low",
    corners: [
      ["Sheet1", 1, 2, 1, 1],
      ["Sheet1", 16, 2, 1, 1],
    ],
  };
  expect(excel.charts).toEqual([expected, expected]);
});
