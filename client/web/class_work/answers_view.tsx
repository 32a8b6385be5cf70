import { range } from "d3-array";
import type { JSX } from "preact";
import * as wire from "#wire";
import { SketchChart } from "../figures/sketch_chart.tsx";
import { locale, t } from "../language/catalogue.ts";
import { Markdown, WithMaths } from "../markdown/markdown.tsx";
import { distinct } from "../session/lists.ts";
import type { ClassWork } from "../state/class_work.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Name, Text } from "../widgets/text.tsx";
import { AnswerSummary } from "./answer_summary.tsx";
import { StateSign } from "./progress_grid.tsx";
import { ChoiceBox, ProjectorButton, useSelection } from "./projector.tsx";

interface AnswersProps {
  context: Context;
  work: ClassWork;
  question: wire.Question;
}

function AnswerOf({
  context,
  question,
  response,
}: Omit<AnswersProps, "work"> & { response: wire.Response | null | undefined }): JSX.Element {
  const text = response?.answer || response?.draft || "";
  if (question.kind === wire.QuestionKind.sketch)
    return <SketchChart context={context} question={question} sketches={[text]} />;
  return (
    <p class="answer">
      {question.kind === wire.QuestionKind.choice ? <WithMaths>{text}</WithMaths> : <Name>{text}</Name>}
    </p>
  );
}

/** In half points, or in tenths of the whole for a question that is worth many. */
function MarkMenu({ work, question, student }: AnswersProps & { student: wire.WorkEntry }): JSX.Element {
  const [given, { numbers }] = [student.response?.points ?? null, locale.value];
  const step = question.points <= 10 ? 0.5 : question.points / 20;
  const marks = distinct([
    ...range(0, question.points, step),
    question.points,
    ...(given === null ? [] : [given]),
  ]).sort((a, b) => a - b);
  return (
    <Select
      label={t("mark-label", { name: student.name })}
      value={`${given ?? ""}`}
      options={[
        ["", t(question.hasKey ? "mark-by-key" : "mark-none")],
        ...marks.map(
          (mark): Option => [`${mark}`, `${numbers.exact(mark)} / ${numbers.exact(question.points)}`],
        ),
      ]}
      onChange={(text) => work.order("mark", { studentId: student.studentId, name: question.name, text })}
    />
  );
}

function remarksOn({ response, offBy }: wire.WorkEntry): string {
  const off =
    offBy === null
      ? ""
      : t("off-by-percent", {
          percent: `${offBy > 0 ? "+" : ""}${locale.value.numbers.exact(100 * offBy, 2)}`,
        });
  return [response?.tries ? t("tries-used", { count: response.tries }) : t("not-handed-in"), off]
    .filter(Boolean)
    .join(" · ");
}

/** One question: the class's answers together, and each student's with its mark. Give it a new key for another question. */
export function AnswersView(props: AnswersProps & { list: wire.ClassWork }): JSX.Element {
  const { context, work, question, list } = props;
  const selection = useSelection();
  const begun = list.students.filter(({ response }) => response?.answer || response?.draft.trim());
  const students = begun.filter(({ response }) => response?.tries);
  const [isRevealed, { name }] = [list.revealed.includes(question.name), question];
  const ask = <Markdown>{context.lessonText(question.ask)}</Markdown>;
  return (
    <div class="answers-view">
      {ask}
      <div class="chips">
        <span class="muted gap">
          <Text>{t("answered-count", { count: students.length, all: list.students.length })}</Text>
        </span>
        <ProjectorButton
          title={t("class-answers")}
          selection={selection}
          workOf={(id) => (
            <AnswerOf {...props} response={begun.find(({ studentId }) => studentId === id)?.response} />
          )}
        >
          {ask}
          {selection.chosen.length === 0 && (
            <AnswerSummary
              {...props}
              students={students}
              keysDiffer={list.keysDiffer}
              showsKey={isRevealed}
            />
          )}
        </ProjectorButton>
        {isRevealed ? (
          <Button onPress={() => work.order("conceal_answers", { name })}>{t("reopen-question")}</Button>
        ) : (
          <Confirmed
            warning={t("reveal-answer-warning")}
            verb={t("reveal-now")}
            onConfirm={() => work.order("reveal_answers", { name })}
          >
            {t("reveal-answer")}
          </Confirmed>
        )}
      </div>
      <AnswerSummary {...props} students={students} keysDiffer={list.keysDiffer} showsKey />
      <ul class={question.kind === wire.QuestionKind.sketch ? "answer-list pictured" : "answer-list"}>
        {begun.map((student) => (
          <li key={student.studentId}>
            <div class="chips">
              <ChoiceBox selection={selection} {...student} />
              <StateSign state={student.response?.state ?? wire.AnswerState.none} />
              <small class="muted gap">
                <Text>{remarksOn(student)}</Text>
              </small>
              <MarkMenu {...props} student={student} />
            </div>
            <AnswerOf {...props} response={student.response} />
          </li>
        ))}
      </ul>
    </div>
  );
}
