import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";

/** The teacher's screen may be on the wall, so it has no hidden value on it until this is pressed. */
export function ShowHiddenButton({
  context,
  isNeeded,
}: {
  context: Context;
  isNeeded?: boolean;
}): JSX.Element | null {
  const shown = context.showsHidden.value;
  if (!shown && !isNeeded && !context.room.description?.settings.some(({ hidden }) => hidden)) return null;
  return (
    <Button
      icon="eye"
      class={shown ? "danger" : ""}
      help={t("show-hidden-help")}
      onPress={() => context.showHidden(!shown)}
    >
      {t(shown ? "conceal-hidden" : "show-hidden")}
    </Button>
  );
}
