import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Stored } from "../browser/storage.ts";
import { t } from "../language/catalogue.ts";
import { messageOf } from "../session/message.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";

const readNotice = new Stored<string>("localStorage", "storage notice");

/** Why the server cannot save, and what has lately happened to its data. Only the second can be put away. */
export function StorageBanner({ context }: { context: Context }): JSX.Element {
  const { problem, notice, noticeWording } = context.room.briefing;
  const [read, setRead] = useState(readNotice.read());
  const putAway = (): void => {
    readNotice.write(notice);
    setRead(notice);
  };
  return (
    <div class="storage" role="alert">
      {problem && (
        <p>
          <Text>{t("cannot-save", { why: problem })}</Text>
        </p>
      )}
      {notice && notice !== read && (
        <p>
          <Text>{context.say(messageOf(notice, noticeWording))}</Text>
          <Button onPress={putAway}>{t("notice-read")}</Button>
        </p>
      )}
    </div>
  );
}
