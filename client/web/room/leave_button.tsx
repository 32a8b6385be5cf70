import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** Leaving, by this button or by closing the tab, asks first while a row has not been saved. */
export function LeaveButton({ context, onLeave }: { context: Context; onLeave(): void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { rowsWaiting } = context;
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
        onPress={() => (rowsWaiting.value > 0 ? setAsking(true) : onLeave())}
      >
        {t("leave")}
      </Button>
      {isAsking && (
        <Dialog title={t("leave-title")} onClose={() => setAsking(false)}>
          <p>
            <Text>{t("leave-warning", { count: rowsWaiting.value })}</Text>
          </p>
          <Button class="danger" onPress={onLeave}>
            {t("leave-anyway")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
