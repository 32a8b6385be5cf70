import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { Markdown } from "../markdown/markdown.tsx";
import type { Context } from "../state/context.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { Button } from "../widgets/button.tsx";
import { useFrames } from "../widgets/live.tsx";
import { Text } from "../widgets/text.tsx";
import { noteOutcomes } from "./outcome.ts";
import { Question } from "./question.tsx";

interface StepProps {
  context: Context;
  progress: wire.Progress;
}

function whyNotOpen({ work }: Context, step: number): string | undefined {
  const { heldAt } = work.sheet.value;
  return heldAt > 0 && step > heldAt ? t("held-at-step", { step: heldAt }) : undefined;
}

function StepList({ context, progress }: StepProps): JSX.Element {
  const { sheet, responses } = context.work;
  const isAnswered = ({ name }: wire.Question): boolean => {
    const { tries = 0, state = wire.AnswerState.none } = responses.value.get(name) ?? {};
    return tries > 0 && state !== wire.AnswerState.wrong;
  };
  return (
    <nav class="chips steps" aria-label={t("the-steps")}>
      {sheet.value.steps.map(({ title, questions }, index) => {
        const step = index + 1;
        const isDone = questions.length > 0 && questions.every(isAnswered);
        return (
          <Button
            key={step}
            class={isDone ? "done" : ""}
            label={t(isDone ? "step-done" : "step-titled", { step, title: context.word(title) })}
            help={context.word(title)}
            isPressed={step === progress.step}
            whyNot={whyNotOpen(context, step)}
            onPress={() => context.ask("OpenStep", { step })}
          >
            {`${step}`}
          </Button>
        );
      })}
    </nav>
  );
}

/** Why the picture may not be what this step speaks of, or will not run. */
function ApparatusNote({ context, progress, step }: StepProps & { step: wire.Step }): JSX.Element | null {
  const note = (words: string, button?: JSX.Element): JSX.Element => (
    <div class="note">
      <Text>{words}</Text>
      {button}
    </div>
  );
  const open = (words: string, setsUp: boolean): JSX.Element => (
    <Button onPress={() => context.ask("OpenStep", { step: progress.step, setsUp })}>{words}</Button>
  );
  if (progress.mustPredict) return note(t("predict-to-run"));
  if (progress.awaited) return note(t("awaiting-prediction", { name: progress.awaited }));
  if (progress.roomSetup !== step.setup && progress.setupUser)
    return note(t("apparatus-in-use", { name: progress.setupUser }), open(t("set-up-for-me"), true));
  if (step.scene && context.room.values.scene !== step.scene && !context.room.briefing.leader)
    return note(
      t("step-is-elsewhere", { scene: context.titleOf(step.scene) }),
      open(t("go-to-scene"), false),
    );
  return null;
}

/** The step that the student is on. */
export function Worksheet({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element | null {
  const { work } = context;
  const [progress, step, { lesson, steps }] = [work.progress.value, work.step.value, work.sheet.value];
  const body = useRef<HTMLDivElement>(null);
  const due = useRef(0);
  useEffect(() => body.current?.scrollTo(0, 0), [progress?.step]);
  useFrames((now) => {
    if (now < due.current) return;
    due.current = now + 0.1;
    noteOutcomes(context, toolbox);
  });
  if (!progress || !step) return null;
  const [number, view] = [progress.step, toolbox.view];
  const isUnsaved = work.unsent.value.length > 0;
  return (
    <section class="worksheet" aria-label={t("worksheet")}>
      <div class="worksheet-body" ref={body}>
        <h2 class="muted" dir="auto">
          <Text>{context.lessonWord(lesson, "title")}</Text>
        </h2>
        <StepList context={context} progress={progress} />
        <h3 dir="auto" aria-live="polite">
          <Text>
            {step.title ? `${number}. ${context.word(step.title)}` : t("step-numbered", { step: number })}
          </Text>
        </h3>
        <ApparatusNote context={context} progress={progress} step={step} />
        <Markdown>{context.lessonText(step.text)}</Markdown>
        {step.questions.map((question) => (
          <Question key={`${lesson} ${question.name}`} context={context} question={question} step={number} />
        ))}
        {number < steps.length && whyNotOpen(context, number + 1) && (
          <p class="muted">
            <Text>{t("held-at-step", { step: number })}</Text>
          </p>
        )}
        <div class="chips turn">
          {number > 1 && (
            <Button onPress={() => context.ask("OpenStep", { step: number - 1 })}>
              {t("previous-step")}
            </Button>
          )}
          <span class="gap" />
          {number < steps.length ? (
            <Button
              key="next"
              class="primary"
              isOnce
              whyNot={whyNotOpen(context, number + 1)}
              onPress={() => context.ask("OpenStep", { step: number + 1 })}
            >
              {t("next-step")}
            </Button>
          ) : (
            <Button key="report" class="primary" onPress={() => (view.value = "report")}>
              {t("see-report")}
            </Button>
          )}
        </div>
        <div class="chips worksheet-foot">
          <Button
            icon="points"
            isPressed={view.value === "workbench"}
            onPress={() => (view.value = view.value === "workbench" ? "scene" : "workbench")}
          >
            {t("workbench")}
          </Button>
          {number < steps.length && <Button onPress={() => (view.value = "report")}>{t("report")}</Button>}
          {!context.isAlone && (
            <Button
              icon="hand"
              isPressed={progress.wantsHelp}
              onPress={() => context.ask("AskForHelp", { wanted: !progress.wantsHelp })}
            >
              {t(progress.wantsHelp ? "help-asked" : "ask-for-help")}
            </Button>
          )}
          <small class="muted saved">
            <Text>
              {t(!isUnsaved ? "work-saved" : context.linkProblem.value ? "work-kept-here" : "saving")}
            </Text>
          </small>
        </div>
      </div>
    </section>
  );
}
