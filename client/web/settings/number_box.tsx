import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isTabbing } from "../browser/dom.ts";
import { locale } from "../language/catalogue.ts";
import { isComposing } from "../widgets/form.tsx";

/** Sends text as it was typed, since the server alone decides what it means. Says whether it was accepted. */
export type Send = (value: string) => Promise<boolean>;

interface NumberBoxProps {
  label: string;
  value: number;
  mayBeNegative: boolean;
  send: Send;
}

/** What is typed stays until it is accepted or given up, whatever happens to the room or the link meanwhile. */
export function NumberBox({ label, value, mayBeNegative, send }: NumberBoxProps): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const sent = useRef<string | undefined>(undefined);
  const { numbers } = locale.value;
  const giveUp = (): void => {
    setDraft(undefined);
    setRefused(false);
  };
  const commit = async (): Promise<boolean> => {
    if (draft === undefined) return true;
    sent.current = draft;
    const isAccepted = await send(numbers.forServer(draft));
    if (sent.current !== draft) return false; // they have typed on
    if (isAccepted) giveUp();
    else setRefused(true);
    return isAccepted;
  };
  const onKeyDown = async (event: KeyboardEvent & { currentTarget: HTMLInputElement }): Promise<void> => {
    const box = event.currentTarget;
    if (isComposing(event)) return;
    if (event.key === "Escape" && draft !== undefined) {
      event.preventDefault();
      giveUp();
    }
    // The scene's keys then work again, and a phone puts its keyboard away.
    if (event.key === "Enter" && (await commit()) && !isTabbing()) box.blur();
  };
  const onBlur = async ({ currentTarget: box }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (document.activeElement === box) return; // it is the window that has lost the focus
    if (sent.current === draft || !(await commit())) giveUp();
  };
  const shown = draft ?? numbers.exact(value, 6);
  return (
    <input
      type="text"
      dir="ltr"
      class={shown.length > 8 && draft === undefined ? "long" : undefined}
      // A phone's keypad for numbers may have no minus.
      inputMode={mayBeNegative ? "text" : "decimal"}
      enterKeyHint="done"
      autocomplete="off"
      maxLength={100}
      aria-label={label}
      aria-invalid={isRefused}
      value={shown}
      onFocus={({ currentTarget }) => draft === undefined && currentTarget.select()}
      // WebKit would put the caret where the click was, and so undo that selection.
      onMouseDown={(event) => {
        if (document.activeElement === event.currentTarget) return;
        event.preventDefault();
        event.currentTarget.focus();
      }}
      onInput={({ currentTarget }) => {
        sent.current = undefined;
        setDraft(currentTarget.value);
        setRefused(false);
      }}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}
