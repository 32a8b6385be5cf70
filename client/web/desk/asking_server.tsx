import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { Text } from "../widgets/text.tsx";

/** A teacher's page, until the server has sent what it needs. */
export function AskingServer({ context }: { context: Context }): JSX.Element {
  return (
    <main class="join">
      <p>
        <Text>{t("asking-server")}</Text>
      </p>
      <NoticeLine notice={currentNotice(context)} />
    </main>
  );
}
