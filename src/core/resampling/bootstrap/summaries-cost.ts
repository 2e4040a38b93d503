// What summaries cost, in the operations of ../cost.
import { CENTRING_COST, SORTING_COST } from "../../numeric/costs";
import { fittingCost, termCount } from "../../regression/design";
import { isTotalled } from "./fast/summaries-totals";
import type { SummariesRecord, Summary } from "./summaries";
import { operandsOf, type Arithmetic } from "./summaries-arithmetic";

/** One step of arithmetic, and a transformation or a power. */
const STEP_COST = 10;
const FUNCTION_COST = 60;
/** Starting and finishing one summary. */
const SUMMARY_OVERHEAD = 100;

const total = <Item>(items: Iterable<Item>, costOf: (item: Item) => number): number =>
  [...items].reduce((sum, item) => sum + costOf(item), 0);

function arithmeticCost(node: Arithmetic): number {
  const isFunction = node.kind === "transform" || (node.kind === "operation" && node.operator === "^");
  return (isFunction ? FUNCTION_COST : STEP_COST) + total(operandsOf(node), arithmeticCost);
}

/** Computing a summary by its definition. */
function plainCost(summary: Summary): number {
  if ("design" in summary) return fittingCost(summary.design.response.length, termCount(summary.design));
  const { columns, kind } = summary;
  return columns[0].length * columns.length * (kind === "order" ? SORTING_COST : CENTRING_COST);
}

/** Computing a summary on its fast path for n drawn rows, where reading a value at a random place costs `reading`. */
function fastCost(summary: Summary, n: number, reading: number): number {
  if ("design" in summary) {
    const terms = termCount(summary.design);
    return 0.2 * terms * terms * terms + summary.design.response.length * (4 + terms + 0.2 * terms * terms + reading);
  }
  return (isTotalled(summary) ? n : 2 * summary.columns[0].length) * reading;
}

/** Sorting or fitting each summary, and the jackknife of single rows, which computes a few of them afresh. */
export function summariesPreparingCost({ n, summaries, statistics }: SummariesRecord): number {
  const own = (summary: Summary): number => {
    if (!("design" in summary)) return 3 * summary.columns[0].length * summary.columns.length * SORTING_COST;
    return 3 * plainCost(summary) + n * STEP_COST * termCount(summary.design);
  };
  return total(summaries, own) + n * (STEP_COST * summaries.length + total(statistics, arithmeticCost));
}

/** One replicate on the fast path, apart from drawing its rows. */
export function summariesFastCost({ n, summaries, statistics }: SummariesRecord, reading: number): number {
  const conditions = new Set(summaries.flatMap(({ rows }) => (rows ? [rows] : [])));
  const own = total(summaries, (summary) => SUMMARY_OVERHEAD + fastCost(summary, n, reading));
  return conditions.size * (SUMMARY_OVERHEAD + n * (1 + reading)) + own + total(statistics, arithmeticCost);
}

/** One replicate on the plain path. A jackknife of clusters or blocks takes that once for each of them. */
export function summariesPlainCost({ n, summaries, statistics }: SummariesRecord): number {
  const own = total(summaries, (summary) => SUMMARY_OVERHEAD + n * CENTRING_COST + plainCost(summary));
  return own + total(statistics, arithmeticCost);
}
