import { notAvailable, type Cell, type Grid } from "../../cells/cell";
import { footerRows } from "../../cells/results/layout";
import type { Range } from "../../cells/range";
import { uniqueNames } from "../../cells/names";
import { present } from "../../cells/reading/variable";
import { counted, shown } from "../../cells/wording";
import { FURTHER_STATISTICS, type FurtherSummary } from "../../core/descriptive/further-summary";
import { isConstant } from "../../core/descriptive/moments";
import { SUMMARY_STATISTICS, type Summary } from "../../core/descriptive/summary";
import { SORTING_COST } from "../../core/numeric/costs";
import type { Plan } from "../framework/plan";
import { plan } from "./kernels";
import { readParts, type Part } from "./summarised-parts";

type Statistics = Summary & Partial<FurtherSummary>;

function statisticCell({ label, isText }: Part, n: number, summary: Statistics, statistic: keyof Statistics): Cell {
  if (isText) return notAvailable(`${shown(label)} holds text, which has no ${statistic}.`);
  const value = summary[statistic] ?? NaN;
  if (n > 0 && !Number.isNaN(value)) return value;
  if (n > 1 && isConstant(summary)) return notAvailable(`${shown(label)} is constant, so it has no ${statistic}.`);
  return notAvailable(`${shown(label)} has ${counted(n, "value")}, too few for its ${statistic}.`);
}

export function planColumnStatistics(data: Range, groups: Range | undefined, full: boolean): Plan {
  const statistics = [...SUMMARY_STATISTICS, ...(full ? FURTHER_STATISTICS : [])];
  const { parts, skipped, notes } = readParts(data, groups, 3 + statistics.length);
  const samples = parts.map(({ values }) => present(values));
  const cost = parts.reduce((total, { values }) => total + values.length, 0) * SORTING_COST;
  const row = (label: string, entry: (j: number) => Cell): Cell[] => [
    label,
    ...parts.map(({ fault }, j) => (fault ? notAvailable(fault.message) : entry(j))),
  ];
  return plan(full ? "summariseFully" : "summarise", samples, { cost }, (summaries): Grid => [
    ["statistic", ...uniqueNames(parts.map(({ label }) => label))],
    row("n", (j) => samples[j].length),
    row("missing", (j) => parts[j].values.length - samples[j].length),
    ...statistics.map((statistic) =>
      row(statistic, (j) => statisticCell(parts[j], samples[j].length, summaries[j], statistic)),
    ),
    ...(notes.length > 0 ? footerRows({ footer: { skipped }, notes }) : []),
  ]);
}
