import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { makeDismissible } from "../browser/dismissal.ts";
import { ignoreSecondClick } from "../browser/double_click.ts";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { Button, type ButtonProps } from "./button.tsx";
import { NoticeLine } from "./notice_line.tsx";

/** For as long as the component is shown, Escape and the browser's Back call `close`. */
export function useDismissal(close: () => void, isOpen = true): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => (isOpen ? makeDismissible(() => latest.current()) : undefined), [isOpen]);
}

interface DialogProps {
  title: string;
  class?: string | undefined;
  children: ComponentChildren;
  onClose(): void;
}

/** A modal box. It hides the page's notices, so it shows the answer to what was last tried in it, and keeps that. */
export function Dialog({ title, children, onClose, class: kind }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const [earlier] = useState(notices.outcome.peek());
  useDismissal(onClose);
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input[autofocus]")?.focus();
    return () => {
      ignoreSecondClick(dialog);
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return (
    <dialog ref={element} class={kind} aria-label={title} onClose={onClose}>
      <div class="dialog-title">
        <h2 key={title}>{title}</h2>
        <Button icon="close" isIconOnly onPress={onClose}>
          {t("close")}
        </Button>
      </div>
      <div class="dialog-body">{children}</div>
      <NoticeLine notice={notices.outcome.value === earlier ? undefined : notices.outcome.value} />
    </dialog>
  );
}

interface DialogButtonProps {
  button: Omit<ButtonProps, "onPress">;
  title: string;
  class?: string;
  children(close: () => void): ComponentChildren;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ button, title, children, class: kind }: DialogButtonProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={title} class={kind} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
