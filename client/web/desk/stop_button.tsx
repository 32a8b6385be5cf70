import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Message } from "../session/message.ts";
import type { Context } from "../state/context.ts";
import type { School } from "../state/school.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** Why the session ends when its teacher has stopped the server. */
export const stopped: Message = { id: "has-stopped" };

/** For a server that physroom-desk has started. */
export function StopButton({ context, school }: { context: Context; school: School }): JSX.Element {
  const count = (school.list.value?.classes ?? []).reduce((sum, { present }) => sum + present, 0);
  const stop = async (): Promise<unknown> =>
    (await context.order("stop_server")) && context.session.end(stopped);
  return (
    <DialogButton button={{ icon: "power", children: t("stop-server") }} title={t("stop-title")}>
      {() => (
        <>
          <p>
            <Text>{t("stop-warning", { count })}</Text>
          </p>
          <Button class="danger" isOnce onPress={stop}>
            {t("stop-now")}
          </Button>
        </>
      )}
    </DialogButton>
  );
}

export function StoppedPage(): JSX.Element {
  return (
    <main class="join">
      <h1 translate={false}>physroom</h1>
      <p role="status">
        <Text>{t("has-stopped")}</Text>
      </p>
    </main>
  );
}
