import type { ComponentChildren, JSX } from "preact";
import type { SceneFacts } from "../drafts/answers.ts";
import { scenesByStep, scenesNamedIn, stemOf, stepsOf } from "../drafts/files.ts";
import { freeName, isSameName } from "../drafts/names.ts";
import { setupsOf } from "../drafts/setups.ts";
import type { Editor } from "../editor/editor.ts";
import { Entry } from "../fields/entry.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { Fields } from "../fields/key_field.tsx";
import { Row } from "../fields/row.tsx";
import { t } from "../language/catalogue.ts";
import { listAt, put, type Table, tableAt, textAt } from "../toml/data.ts";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { keysOfNew, kindOf, QuestionEditor, type QuestionKind, questionKinds } from "./question_editor.tsx";
import { SampleRooms } from "./sample_rooms.tsx";
import { SetupEditor, type SetupProps } from "./setup_editor.tsx";

type OnPlay = Pick<SetupProps, "onPlay">;

const factsOf = (editor: Editor, scene = ""): SceneFacts | undefined =>
  editor.report.result.value?.scenes.find(({ name }) => isSameName(name, scene));

/** `entry` is the lesson's `scene`, or a step's. What was set up for a scene goes when nothing starts in it any more. */
function SceneMenu({ entry }: { entry: Entry }): JSX.Element {
  const { editor, path } = entry;
  const shelf = editor.workshop.shelf.value.scenes.map(({ name, title }): Option => [name, title]);
  const own = editor.files.value.scenes
    .filter(([name]) => !shelf.some(([each]) => each === name))
    .map(([name]): Option => [name, t("own-experiment")]);
  const options: Option[] = [...(path.length > 1 ? [["", t("as-before")] as const] : []), ...own, ...shelf];
  const named =
    path.length > 1 ? stemOf(textAt(entry.value)) : (scenesByStep(editor.dataOf("lesson"))[0] ?? "");
  const choose = (scene: string): void => {
    editor.edit(({ lesson }) => {
      put(lesson, path, scene || undefined);
      const left = Object.keys(tableAt(lesson, ["scenes"])).find((name) => isSameName(stemOf(name), named));
      if (left && !scenesByStep(lesson).some((name) => isSameName(name, named)))
        put(lesson, ["scenes", left], undefined);
    });
    editor.workshop.attempt(() => editor.fetchScenes());
  };
  return (
    <Row label={t("key-scene")} entry={entry}>
      <Select
        label={t("key-scene")}
        value={options.find(([name]) => isSameName(name, named))?.[0] ?? ""}
        options={options}
        onChange={choose}
      />
    </Row>
  );
}

