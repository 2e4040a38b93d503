import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { counted, listed } from "../../cells/wording";
import { fullReference, joinAdjacent, localReference } from "../areas";
import { intervalFormula, type IntervalChoice } from "../interval-formula";
import type { SelectedData } from "../selected-data";
import { ActionButton, type Action } from "./action";
import { IntervalOptions } from "./interval-options";

interface FormProps {
  data: SelectedData;
  initial: IntervalChoice;
  action: Action;
  hasUnappliedSettings: boolean;
  onInsert(choice: IntervalChoice, formula: string): void;
}

export function IntervalForm({ data, initial, action, hasUnappliedSettings, onInsert }: FormProps): JSX.Element {
  const [choice, setChoice] = useState(initial);
  const formula = useMemo(() => intervalFormula(data, choice), [data, choice]);
  const [first, ...others] = joinAdjacent(data.columns.map(({ area }) => area));
  const { clear } = action;
  // What was said of other data no longer holds.
  useEffect(() => clear, []);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (formula) onInsert(choice, formula.text);
      }}
    >
      <div class="source" aria-live="polite">
        <p>
          <strong>{listed([fullReference(first), ...others.map(localReference)], "and")}</strong>
        </p>
        <p class="help">
          {data.columns.length > 1
            ? `${counted(data.rows, "row")} of ${counted(data.columns.length, "column")}`
            : counted(data.rows, "cell")}
          {data.hasHeader ? ", with a header." : ", with no header."} Missing values are skipped.
        </p>
        {data.leftOut && (
          <p class="notice warning">
            An empty row ends this table, so {localReference(data.leftOut)} is left out. If it belongs to the data,
            select the whole range.
          </p>
        )}
      </div>
      <IntervalOptions
        data={data}
        choice={choice}
        onChange={(change) => {
          clear();
          setChoice({ ...choice, ...change });
        }}
      />
      <p aria-live="polite">{formula ? formula.meaning : "Tick at least one predictor."}</p>
      {formula && (
        <>
          <code class="preview">{formula.text}</code>
          {hasUnappliedSettings && (
            <p class="notice warning">Your changes on the Settings tab count once you apply them.</p>
          )}
          <ActionButton action={action}>Insert</ActionButton>
        </>
      )}
    </form>
  );
}
