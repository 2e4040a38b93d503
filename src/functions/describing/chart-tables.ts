import type { Grid } from "../../cells/cell";
import { readTable } from "../../cells/reading/read-table";
import { tabulate } from "../../cells/results/layout";
import { ANY_NUMBER, readList, readOption, wholeNumber } from "../../cells/options";
import { isSingleCell, type Range } from "../../cells/range";
import { numericAmong, present, readNumbers } from "../../cells/reading/variable";
import { counted } from "../../cells/wording";
import { binCounts, binEdges } from "../../core/descriptive/histogram";
import { InputError } from "../../core/input-error";
import { extremes } from "../../core/numeric/vector";

const MAX_BINS = 10_000;
export const BINS = wholeNumber(1, MAX_BINS);

/** The values of one variable, without its gaps. */
export function readOneVariable(data: Range): Float64Array {
  const { columns } = readTable({ data });
  if (columns.length > 1) {
    throw new InputError(
      `data must be one column; got ${counted(columns.length, "column")}. GETSTAT(result, , "label") picks one.`,
    );
  }
  return present(numericAmong([readNumbers(columns[0])])[0].values);
}

const isAscending = (edges: number[]): boolean =>
  edges.length > 1 && edges.every((edge, k) => k === 0 || edge > edges[k - 1]);

function givenEdges(sample: Float64Array, bins: Range): number[] {
  const edges = readList("bins", bins, ANY_NUMBER);
  const { min, max } = extremes(sample);
  if (isAscending(edges) && edges[0] <= min && edges[edges.length - 1] >= max) return edges;
  throw new InputError(
    `The edges in bins must rise, and span the data from ${min} to ${max}. Add edges, or give a number of bins.`,
  );
}

function edgesFor(sample: Float64Array, bins: Range | undefined): number[] {
  if (bins && !isSingleCell(bins)) return givenEdges(sample, bins);
  const edges = binEdges(sample, readOption("bins", bins, BINS));
  if (isAscending(edges)) return edges;
  throw new InputError(
    "The range of data is too narrow, or too wide, to cut into that many bins. Use fewer, or rescale the data.",
  );
}

export function histogramTable(sample: Float64Array, bins: Range | undefined): Grid {
  const edges = edgesFor(sample, bins);
  const counts = binCounts(sample, edges);
  const entries = (k: number): number[] => [
    edges[k],
    edges[k + 1],
    counts[k],
    counts[k] / sample.length / (edges[k + 1] - edges[k]),
  ];
  return [["from", "to", "count", "density"], ...tabulate(counts.length, 4, (k, j) => entries(k)[j])];
}