/** One of a list, with buttons to move it and to delete it. */
function Card({
  entry,
  title,
  children,
}: {
  entry: Entry;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const { editor, path } = entry;
  const [place, list] = [Number(path.at(-1)), path.slice(0, -1)];
  const move = (by: number): void =>
    editor.edit(({ lesson }) => {
      const items = listAt(lesson, list);
      items.splice(place + by, 0, ...items.splice(place, 1));
    });
  const Heading = list.length > 1 ? "h3" : "h2";
  return (
    <section class="editor-card" aria-label={title} data-entry={path.join(" ")}>
      <div class="inline">
        <Heading class="name">
          <Text>{title}</Text>
        </Heading>
        <IconButton icon="up" isDisabled={place === 0} onPress={() => move(-1)}>
          {t("move-up", { name: title })}
        </IconButton>
        <IconButton
          icon="down"
          isDisabled={place + 1 === listAt(editor.dataOf("lesson"), list).length}
          onPress={() => move(1)}
        >
          {t("move-down", { name: title })}
        </IconButton>
        <IconButton icon="delete" onPress={() => entry.set(undefined)}>
          {t("delete-this", { name: title })}
        </IconButton>
      </div>
      {children}
    </section>
  );
}

function showLastQuestion(step: number): void {
  const card = [...document.querySelectorAll(`[data-entry^="steps ${step} questions"]`)].at(-1);
  card?.querySelector("textarea")?.focus();
  card?.scrollIntoView({ block: "center" });
}

/** With no step of that number, it adds one. */
function AddQuestion({ editor, step }: { editor: Editor; step: number }): JSX.Element {
  const add = (lesson: Table, kind: QuestionKind): void => {
    const taken = stepsOf(lesson).flatMap((each) =>
      listAt(each, ["questions"]).map((question) => textAt(question, ["name"])),
    );
    const question = {
      name: freeName("q1", taken),
      ask: "",
      ...keysOfNew(
        kind,
        factsOf(editor, scenesByStep(lesson).at(Math.min(step + 1, stepsOf(lesson).length))),
      ),
    };
    if (step === stepsOf(lesson).length) put(lesson, ["steps"], [...stepsOf(lesson), {}]);
    put(lesson, ["steps", step, "questions"], [...listAt(lesson, ["steps", step, "questions"]), question]);
  };
  return (
    <fieldset class="chips" aria-label={t("add-question")}>
      <span class="muted">
        <Text>{t("add-question")}</Text>
      </span>
      {questionKinds.map((kind) => (
        <IconButton
          key={kind}
          icon="plus"
          showsWords
          onPress={() => {
            editor.edit(({ lesson }) => add(lesson, kind));
            setTimeout(() => showLastQuestion(step));
          }}
        >
          {t(`kind-${kind}`)}
        </IconButton>
      ))}
    </fieldset>
  );
}

function StepEditor({ editor, place, onPlay }: OnPlay & { editor: Editor; place: number }): JSX.Element {
  const [step, { formats }] = [new Entry(editor, "lesson", ["steps", place]), editor.workshop];
  const facts = factsOf(editor, scenesByStep(editor.dataOf("lesson"))[place + 1]);
  const own = [...formats.setup.keys.map(({ name }) => name), "scene"].map((key) => step.at(key));
  return (
    <Card entry={step} title={t("step-number", { number: place + 1 })}>
      <Fields table={step} keys={formats.step.keys} more={t("key-tools")}>
        <details
          ref={(fold) => {
            if (fold && own.some(({ mistake }) => mistake)) fold.open = true;
          }}
        >
          <summary>
            <Text>
              {t(own.some(({ value }) => value !== undefined) ? "step-changes" : "step-changes-none")}
            </Text>
          </summary>
          <div class="fields">
            <SceneMenu entry={step.at("scene")} />
            {facts && <SetupEditor setup={step} facts={facts} onPlay={onPlay} />}
          </div>
        </details>
      </Fields>
      {listAt(step.value, ["questions"]).map((question, number) => (
        <Card
          key={number}
          entry={step.at("questions", number)}
          title={`${textAt(question, ["name"])}: ${t(`kind-${kindOf(tableAt(question))}`)}`}
        >
          <QuestionEditor question={step.at("questions", number)} facts={facts} />
        </Card>
      ))}
      <AddQuestion editor={editor} step={place} />
    </Card>
  );
}

/** The lesson's scenes, steps and questions. `children` take the place of the sample rooms. */
export function LessonEditor({
  editor,
  onPlay,
  children,
}: OnPlay & { editor: Editor; children?: ComponentChildren }): JSX.Element {
  const [root, lesson] = [new Entry(editor, "lesson"), editor.dataOf("lesson")];
  const steps = stepsOf(lesson);
  const { keys } = editor.workshop.formats.lesson;
  return (
    <div class="lesson-editor">
      <div class="cards-column" aria-busy={!editor.report.isCurrent.value}>
        {scenesNamedIn(lesson).map((sceneName, place) => {
          const [facts, path] = [factsOf(editor, sceneName), setupsOf(lesson, sceneName)[0]];
          const title = place === 0 ? t("setup-title") : t("setup-of", { name: sceneName });
          return (
            <section key={place} class="editor-card" aria-label={title}>
              <h2>
                <Text>{title}</Text>
              </h2>
              {place === 0 && <SceneMenu entry={root.at("scene")} />}
              {facts && (
                <SetupEditor setup={new Entry(editor, "lesson", path)} facts={facts} onPlay={onPlay} />
              )}
            </section>
          );
        })}
        {scenesNamedIn(lesson).length === 0 && <SceneMenu entry={root.at("scene")} />}
        {steps.map((_, place) => (
          <StepEditor key={place} editor={editor} place={place} onPlay={onPlay} />
        ))}
        <div class="chips">
          <IconButton icon="plus" showsWords onPress={() => root.at("steps").set([...steps, { title: "" }])}>
            {t("add-step")}
          </IconButton>
          {steps.length === 0 && <AddQuestion editor={editor} step={0} />}
        </div>
        <section class="editor-card" aria-label={t("about-lesson")}>
          <h2>
            <Text>{t("about-lesson")}</Text>
          </h2>
          <Fields table={root} keys={keys.filter(({ name }) => name !== "title")} />
        </section>
      </div>
      {children || (
        <aside class="inspector" aria-label={t("sample-rooms")}>
          <h2>
            <Text>{t("sample-rooms")}</Text>
          </h2>
          <SampleRooms report={editor.report.result.value} />
        </aside>
      )}
    </div>
  );
}
