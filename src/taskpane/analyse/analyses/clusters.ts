import { speltName } from "../../../functions/expressions/formula";
import type { DataColumn } from "../../selection/selected-data";
import type { Form } from "../form";
import { need } from "./variables";

/** Asks whether the rows come in clusters, and which column tells them apart. None is guessed, since any would run. */
export function askClusters(form: Form, used: DataColumn[]): DataColumn | undefined {
  const { columns } = form.data;
  if (!form.flag("clustered", "Rows come in clusters", false)) return undefined;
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
