import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { availableEstimates, ESTIMATES, numericColumns, partnerOf, type IntervalChoice } from "../interval-formula";
import type { SelectedData } from "../selected-data";

interface Props {
  data: SelectedData;
  choice: IntervalChoice;
  onChange(change: Partial<IntervalChoice>): void;
}

export function IntervalOptions({ data, choice, onChange }: Props): JSX.Element {
  const { estimate, column, predictors } = choice;
  const numeric = numericColumns(data).map((index): [number, string] => [index, data.columns[index].name]);
  const toggle = (index: number): number[] =>
    predictors.includes(index) ? predictors.filter((other) => other !== index) : [...predictors, index];

  return (
    <>
      <Dropdown
        label="Interval for"
        options={availableEstimates(data).map((option) => [option, ESTIMATES[option]])}
        value={estimate}
        onChange={(estimate) => onChange({ estimate })}
      />
      {data.columns.length > 1 && (
        <Dropdown
          label={estimate === "regression" ? "Response (y)" : "Column"}
          options={numeric}
          value={column}
          onChange={(column) => onChange({ column })}
        />
      )}
      {estimate === "correlation" && (
        <Dropdown
          label="Second column"
          options={numeric.filter(([index]) => index !== column)}
          value={partnerOf(data, choice)}
          onChange={(partner) => onChange({ partner })}
        />
      )}
      {estimate === "regression" && (
        <fieldset>
          <legend>Predictors (x)</legend>
          {data.columns.map(
            ({ name, isCategory }, index) =>
              index !== column && (
                <label class="check" key={index}>
                  <input
                    type="checkbox"
                    checked={predictors.includes(index)}
                    onChange={() => onChange({ predictors: toggle(index) })}
                  />
                  {name} {isCategory && <span class="help">category</span>}
                </label>
              ),
          )}
        </fieldset>
      )}
      <Dropdown
        label="Put the result"
        options={[
          [false, "Beside the data"],
          [true, "On a new sheet"],
        ]}
        value={choice.onNewSheet}
        onChange={(onNewSheet) => onChange({ onNewSheet })}
      />
    </>
  );
}

interface DropdownProps<Value> {
  label: string;
  options: [value: Value, text: string][];
  value: Value;
  onChange(value: Value): void;
}

function Dropdown<Value>({ label, options, value, onChange }: DropdownProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
