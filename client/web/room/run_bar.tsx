import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import type { Stage } from "../stage/stage.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { Button } from "../widgets/button.tsx";

/** The buttons that are always in reach. Its children show and hide the panel. */
export function RunBar({
  context,
  toolbox,
  stage,
  children,
}: {
  context: Context;
  toolbox: Toolbox;
  stage: Stage;
  children: ComponentChildren;
}): JSX.Element {
  const hasRecorded = useRef(false);
  const isRunning = context.phase.value === wire.Phase.running;
  const refusal = context.room.whyNot();
  const whyNot = refusal && context.say(refusal);
  const record = async (): Promise<void> => {
    const picture = context.picture.peek();
    if (!picture) return;
    if (!hasRecorded.current) toolbox.setOpen("table", true);
    hasRecorded.current = true;
    context.tell(
      await context.session.record(picture, context.recordedSeat, toolbox.handReadings(stage.readings)),
    );
  };
  return (
    <div class={isSmallScreen.value ? "run compact" : "run"}>
      <Button
        class={isRunning ? "start" : "start primary"}
        icon={isRunning ? "pause" : "play"}
        whyNot={whyNot}
        onPress={() => context.command(isRunning ? "pause" : "start")}
      >
        {t(isRunning ? "pause" : "start")}
      </Button>
      <Button
        icon="restart"
        help={t("restart-help")}
        whyNot={whyNot}
        onPress={() => context.command("restart")}
      >
        {t("restart")}
      </Button>
      <Button
        class="record"
        icon="record"
        help={t("record-help")}
        isOnce
        whyNot={context.room.mayRecord ? undefined : context.say({ id: "server-spectator-records" })}
        onPress={record}
      >
        {t(context.rowsWaiting.value > 0 ? "saving" : "record")}
      </Button>
      {children}
    </div>
  );
}
