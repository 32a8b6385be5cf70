import type { ComponentChildren, JSX } from "preact";
import type { Mistake } from "../drafts/answers.ts";
import { capitalised } from "../language/catalogue.ts";
import { get, textAt, type Value } from "../toml/data.ts";
import { Text } from "../widgets/text.tsx";
import type { Entry } from "./entry.ts";

function MarkedFormula({ formula, offset }: { formula: string; offset: number }): JSX.Element {
  const place = new TextDecoder().decode(new TextEncoder().encode(formula).slice(0, offset)).length;
  const token = /^(?:[\w.]+|.?)/u.exec(formula.slice(place))?.[0] ?? "";
  return (
    <code translate={false}>
      {formula.slice(0, place)}
      <mark>{token || "…"}</mark>
      {formula.slice(place + token.length)}
    </code>
  );
}

/** With a capital, unless it begins with a name. */
export const asSentence = (cause: string): string =>
  /^[a-z]{2,} |^a /.test(cause) ? capitalised(cause) : cause;

/** `data` is what its file says. */
export function MistakeNote({
  mistake,
  data,
}: {
  mistake: Mistake | undefined;
  data: Value;
}): JSX.Element | null {
  if (!mistake) return null;
  const { cause, offset, path } = mistake;
  const isInFormula = offset !== undefined && typeof get(data, path) === "string";
  return (
    <p class="problem mistake" lang="en">
      {isInFormula && <MarkedFormula formula={textAt(data, path)} offset={offset} />}
      <Text>{asSentence(isInFormula ? cause.replace(/^in the formula ".*?": /, "") : cause)}</Text>
    </p>
  );
}

interface RowProps {
  label: string;
  help?: string | undefined;
  /** A mistake in it is shown under the row. */
  entry?: Entry;
  /** Its controls go under its label, and not beside it. */
  isWide?: boolean;
  children: ComponentChildren;
}

export function Row({ label, help, entry, isWide, children }: RowProps): JSX.Element {
  return (
    <div class={isWide ? "row wide" : "row"} title={help || undefined}>
      <span class="row-label">
        <Text>{label}</Text>
      </span>
      <div class="row-controls">{children}</div>
      {entry && <MistakeNote mistake={entry.mistake} data={entry.editor.dataOf(entry.file)} />}
    </div>
  );
}
