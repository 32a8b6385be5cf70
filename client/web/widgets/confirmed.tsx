import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { Button } from "./button.tsx";
import { Text } from "./text.tsx";

interface ConfirmedProps {
  children: string;
  warning: string;
  /** On the button that goes ahead. */
  verb: string;
  onConfirm(): unknown;
}

/** A button for what cannot be undone. It gives way to a warning, so a double click cannot confirm it. */
export function Confirmed({ children, warning, verb, onConfirm }: ConfirmedProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector("button")?.focus(), [isAsking]);
  if (!isAsking) return <Button onPress={() => setAsking(true)}>{children}</Button>;
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <div class="confirmation" ref={box}>
      <p role="alert">
        <Text>{warning}</Text>
      </p>
      <div class="chips">
        <Button onPress={() => setAsking(false)}>{t("cancel")}</Button>
        <Button class="danger" onPress={confirm}>
          {verb}
        </Button>
      </div>
    </div>
  );
}
