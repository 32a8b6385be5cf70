import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";

/** What makes a student the same student on another device. Nothing for anyone else. */
export function PersonalCode({ context }: { context: Context }): JSX.Element | null {
  const { personalCode } = context.room.briefing;
  return personalCode ? (
    <p class="personal-code">
      <Text>{t("your-personal-code")}</Text>{" "}
      <b class="code" translate={false}>
        {personalCode}
      </b>
      <small class="muted">
        <Text>{t("personal-code-help")}</Text>
      </small>
    </p>
  ) : null;
}
