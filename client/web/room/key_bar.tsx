import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type * as wire from "#wire";
import { preventLongPress, preventScrolling } from "../browser/pointers.ts";
import { capitalised, t } from "../language/catalogue.ts";
import type { HeldKeys } from "../stage/held_keys.ts";
import type { Context } from "../state/context.ts";
import { Icon } from "../widgets/icon.tsx";
import { Text } from "../widgets/text.tsx";
import { coloursOf } from "./cards.tsx";

interface KeyBarProps {
  context: Context;
  keys: HeldKeys;
}

/** A screen reader clicks with no press, so that is a hold of this long. */
const clickHoldMs = 300;

function HoldButton({
  context,
  keys,
  declared,
  all,
}: KeyBarProps & { declared: wire.Key; all: wire.Key[] }): JSX.Element {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    for (const prevent of [preventScrolling, preventLongPress]) if (element.current) prevent(element.current);
  }, []);
  const [{ room }, { key, seat }] = [context, declared];
  const letter = keys.letters.value[key] ?? "";
  const label = room.description?.labels.find((each) => each.key === key);
  const action = capitalised(context.word(declared.label));
  const isMine = seat !== 0 && seat === room.seat;
  const isAlone = all.filter((each) => each.label === declared.label).length === 1;
  const name = isAlone
    ? action
    : isMine
      ? t("own-key", { action })
      : `${action}: ${label ? context.word(label.text) : letter}`;
  const isLocked = !room.mayUse(seat);
  const click = ({ detail }: MouseEvent): void => {
    if (detail !== 0) return;
    keys.hold("click", key);
    setTimeout(() => keys.letGo("click"), clickHoldMs);
  };
  return (
    <button
      ref={element}
      type="button"
      class={`${isMine || all.length === 1 ? "own" : ""} ${(keys.held.value >> key) & 1 ? "held" : ""}`}
      style={coloursOf(label)}
      data-key={key}
      aria-label={name}
      aria-disabled={isLocked || undefined}
      aria-keyshortcuts={isMine ? `${letter} Space` : letter}
      onPointerDown={({ button, pointerId }) => button === 0 && keys.hold(`pointer ${pointerId}`, key)}
      onClick={click}
    >
      <kbd data-cap={isLocked ? "" : letter}>{isLocked && <Icon name="lock" />}</kbd>
      {(isMine || isAlone) && <Text>{action}</Text>}
      {isMine && <kbd class="space" data-cap={t("space-key")} />}
    </button>
  );
}

/** A button to hold for each of the scene's keys. In any language they lie as the keys and the bodies do. */
export function KeyBar(props: KeyBarProps): JSX.Element | null {
  const { room } = props.context;
  const all = room.description?.keys.filter(({ key }) => room.offersKey(key)) ?? [];
  if (all.length === 0) return null;
  return (
    <fieldset class="keys" dir="ltr" aria-label={t("keys")}>
      {all.map((declared) => (
        <HoldButton key={declared.key} {...props} declared={declared} all={all} />
      ))}
    </fieldset>
  );
}
