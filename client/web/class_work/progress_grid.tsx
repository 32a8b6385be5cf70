import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as wire from "#wire";
import { locale, t } from "../language/catalogue.ts";
import { groupBy } from "../session/lists.ts";
import { questionsOf } from "../session/worksheet.ts";
import type { ClassWork } from "../state/class_work.ts";
import type { Context } from "../state/context.ts";
import { RecordedRows } from "../state/recorded_rows.ts";
import { Button } from "../widgets/button.tsx";
import { useFrames } from "../widgets/live.tsx";
import { Sheet } from "../widgets/sheet.tsx";
import { Name, Text } from "../widgets/text.tsx";

/** Reading a step or thinking takes so long, and is not yet idling. */
const idleAfterMinutes = 3;

const signs = [
  ["○", "state-none"],
  ["✎", "state-drafted"],
  ["●", "state-handed-in"],
  ["✓", "state-right"],
  ["½", "state-partly-right"],
  ["!", "state-wrong"],
  ["✗", "state-out-of-tries"],
] as const;

/** No state is told from another by its colour alone. */
export function StateSign({ state }: { state: wire.AnswerState }): JSX.Element {
  const [sign, words] = signs[state] ?? signs[0];
  return (
    <span class="sign" role="img" aria-label={t(words)} title={t(words)} data-state={wire.AnswerState[state]}>
      {sign}
    </span>
  );
}

interface GridProps {
  context: Context;
  work: ClassWork;
  students: wire.WorkEntry[];
  onQuestion(name: string): void;
}

function Attention({
  context,
  work,
  student,
}: Pick<GridProps, "context" | "work"> & { student: wire.WorkEntry }): JSX.Element {
  const { studentId, name, wantsHelp, present, scene, step, idleS } = student;
  const expected = context.work.sheet.value.steps[step - 1]?.scene;
  const minutes = Math.floor(idleS / 60);
  const remarks = present
    ? [
        expected && scene !== expected && t("in-another-scene", { scene: context.titleOf(scene) }),
        minutes >= idleAfterMinutes && t("idle-for", { minutes }),
      ]
    : [t("away")];
  return (
    <td class="attention">
      {wantsHelp && (
        <Button
          class="danger"
          icon="hand"
          label={t("helped-label", { name })}
          help={t("helped-label", { name })}
          onPress={() => work.order("clear_help", { studentId })}
        >
          {t("wants-help")}
        </Button>
      )}{" "}
      <span class={present ? "secret" : "muted"}>
        <Text>{remarks.filter(Boolean).join(" · ")}</Text>
      </span>
    </td>
  );
}

/** Students against steps, with a sign for each question. */
export function ProgressGrid({ context, work, students, onQuestion }: GridProps): JSX.Element {
  const sheet = context.work.sheet.value;
  const questions = questionsOf(sheet).map((each, place) => ({ ...each, place }));
  const [source] = useState(() => new RecordedRows(context));
  useFrames(() => source.refresh());
  const rows = source.table.value?.rows.filter(({ lesson }) => lesson === sheet.lesson) ?? [];
  const [byStudent, byRoom] = [
    groupBy(rows, ({ studentId }) => studentId),
    groupBy(rows, ({ room }) => room),
  ];
  const rowsOf = ({ studentId, room }: wire.WorkEntry): string => {
    const [own, ofRoom] = [byStudent.get(studentId)?.length ?? 0, byRoom.get(room)?.length ?? 0];
    return ofRoom > own ? `${own} (${ofRoom})` : `${own}`;
  };
  const most = questions.reduce((sum, { question }) => sum + question.points, 0);
  const cellOf = (student: wire.WorkEntry, step: number): JSX.Element => {
    const own = questions.filter((each) => each.step === step);
    return (
      <td key={step} aria-current={student.step === step ? "step" : undefined}>
        {own.map(({ place }) => (
          <StateSign key={place} state={student.states[place] ?? wire.AnswerState.none} />
        ))}
        {own.length === 0 && step < student.furthest && <Text>{t("step-passed")}</Text>}
        {student.step === step && (
          <span class="unseen">
            <Text>{t("is-here")}</Text>
          </span>
        )}
      </td>
    );
  };
  const headingOf = ({ title, questions: [first] }: wire.Step, index: number): JSX.Element => {
    const words = `${index + 1}. ${context.word(title)}`;
    return (
      <th key={index} scope="col">
        {first ? (
          <Button class="quiet" help={t("see-answers")} onPress={() => onQuestion(first.name)}>
            {words}
          </Button>
        ) : (
          <Text>{words}</Text>
        )}
      </th>
    );
  };
  return (
    <>
      <Sheet class="progress" label={t("work-progress")}>
        <thead>
          <tr>
            <th scope="col">{t("student")}</th>
            <th scope="col" class="attention">
              {t("attention")}
            </th>
            <th scope="col">{t("room")}</th>
            {sheet.steps.map(headingOf)}
            <th scope="col">
              <Text>{t("rows-recorded")}</Text>
            </th>
            <th scope="col">
              <Text>{t("points-of", { most })}</Text>
            </th>
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <tr key={student.studentId}>
              <th scope="row">
                <Name>{student.name}</Name>
              </th>
              <Attention context={context} work={work} student={student} />
              <td>
                <Name>{student.room}</Name>
              </td>
              {sheet.steps.map((_, index) => cellOf(student, index + 1))}
              <td translate={false}>{rowsOf(student)}</td>
              <td translate={false}>{locale.value.numbers.exact(student.points)}</td>
            </tr>
          ))}
        </tbody>
      </Sheet>
      <ul class="legend muted">
        {signs.map(([, words], state) => (
          <li key={words}>
            <span aria-hidden="true">
              <StateSign state={state} />
            </span>
            <Text>{t(words)}</Text>
          </li>
        ))}
        <li>
          <i class="sign here" /> <Text>{t("is-here")}</Text>
        </li>
      </ul>
    </>
  );
}
