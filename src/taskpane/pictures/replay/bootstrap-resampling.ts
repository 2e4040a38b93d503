// The resamples of a bootstrap formula, by the formula's own reader and draws.
import type { Sample } from "../../../cells/reading/complete-rows";
import { readUsed } from "../../../cells/reading/variable";
import { listed } from "../../../cells/wording";
import { RandomStream } from "../../../core/random/stream";
import { gather } from "../../../core/resampling/bootstrap/bootstrap";
import { createDraw } from "../../../core/resampling/bootstrap/draws";
import { readDifference } from "../../../functions/bootstrap/difference-request";
import { readChoices, readRequest, type BootstrapRequest } from "../../../functions/bootstrap/request";
import type { ReplaySource } from "../figure";
import { rangesFor } from "../arguments";
import { groupNaming } from "./group-naming";
import { centreGuides, FITTED_LINE } from "./guides";
import { stackedFields, type Field, type Resampling } from "./resampling";

type View = Pick<Resampling, "fields" | "guides" | "note">;

function requestOf({ id, args }: ReplaySource): BootstrapRequest {
  const { y, x, a, b, statistic, options, ...settings } = rangesFor(id, args);
  if (id === "BOOTDIST") return readRequest(id, y, x, settings, options);
  return readDifference(id, a, b, statistic, readChoices(id, settings, options));
}

const successOf = ({ subject }: BootstrapRequest): string | undefined => subject.success?.toString();

function groupsView(request: BootstrapRequest, { id, args }: ReplaySource): View {
  const { a, b } = rangesFor(id, args);
  const { problem, subject } = request;
  const names = Object.keys(subject).flatMap((label) => (label.startsWith("n ") ? label.slice(2) : []));
  const groups = problem.map(({ statistic }, g) => ({
    name: names[g],
    values: (statistic as { columns: Float64Array[] }).columns[0],
  }));
  return { fields: stackedFields(groups, groupNaming(id, a, b)), guides: centreGuides(String(subject.statistic), 2) };
}

/** Whether a request is for a straight line through these two columns as they stand. */
function isLineOf({ problem: [{ statistic }] }: BootstrapRequest, [up, across]: Field[]): boolean {
  if (statistic.kind !== "model") return statistic.kind === "correlation";
  const { response, predictors, intercept } = statistic.design;
  const holds = (field: Field | undefined, values: Float64Array): boolean =>
    field !== undefined && !field.levels && field.values.every((value, row) => value === values[row]);
  return intercept && predictors.length === 1 && holds(up, response) && holds(across, predictors[0].values);
}

/** Shows the columns that have most to do with a term. Any clusters and strata come last among the variables. */
function sampleView(request: BootstrapRequest, { variables }: Sample, term: number): View {
  const { problem, subject, terms } = request;
  const [{ statistic, draw }] = problem;
  const all = variables.map(({ column, values, levels }): Field => ({ name: column.name, values, levels }));
  if (statistic.kind === "moment" || statistic.kind === "order") {
    const own = { ...all[term], levels: successOf(request) ? readUsed(variables[term].column).levels : undefined };
    const fields = [own, ...all.slice(statistic.columns.length, statistic.columns.length + 1)];
    return { fields, guides: centreGuides(String(subject.statistic)) };
  }
  const [first, ...others] = all;
  const named = others.filter(({ name }) => terms[term].includes(name)).sort((a, b) => b.name.length - a.name.length);
  const fields = [first, ...(named.length > 0 ? named : others).slice(0, 1)];
  const shown = listed(
    fields.map(({ name }) => name),
    "and",
  );
  return {
    fields,
    guides: isLineOf(request, fields) ? FITTED_LINE : undefined,
    note:
      all.length > fields.length
        ? `Whole ${draw.kind === "clusters" ? "clusters" : "rows"} are drawn, but only ${shown} are shown.`
        : undefined,
  };
}

/** The rows that a replicate draws. Two groups draw in turn from one stream, and the second's rows follow the first's. */
function rowDrawer({ problem, settings }: BootstrapRequest): (replicate: number) => Int32Array {
  const [first, second] = problem.map(({ draw }) => createDraw(draw));
  const random = new RandomStream(settings.seed);
  return (replicate) => {
    random.startReplicate(replicate);
    const rows = first.rows(random).slice();
    if (!second) return rows;
    const later = second.rows(random).map((row) => row + problem[0].draw.n);
    const both = new Int32Array(rows.length + later.length);
    both.set(rows);
    both.set(later, rows.length);
    return both;
  };
}

function firstRowsOfClusters({ problem }: BootstrapRequest): number[] | undefined {
  if (problem[0].draw.kind !== "clusters") return undefined;
  return problem.flatMap(({ draw }, g) => (createDraw(draw).units ?? []).map(([row]) => row + g * problem[0].draw.n));
}

function clusterLabelsOf({ problem: [{ draw }], sample }: BootstrapRequest): Resampling["clusterLabels"] {
  return draw.kind === "clusters" ? sample?.variables.at(draw.strata ? -2 : -1) : undefined;
}

/** Reads a call of BOOTDIST or BOOTDIFFDIST. Gives the view for each term, or the reason why no rows can be shown. */
export function bootstrapResampling(source: ReplaySource): (term: number) => Resampling | { reason: string } {
  const request = requestOf(source);
  const { problem, sample, settings } = request;
  if (settings.scheme !== "pairs") {
    const reason = `The ${settings.scheme} scheme keeps every row and draws new errors for them, so there are no rows to show.`;
    return () => ({ reason });
  }
  const drawRows = rowDrawer(request);
  return (term) => {
    const view = sample && problem.length === 1 ? sampleView(request, sample, term) : groupsView(request, source);
    const table = view.fields.map(({ values }) => values);
    return {
      ...view,
      change: "drawn",
      clusters: firstRowsOfClusters(request),
      clusterLabels: clusterLabelsOf(request),
      at(replicate) {
        const rows = drawRows(replicate);
        return { rows, columns: gather(table, rows) };
      },
    };
  };
}
