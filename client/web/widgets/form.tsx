import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Text } from "./text.tsx";

/** The Enter that ends an input method's composition is not the form's. Safari marks it only by its key code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

interface FormProps {
  class?: string;
  children: ComponentChildren;
  onSubmit(): unknown;
}

export function Form({ onSubmit, ...rest }: FormProps): JSX.Element {
  return (
    <form
      {...rest}
      onKeyDown={(event) => event.key === "Enter" && isComposing(event) && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

interface FieldProps {
  label: string;
  value: string;
  placeholder?: string;
  autocapitalize?: "words" | "characters" | "off";
  autofocus?: boolean;
  required?: boolean;
  isSecret?: boolean;
  onInput(value: string): void;
}

/** A labelled box for text. */
export function Field({ label, isSecret, onInput, ...rest }: FieldProps): JSX.Element {
  return (
    <label class="field">
      <Text>{label}</Text>
      <input
        {...rest}
        {...(isSecret
          ? { type: "password", autocomplete: "current-password" }
          : { type: "text", autocomplete: "off", dir: "auto" })}
        maxLength={500}
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

interface EntryProps {
  label: string;
  verb: string;
  initial?: string;
  autofocus?: boolean;
  onEnter(text: string): unknown;
}

/** One box with its button. */
export function Entry({ label, verb, initial = "", autofocus = false, onEnter }: EntryProps): JSX.Element {
  const [text, setText] = useState(initial);
  return (
    <Form class="entry" onSubmit={() => onEnter(text)}>
      <Field label={label} value={text} required autofocus={autofocus} onInput={setText} />
      <button type="submit">
        <Text>{verb}</Text>
      </button>
    </Form>
  );
}
