import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { Field } from "../widgets/form.tsx";
import { Text } from "../widgets/text.tsx";
import type { Connection } from "./connection.ts";
import { JoinPage } from "./join_page.tsx";

export function TeacherForm({
  words: [title, verb],
  connection,
  onJoin,
}: {
  words: [title: string, verb: string];
  connection: Connection;
  onJoin(key: string): void;
}): JSX.Element {
  const [key, setKey] = useState("");
  return (
    <JoinPage
      tagline={title}
      verb={verb}
      isJoining={connection.isJoining.value}
      problem={connection.problem.value}
      links={
        <a href="./">
          <Text>{t("join-as-student")}</Text>
        </a>
      }
      onSubmit={() => onJoin(key)}
    >
      <Field label={t("teacher-key")} value={key} isSecret required onInput={setKey} />
      <small class="muted">
        <Text>{t("teacher-key-hint")}</Text>
      </small>
    </JoinPage>
  );
}
