import type { JSX } from "preact";
import { numberText } from "../../formatting/number-words";
import type { Comparison, Entry } from "./comparison";
import type { Field, Resampling } from "./resampling";

const DIGITS = 6;

const cellText = ({ levels }: Field, value: number): string => levels?.[value] ?? numberText(value, DIGITS);

function lookOf({ times, changed }: Entry): string | undefined {
  if (times === 0) return "left-out";
  return times > 1 || changed ? "marked" : undefined;
}

interface Props {
  resampling: Resampling;
  comparison: Comparison;
  titles: [string, string];
}

/** A few rows of data, listed beside those of the resample in the order in which they were drawn. */
export function ComparisonTables({ resampling: { fields, change }, comparison, titles }: Props): JSX.Element {
  const isDrawn = change === "drawn";
  return (
    <div class="replay-tables">
      {[comparison.original, comparison.resample].map(({ entries }, side) => (
        <table key={side}>
          <caption>{titles[side]}</caption>
          <thead>
            <tr>
              <th scope="col" class="replay-row">
                <abbr title="Row">#</abbr>
              </th>
              {fields.map(({ name }, j) => (
                <th key={j} scope="col" class="replay-name" title={name}>
                  {name}
                </th>
              ))}
              {isDrawn && side === 0 && (
                <th scope="col">
                  <abbr title="Times drawn">×</abbr>
                </th>
              )}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry, k) => (
              <tr key={k} class={lookOf(entry)}>
                <th scope="row" class="replay-row">
                  {entry.row + 1}
                </th>
                {fields.map((field, j) => (
                  <td key={j} class={field.levels && "replay-name"} title={cellText(field, entry.values[j])}>
                    {cellText(field, entry.values[j])}
                  </td>
                ))}
                {isDrawn && side === 0 && <td class="replay-times">×{entry.times}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}
