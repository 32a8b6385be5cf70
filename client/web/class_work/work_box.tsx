import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { questionsOf } from "../session/worksheet.ts";
import { ClassWork } from "../state/class_work.ts";
import type { Context } from "../state/context.ts";
import { exportWork } from "../state/downloads.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { lazy } from "../widgets/lazy.tsx";
import { useFrames } from "../widgets/live.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { AnswersView } from "./answers_view.tsx";
import { ProgressGrid } from "./progress_grid.tsx";

const GraphsView = lazy(async () => (await import("./graphs_view.tsx")).GraphsView);

export type WorkView = "progress" | "answers" | "graphs";

function Pacing({ context, work }: { context: Context; work: ClassWork }): JSX.Element {
  const { steps, heldAt, sharesRows } = context.work.sheet.value;
  const options = (id: "hold-at" | "step-titled"): Option[] =>
    steps.map(({ title }, index) => [`${index + 1}`, t(id, { step: index + 1, title: context.word(title) })]);
  return (
    <>
      <Select
        label={t("pace")}
        showsLabel
        value={`${heldAt}`}
        options={[["0", t("pace-free")], ...options("hold-at")]}
        onChange={(step) => work.order("hold_step", { number: Number(step) })}
      />
      <Select
        label={t("gather")}
        value=""
        options={[["", t("gather")], ...options("step-titled")]}
        onChange={(step) => step && work.order("gather_at_step", { number: Number(step) })}
      />
      <Button
        isPressed={sharesRows}
        help={t("share-rows-help")}
        onPress={() => work.order("share_rows", { number: Number(!sharesRows) })}
      >
        {t("share-rows")}
      </Button>
    </>
  );
}

function Foot({
  context,
  work,
  list,
}: {
  context: Context;
  work: ClassWork;
  list: wire.ClassWork;
}): JSX.Element {
  const count = questionsOf(context.work.sheet.value).length;
  return (
    <div class="chips results-foot">
      {list.revealed.length < count && (
        <Confirmed
          warning={t("reveal-all-warning")}
          verb={t("reveal-now")}
          onConfirm={() => work.order("reveal_answers")}
        >
          {t("reveal-all")}
        </Confirmed>
      )}
      {list.revealed.length > 0 && (
        <Button onPress={() => work.order("conceal_answers")}>{t("reopen-all")}</Button>
      )}
      <span class="gap" />
      {(["answers", "gradebook"] as const).map((kind) => (
        <Button key={kind} isOnce help={t("download-work-help")} onPress={() => exportWork(context, kind)}>
          {t(`download-${kind}`)}
        </Button>
      ))}
    </div>
  );
}

interface WorkBoxProps {
  context: Context;
  view: WorkView;
  setView(view: WorkView): void;
}

/** The class's work on the worksheet. Give it a new key for another lesson. */
export function WorkBox({ context, view, setView }: WorkBoxProps): JSX.Element {
  const [work] = useState(() => new ClassWork(context));
  const [chosen, choose] = useState("");
  const [isEnlarged, setEnlarged] = useState(false);
  useDismissal(() => setEnlarged(false), isEnlarged);
  const sheet = context.work.sheet.value;
  const questions = questionsOf(sheet);
  const question = (questions.find((each) => each.question.name === chosen) ?? questions[0])?.question;
  const wanted = {
    question: view === "answers" ? (question?.name ?? "") : "",
    withNotebooks: view === "graphs",
  };
  useFrames(() => work.update(wanted));

  const listed = work.list.value;
  const list = listed?.lesson === sheet.lesson ? listed : undefined;
  const helpWanted = list?.students.filter(({ wantsHelp }) => wantsHelp).map(({ name }) => name) ?? [];
  const note = (words: string): JSX.Element => (
    <p class="empty muted">
      <Text>{words}</Text>
    </p>
  );
  const showAnswers = (name: string): void => {
    choose(name);
    setView("answers");
  };
  const body = (): JSX.Element => {
    if (
      !list ||
      (view !== "progress" &&
        (list.question !== wanted.question || list.withNotebooks !== wanted.withNotebooks))
    )
      return note(t("asking-server"));
    if (view === "answers")
      return question ? (
        <AnswersView key={question.name} context={context} work={work} question={question} list={list} />
      ) : (
        note(context.say({ id: "server-no-questions" }))
      );
    if (list.students.length === 0) return note(t("no-work-yet"));
    return view === "graphs" ? (
      <GraphsView context={context} students={list.students} />
    ) : (
      <ProgressGrid context={context} work={work} students={list.students} onQuestion={showAnswers} />
    );
  };
  return (
    <section
      class={isEnlarged ? "box results work enlarged" : "box results work"}
      aria-label={t("class-work")}
    >
      <div class="chips">
        {view === "progress" && <Pacing context={context} work={work} />}
        {view === "answers" && question && (
          <Select
            label={t("question")}
            showsLabel
            value={question.name}
            options={questions.map(
              ({ step, question: { name } }): Option => [
                name,
                `${step}. ${[sheet.steps[step - 1]?.title ?? "", name]
                  .filter(Boolean)
                  .map((words) => context.word(words))
                  .join(": ")}`,
              ],
            )}
            onChange={choose}
          />
        )}
        <span class="gap" />
        <Button onPress={() => setEnlarged(!isEnlarged)}>{t(isEnlarged ? "shrink" : "enlarge")}</Button>
      </div>
      {helpWanted.length > 0 && (
        <p class="problem" role="status">
          <Text>{t("help-wanted-by", { names: helpWanted })}</Text>
        </p>
      )}
      {body()}
      {list && <Foot context={context} work={work} list={list} />}
    </section>
  );
}
