import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";
import { PersonalCode } from "./personal_code.tsx";

/**
 * Leaving, by this button or by closing the tab, asks first while a row has not been saved. The button makes the browser
 * forget a student, so it shows them their personal code first.
 */
export function LeaveButton({ context, onLeave }: { context: Context; onLeave(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { rowsWaiting } = context;
  const hasUnsavedWork = context.work.unsent.value.length > 0;
  useEffect(() => {
    const warn = (event: Event): unknown => rowsWaiting.value > 0 && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [rowsWaiting]);
  return (
    <>
      <Button
        icon="leave"
        isIconOnly={isSmallScreen.value}
        onPress={() =>
          rowsWaiting.value > 0 || hasUnsavedWork || context.room.briefing.personalCode
            ? setAsking(true)
            : onLeave()
        }
      >
        {t("leave")}
      </Button>
      {isAsking && (
        <Dialog title={t("leave-title")} onClose={() => setAsking(false)}>
          {rowsWaiting.value > 0 && (
            <p class="problem">
              <Text>{t("leave-warning", { count: rowsWaiting.value })}</Text>
            </p>
          )}
          {hasUnsavedWork && (
            <p class="problem">
              <Text>{t("leave-unsaved-work")}</Text>
            </p>
          )}
          <PersonalCode context={context} />
          <Button class="danger" onPress={onLeave}>
            {t(rowsWaiting.value > 0 || hasUnsavedWork ? "leave-anyway" : "leave-and-forget")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
