import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { saveBackup } from "../state/downloads.ts";
import { administrator } from "../state/school.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Entry } from "../widgets/form.tsx";
import { Name, Text } from "../widgets/text.tsx";
import type { SchoolProps } from "./class_menu.tsx";

function ServerPanel({ context, school }: SchoolProps): JSX.Element {
  const [issued, setIssued] = useState<wire.Issued>();
  const teachers = (school.list.value?.teachers ?? []).filter(({ id }) => id !== administrator);
  const issue = async (kind: "add_teacher" | "new_teacher_key", name: string): Promise<void> =>
    setIssued((await school.order(kind, { name, who: name })) ?? issued);
  const lineOf = ({ id, name }: wire.TeacherEntry): JSX.Element => (
    <li key={id}>
      <span class="name">
        <Name>{name}</Name>
      </span>
      <Confirmed
        warning={t("new-key-warning", { name })}
        verb={t("new-key-now")}
        onConfirm={() => issue("new_teacher_key", name)}
      >
        {t("new-key")}
      </Confirmed>
      <Confirmed
        warning={t("remove-teacher-warning", { name })}
        verb={t("remove-teacher-now")}
        onConfirm={() => school.order("remove_teacher", { who: name })}
      >
        {t("remove-teacher")}
      </Confirmed>
    </li>
  );
  return (
    <>
      <h3>
        <Text>{t("teachers")}</Text>
      </h3>
      <Entry
        key={teachers.length}
        label={t("add-teacher-name")}
        verb={t("add-teacher")}
        onEnter={(name) => issue("add_teacher", name)}
      />
      <p role="status">
        {issued && teachers.some(({ id }) => id === issued.id) && (
          <>
            <Text>{t("key-of", { name: issued.name })}</Text>{" "}
            <b class="code" translate={false}>
              {issued.secret}
            </b>
          </>
        )}
      </p>
      <ul class="entries">{teachers.map(lineOf)}</ul>
      <h3>
        <Text>{t("backup")}</Text>
      </h3>
      <p class="muted">
        <Text>{t("backup-help")}</Text>
      </p>
      <Button isOnce onPress={() => saveBackup(context)}>
        {t("download-backup")}
      </Button>
    </>
  );
}

/** For the administrator: the teachers, and a backup. */
export function ServerButton(props: SchoolProps): JSX.Element {
  return (
    <DialogButton button={{ children: t("this-server-button") }} title={t("this-server")}>
      {() => <ServerPanel {...props} />}
    </DialogButton>
  );
}
