import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isComposing } from "../widgets/form.tsx";

export interface TextBoxProps {
  label: string;
  value: string;
  placeholder?: string | undefined;
  /** It has several lines. */
  rows?: number;
  /** Its text is taken only when it is left, and not at each pause in the typing. */
  waits?: boolean;
  isWrong?: boolean;
  /** They are offered as the word before the caret is typed. */
  names?: string[] | undefined;
  /** `gesture` is the same for all of one visit to the box. */
  onCommit(text: string, gesture: unknown): void;
}

const reveal = (list: HTMLElement | null): void => list?.scrollIntoView({ block: "nearest" });

const pauseMs = 500;
const mostOffers = 8;

function offersFor(text: string, caret: number, names: string[]): [word: string, offers: string[]] {
  const word = /[a-z_][\w.]*$/i.exec(text.slice(0, caret))?.[0] ?? "";
  const rank = (name: string): number => name.toLowerCase().indexOf(word.toLowerCase());
  const isUnit = /\d\s*$/.test(text.slice(0, caret - word.length));
  const offers =
    word && !isUnit ? names.filter((name) => rank(name) === 0 || (word.length > 1 && rank(name) > 0)) : [];
  const sorted = offers.sort((first, second) => rank(first) - rank(second)).slice(0, mostOffers);
  return [word, sorted.length === 1 && sorted[0] === word ? [] : sorted];
}

/** A box that shows the document's value, except while someone is typing in it. */
export function TextBox({
  label,
  value,
  placeholder,
  rows,
  waits,
  isWrong,
  names,
  onCommit,
}: TextBoxProps): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<string>();
  const [[word, offers], setOffers] = useState<[string, string[]]>(["", []]);
  const [chosen, choose] = useState(-1);
  const id = useId();
  const visit = useRef<{ pending?: (() => void) | undefined; timer?: number }>({});
  const flush = (): void => {
    const { pending, timer } = visit.current;
    clearTimeout(timer);
    visit.current.pending = undefined;
    pending?.();
  };
  useEffect(() => {
    addEventListener("pagehide", flush);
    return () => removeEventListener("pagehide", flush);
  }, []);
  useLayoutEffect(() => flush, []);

  const take = ({ value: text, selectionStart }: HTMLInputElement | HTMLTextAreaElement): void => {
    const gesture = visit.current;
    clearTimeout(gesture.timer);
    gesture.pending = () => onCommit(text, gesture);
    if (!waits) gesture.timer = setTimeout(flush, pauseMs);
    setTyped(text);
    const [begun, found] = offersFor(text, selectionStart ?? text.length, names ?? []);
    setOffers([begun, found]);
    choose(names?.includes(begun) ? -1 : 0);
  };
  const finish = (): void => {
    flush();
    visit.current = {};
    setTyped(undefined);
    setOffers(["", []]);
  };
  const complete = (name: string): void => {
    const element = box.current;
    if (!element) return;
    const caret = element.selectionStart ?? 0;
    element.setRangeText(name, caret - word.length, caret, "end");
    take(element);
    setOffers(["", []]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, offer] = [{ ArrowDown: 1, ArrowUp: -1 }[event.key], offers[chosen]];
    if (isComposing(event) || rows) return;
    if (step && offers.length > 0)
      choose((Math.max(chosen, step < 0 ? 0 : -1) + step + offers.length) % offers.length);
    else if (offer && (event.key === "Enter" || event.key === "Tab")) complete(offer);
    else if (event.key === "Enter") finish();
    else if (event.key === "Escape" && offers.length > 0) setOffers(["", []]);
    else return;
    event.preventDefault();
  };
  const common = {
    ref: box,
    value: typed ?? value,
    placeholder,
    "aria-label": label,
    "aria-invalid": isWrong || undefined,
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) =>
      take(currentTarget),
    onBlur: finish,
    onKeyDown,
  };
  if (rows) return <textarea {...common} rows={Math.max(rows, common.value.split("\n").length)} dir="auto" />;
  const completion = names && {
    role: "combobox" as const,
    "aria-autocomplete": "list" as const,
    "aria-expanded": offers.length > 0,
    "aria-controls": id,
    "aria-activedescendant": offers[chosen] && `${id}-${chosen}`,
    autocapitalize: "off" as const,
  };
  return (
    <span class="text-box">
      <input
        {...common}
        {...(completion as object)}
        type="text"
        dir={names ? "ltr" : "auto"}
        autocomplete="off"
        spellcheck={false}
      />
      {offers.length > 0 && (
        <span id={id} role="listbox" aria-label={label} class="offers" ref={reveal}>
          {offers.map((name, place) => (
            // The box keeps the focus, and its keys choose among these.
            <span
              key={name}
              id={`${id}-${place}`}
              role="option"
              tabIndex={-1}
              aria-selected={place === chosen}
              onMouseDown={(event) => {
                event.preventDefault();
                complete(name);
              }}
            >
              {name}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}
