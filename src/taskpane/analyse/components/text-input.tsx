import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** How long the typing has to pause before it counts. */
const PAUSE_MS = 600;

interface Props {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
  value: string;
  onAnswer(answer: string): void;
}

/** A text box that answers at a pause, at Enter or on leaving, so that half a word replaces no preview with an error. */
export function TextInput({ value, onAnswer, ...attributes }: Props): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const answer = useRef(onAnswer);
  answer.current = onAnswer;

  function commit(text: string): void {
    setDraft(undefined);
    if (text !== value) answer.current(text);
  }
  useEffect(() => {
    if (draft === undefined) return undefined;
    const timer = setTimeout(() => commit(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <input
      {...attributes}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onBlur={(event) => commit(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && commit(event.currentTarget.value)}
    />
  );
}
