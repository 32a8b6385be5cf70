import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as wire from "#wire";
import { Connection } from "../join/connection.ts";
import { sentenceOf, t } from "../language/catalogue.ts";
import { RoomScreen } from "../room/room_screen.tsx";
import type { Session } from "../session/session.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** Gives the join code of a class that is made for the purpose, and is never saved. Nothing if it is refused. */
export async function startPreview(teacher: Context, name: string): Promise<string | undefined> {
  const answer = await teacher.session.requests.ask("Order", { kind: wire.OrderKind.preview, name });
  if (!answer.ok) teacher.tell(answer);
  return answer.page instanceof wire.Issued ? answer.page.secret : undefined;
}

interface PreviewProps {
  code: string;
  /** The words on the button that closes it. */
  back: string;
  startsAtOnce?: boolean;
  /** What its strip has, in place of the usual note. */
  children?: ((context: Context) => ComponentChildren) | undefined;
  onClose(): void;
}

/** A lesson as a student gets it, on a session of its own. */
export function Preview({
  code,
  back: backWords,
  startsAtOnce,
  children,
  onClose,
}: PreviewProps): JSX.Element {
  const [connection] = useState(() => new Connection());
  useDismissal(onClose);
  useEffect(() => {
    let [session, isOver]: [Session | undefined, boolean] = [undefined, false];
    connection.run({ code, name: t("preview-student") }, (running) => {
      session = running;
      if (isOver) running.leave();
    });
    return () => {
      isOver = true;
      connection.context.peek()?.work.forget();
      session?.leave();
    };
  }, [connection, code]);
  const [context, problem] = [connection.context.value, connection.problem.value];
  useEffect(() => void (startsAtOnce && context?.command("start")), [context, startsAtOnce]);
  const back = (
    <Button class="primary" onPress={onClose}>
      {backWords}
    </Button>
  );
  if (!context)
    return (
      <main class="join">
        <p role="status">
          <Text>{problem ? sentenceOf(problem) : t("asking-server")}</Text>
        </p>
        {back}
      </main>
    );
  return (
    <RoomScreen context={context} buttons={back}>
      <p class="teacher-strip secret chips">
        {children ? children(context) : <Text>{t("preview-note")}</Text>}
      </p>
    </RoomScreen>
  );
}
