import { speltName } from "../../../functions/expressions/formula";
import type { DataColumn } from "../../selection/selected-data";
import type { Form } from "../form";
import type { Analysis } from "../recipe";
import { need } from "./variables";

const CLUSTERED = "clustered";

/** The advice of an analysis that has a counterpart under Bootstrap interval. */
export const bootstrapInstead = (estimate: string): string =>
  `To allow for clusters, choose Bootstrap interval, then ${estimate}.`;

/** Warns that an analysis ignores the clusters that the user has said the table has. */
export function clusterWarning(form: Form, { forClusters }: Analysis): string | undefined {
  if (forClusters === undefined || !form.isAnswer(CLUSTERED, true)) return undefined;
  return (
    "You said that the rows come in clusters, but this analysis treats them as independent, " +
    `so its results may look far surer than they are. ${forClusters}`
  );
}

/** Asks whether the rows come in clusters, and which column tells them apart. None is guessed, since any would run. */
export function askClusters(form: Form, used: DataColumn[]): DataColumn | undefined {
  const { columns } = form.data;
  if (!form.flag(CLUSTERED, "Rows come in clusters", false)) return undefined;
  const others = columns.filter((column) => !used.includes(column));
  need(others.length > 0, "Select the column that names each row's cluster too, or one cell of the table.");
  const column = form.columnIfAny("cluster", "Clusters", others);
  need(column !== undefined, "Choose the column that says which rows belong together, such as pupils' schools.");
  return column;
}

/** The option that makes a bootstrap draw whole clusters, if there are any. */
export function clusterOption(clusters: DataColumn | undefined): string | null {
  return clusters ? `cluster=${speltName(clusters.modelName)}` : null;
}
