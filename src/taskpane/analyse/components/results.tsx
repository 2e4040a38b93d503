import type { JSX } from "preact";
import { Pictures } from "../../pictures/pictures";
import type { PaneHost } from "../../shell/host";
import { formulaOf } from "../insert";
import { cautionsOf, type StepResult } from "../preview";
import { meaningOf } from "../recipe";
import { ResultTable } from "./result-table";

interface Props {
  host: PaneHost;
  results: StepResult[];
  onNewSheet: boolean;
}

/** Cautions first; then each result under its formula, with its meaning and its pictures. */
export function Results({ host, results, onNewSheet }: Props): JSX.Element {
  const cautions = cautionsOf(results);
  return (
    <>
      {cautions.length > 0 && (
        <div class="notice warning cautions">
          <strong>Before you trust this</strong>
          <ul>
            {cautions.map((caution) => (
              <li key={caution}>{caution}</li>
            ))}
          </ul>
        </div>
      )}
      {results.map(({ step, cells, refused, pictured }, index) => (
        <section key={`${index} ${step.call.id}`} class="result">
          <h2>
            {step.title}
            {step.share && <span class="help"> ({step.share})</span>}
          </h2>
          <code class="preview">{formulaOf(step.call, onNewSheet)}</code>
          {refused === undefined ? (
            <>
              <ResultTable id={step.call.id} title={step.title} cells={cells} />
              <p class="meaning">{meaningOf(step, cells)}</p>
              {pictured && <Pictures host={host} id={pictured.id} args={pictured.args} />}
            </>
          ) : (
            <p class="notice error" role="alert">
              {refused}
            </p>
          )}
        </section>
      ))}
    </>
  );
}
