import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { maxClassListBytes } from "#constants";
import type * as wire from "#wire";
import { downloadCsv } from "../browser/download.ts";
import { toCsv } from "../instruments/csv.ts";
import { isolated, t } from "../language/catalogue.ts";
import { compareNames } from "../session/lists.ts";
import { semicolons } from "../state/preferences.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Entry, Form } from "../widgets/form.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import type { SchoolProps } from "./class_menu.tsx";

/** Two students may have one name, or none. */
const titleOf = ({ id, name }: wire.StudentEntry): string =>
  t("student-numbered", { name: name || t("no-name"), id: `${id}` });

function StudentDetails({
  school,
  student,
  others,
  onBack,
}: SchoolProps & { student: wire.StudentEntry; others: wire.StudentEntry[]; onBack(): void }): JSX.Element {
  const { id: studentId, name, personalCode } = student;
  const [keptId, setKeptId] = useState("");
  const kept = others.find(({ id }) => `${id}` === keptId);
  return (
    <>
      <div class="chips">
        <Button onPress={onBack}>{t("all-students")}</Button>
        <h3 class="name">
          <Text>{titleOf(student)}</Text>
        </h3>
      </div>
      <p>
        <Text>{t("personal-code")}</Text>{" "}
        <b class="code" translate={false}>
          {personalCode}
        </b>
      </p>
      <Confirmed
        warning={t("new-personal-code-warning")}
        verb={t("new-personal-code-now")}
        onConfirm={() => school.order("new_personal_code", { studentId })}
      >
        {t("new-personal-code")}
      </Confirmed>
      <Entry
        label={t("new-name")}
        verb={t("rename")}
        initial={name}
        onEnter={(words) => school.order("rename", { studentId, name: words })}
      />
      {others.length > 0 && (
        <Select
          label={t("same-student-as")}
          showsLabel
          value={keptId}
          options={[["", t("nobody-else")], ...others.map((each): Option => [`${each.id}`, titleOf(each)])]}
          onChange={setKeptId}
        />
      )}
      {kept && (
        <Confirmed
          key={kept.id}
          warning={t("merge-warning", { gone: titleOf(student), kept: titleOf(kept) })}
          verb={t("merge-now")}
          onConfirm={() => school.order("merge_students", { studentId, number: kept.id })}
        >
          {t("merge")}
        </Confirmed>
      )}
      <Confirmed
        warning={t("delete-student-warning", { name: titleOf(student) })}
        verb={t("delete-for-good")}
        onConfirm={() => school.order("delete_student", { studentId })}
      >
        {t("delete-student")}
      </Confirmed>
    </>
  );
}

function ClassListForm({ context, school, hasList }: SchoolProps & { hasList: boolean }): JSX.Element {
  const [text, setText] = useState("");
  const add = async (): Promise<unknown> =>
    new Blob([text]).size > maxClassListBytes
      ? context.tell({ ok: false, message: { id: "class-list-too-large" } })
      : (await school.order("add_class_list", { text })) && setText("");
  return (
    <details>
      <summary>
        <Text>{t("class-list")}</Text>
      </summary>
      <Form class="class-list" onSubmit={add}>
        <label class="field">
          <Text>{t("class-list-help")}</Text>
          <textarea
            rows={5}
            required
            spellcheck={false}
            dir="auto"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <div class="chips">
          <button type="submit" class="primary">
            <Text>{t("add-names")}</Text>
          </button>
          {hasList && <Button onPress={() => school.order("drop_class_list")}>{t("drop-class-list")}</Button>}
        </div>
      </Form>
    </details>
  );
}

// The desk may be on a projector, so no personal code is shown until the teacher opens that student.
function Students(props: SchoolProps): JSX.Element {
  const { context, school } = props;
  const [openId, setOpenId] = useState(0);
  useEffect(() => school.wantStudents(), [school]);
  const students = [...(school.students.value ?? [])].sort(
    (a, b) => compareNames(a.name, b.name) || a.id - b.id,
  );
  const opened = students.find(({ id }) => id === openId);
  if (opened)
    return (
      <StudentDetails
        {...props}
        student={opened}
        others={students.filter((each) => each !== opened)}
        onBack={() => setOpenId(0)}
      />
    );
  const saveCodes = (): void =>
    downloadCsv(`students ${context.room.briefing.className}`, [
      toCsv(
        [
          ["student_id", "student", "personal_code"],
          ...students.map(({ id, name, personalCode }) => [id, name, personalCode]),
        ],
        semicolons.value,
      ),
    ]);
  const lineOf = (student: wire.StudentEntry): JSX.Element => (
    <li key={student.id}>
      <button type="button" class="name" onClick={() => setOpenId(student.id)}>
        <Text>{titleOf(student)}</Text>
        <small>
          <Text>{t(student.present ? "student-here" : student.joined ? "away" : "student-not-yet")}</Text>
        </small>
      </button>
    </li>
  );
  return (
    <>
      <ClassListForm {...props} hasList={students.some(({ listed }) => listed)} />
      <p class="muted">
        <Text>
          {t(
            !school.students.value ? "asking-server" : students.length === 0 ? "nobody-yet" : "students-help",
          )}
        </Text>
      </p>
      <ul class="entries students">{students.map(lineOf)}</ul>
      {students.length > 0 && (
        <Button isOnce onPress={saveCodes}>
          {t("save-codes")}
        </Button>
      )}
    </>
  );
}

export function StudentsButton(props: SchoolProps): JSX.Element {
  return (
    <DialogButton
      button={{ children: t("students-button") }}
      title={t("students-of", { name: isolated(props.context.room.briefing.className) })}
    >
      {() => <Students {...props} />}
    </DialogButton>
  );
}
