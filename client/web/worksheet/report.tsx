import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as wire from "#wire";
import { locale, t } from "../language/catalogue.ts";
import { Markdown, WithMaths } from "../markdown/markdown.tsx";
import { distinct } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { Button } from "../widgets/button.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { useFrames } from "../widgets/live.tsx";
import { Name, Text } from "../widgets/text.tsx";
import { DataSheet } from "../workbench/data_sheet.tsx";
import { GraphFigure } from "../workbench/graph_figure.tsx";
import { ownAnalysis } from "../workbench/student_analysis.ts";
import { namesUnit, SketchAndOutcome } from "./question.tsx";
import { Verdict } from "./verdict.tsx";

function Answer({ context, question }: { context: Context; question: wire.Question }): JSX.Element {
  const handedIn = context.work.responses.value.get(question.name)?.answer ?? "";
  const text = handedIn || context.work.textOf(question.name).trim();
  if (question.kind === wire.QuestionKind.sketch && text)
    return <SketchAndOutcome context={context} question={question} />;
  const lacksUnit = question.unit && text && !namesUnit(text);
  return (
    <p class="answer">
      {question.kind === wire.QuestionKind.choice ? (
        <WithMaths>{text}</WithMaths>
      ) : (
        <Name>{lacksUnit ? `${text} ${question.unit}` : text}</Name>
      )}{" "}
      {!handedIn && (
        <i class="muted">
          <Text>{t(text ? "not-handed-in" : "no-answer")}</Text>
        </i>
      )}
    </p>
  );
}

/** A page of its own, in the flow of the document, so that it prints on as many sheets as it needs. */
export function Report({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const [{ work, room }, title] = [context, useRef<HTMLHeadingElement>(null)];
  const { lesson, steps } = work.sheet.value;
  const close = (): unknown => (toolbox.view.value = "scene");
  useDismissal(close);
  useFrames(() => toolbox.rows.refresh());
  useEffect(() => title.current?.focus(), []);
  const scenes = distinct(
    toolbox.rows.ofRoom.filter((row) => row.lesson === lesson).map(({ scene }) => scene),
  );
  const analyses = scenes.map((scene) => ownAnalysis(context, toolbox.rows, scene));
  const today = new Date().toLocaleDateString(locale.value.tag, { dateStyle: "long" });
  return (
    <main class="report">
      <div class="chips not-printed">
        <Button onPress={close}>{t("back-to-lab")}</Button>
        <Button class="primary" onPress={() => print()}>
          {t("print")}
        </Button>
      </div>
      <h1 ref={title} tabIndex={-1} dir="auto">
        {context.lessonWord(lesson, "title")}
      </h1>
      <p class="muted">
        {!context.isAlone && (
          <Name>{`${room.me?.name ?? ""} · ${room.briefing.className} · ${t("room-named", { room: room.roster.room })} · `}</Name>
        )}
        <time translate={false}>{today}</time>
      </p>
      {analyses.map((analysis) => (
        <section key={analysis.page.scene}>
          <h2>{t("measurements-of", { scene: context.titleOf(analysis.page.scene) })}</h2>
          <DataSheet context={context} analysis={analysis} />
          <GraphFigure analysis={analysis} />
        </section>
      ))}
      {steps.map(
        ({ title: heading, questions }, index) =>
          questions.length > 0 && (
            <section key={index} class="answered">
              <h2 dir="auto">{`${index + 1}. ${context.word(heading)}`}</h2>
              {questions.map((question) => (
                <div key={question.name} class="question">
                  <Markdown>{context.lessonText(question.ask)}</Markdown>
                  <Answer context={context} question={question} />
                  <Verdict work={work} question={question} step={index + 1} />
                </div>
              ))}
            </section>
          ),
      )}
    </main>
  );
}
