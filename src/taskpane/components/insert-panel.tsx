import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { fullReference } from "../areas";
import { insertInterval } from "../insert-interval";
import { defaultChoice, type IntervalChoice } from "../interval-formula";
import { watchSelection } from "../selection-watch";
import type { Area, PaneHost } from "../workbook";
import { ActionStatus, ReadFailure, useAction } from "./action";
import { IntervalForm } from "./interval-form";
import { useWatched } from "./use-watched";

interface Props {
  host: PaneHost;
  /** The selection is read only while the panel shows. */
  visible: boolean;
  hasUnappliedSettings: boolean;
}

export function InsertPanel({ host, visible, hasUnappliedSettings }: Props): JSX.Element {
  const watch = useMemo(() => watchSelection(host.workbook), [host.workbook]);
  const { value: selected, error, refresh } = useWatched(watch, visible);
  const action = useAction();

  function insert(selection: Area[], choice: IntervalChoice, shown: string): void {
    action.run("Calculating…", async () => {
      const area = await insertInterval(host, { selection, choice, shown, previous: watch.result });
      await watch.showResult(area);
      return { tone: "done", text: `Inserted in ${fullReference(area)}. It follows your data and the settings.` };
    });
  }

  function body(): JSX.Element {
    if (error) return <ReadFailure error={error} retry={refresh} />;
    if (!selected) return <p class="help">Reading the selection…</p>;
    const { selection, reading } = selected;
    if ("problem" in reading) return <p class="notice">{reading.problem}</p>;
    const initial = defaultChoice(reading, selection);
    // Choices outlast edits to the values, and start afresh for other columns.
    const columns = reading.columns.map(({ area, isCategory }) => [area.sheet, area.column, isCategory]);
    return (
      <IntervalForm
        key={JSON.stringify([columns, initial])}
        {...{ action, initial, hasUnappliedSettings }}
        data={reading}
        onInsert={(choice, shown) => insert(selection, choice, shown)}
      />
    );
  }

  return (
    <>
      <h2>Bootstrap confidence interval</h2>
      {body()}
      <ActionStatus action={action} />
    </>
  );
}
