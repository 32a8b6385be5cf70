import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { doubleClickMs } from "../browser/double_click.ts";
import { notices } from "../state/notices.ts";
import { Icon, type IconName } from "./icon.tsx";
import { Text } from "./text.tsx";

export interface ButtonProps {
  children: string;
  icon?: IconName;
  /** Only the icon is shown, and the words name it. */
  isIconOnly?: boolean;
  /** A fuller name, for when the words alone would not tell it from another. */
  label?: string;
  help?: string;
  class?: string;
  isPressed?: boolean;
  /** It then looks locked, and a press shows these words. */
  whyNot?: string | undefined;
  /** A double click counts as one press. */
  isOnce?: boolean;
  onPress(): unknown;
}

export function Button({
  children,
  icon,
  isIconOnly,
  whyNot,
  isOnce,
  onPress,
  ...rest
}: ButtonProps): JSX.Element {
  const pressedAt = useRef(Number.NEGATIVE_INFINITY);
  const press = ({ timeStamp }: MouseEvent): void => {
    if (isOnce && timeStamp - pressedAt.current < doubleClickMs) return;
    pressedAt.current = timeStamp;
    if (whyNot) notices.show(whyNot, "warning");
    else onPress();
  };
  const shownIcon = whyNot ? "lock" : icon;
  return (
    <button
      type="button"
      class={`${rest.class ?? ""} ${isIconOnly ? "icon-only" : ""}`}
      aria-label={rest.label ?? (isIconOnly ? children : undefined)}
      aria-pressed={rest.isPressed}
      aria-disabled={whyNot ? true : undefined}
      title={whyNot ?? rest.help ?? (isIconOnly ? children : undefined)}
      onClick={press}
    >
      {shownIcon && <Icon name={shownIcon} />}
      {!isIconOnly && <Text>{children}</Text>}
    </button>
  );
}
