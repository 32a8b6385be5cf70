import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Preview } from "../desk/preview.tsx";
import { setupsUpTo, takeValues } from "../drafts/setups.ts";
import type { Editor, FileKind } from "../editor/editor.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { TextBox } from "../fields/text_box.tsx";
import { t } from "../language/catalogue.ts";
import { LessonEditor } from "../lesson_editor/lesson_editor.tsx";
import { Gestures } from "../scene_editor/gestures.ts";
import { SceneEditor } from "../scene_editor/scene_editor.tsx";
import { Viewport } from "../scene_editor/viewport.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { type Path, put, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { Text } from "../widgets/text.tsx";
import { isSound, StatusLine } from "./mistakes.tsx";
import { exportFile, SaveButton } from "./save_button.tsx";
import { TextView } from "./text_view.tsx";
import { changedValues, startTrial, type Trial } from "./trial.ts";

/** The scene's title follows the lesson's for as long as they are the same. */
function retitle(editor: Editor, typed: string, gesture: unknown): void {
  editor.edit(({ scene, lesson }) => {
    const isSame = textAt(scene, ["title"]) === textAt(lesson, ["title"]);
    for (const file of isSame ? [scene, lesson] : [lesson]) put(file, ["title"], typed.trim());
  }, gesture);
}

function useUndoKeys(editor: Editor, isOn: boolean): void {
  useEffect(() => {
    const act = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isInBox =
        event.target instanceof Element && event.target.closest("input[type=text], textarea, dialog");
      if (!isOn || isInBox || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    };
    const warn = (event: Event): unknown =>
      editor.isKept.value || editor.isSaved.value || event.preventDefault();
    addEventListener("keydown", act);
    addEventListener("beforeunload", warn);
    return () => {
      removeEventListener("keydown", act);
      removeEventListener("beforeunload", warn);
    };
  }, [editor, isOn]);
}

function TakeSettings({
  editor,
  context,
  path,
  scene,
  onClose,
}: {
  editor: Editor;
  context: Context;
  path: Path;
  scene: string;
  onClose(): void;
}): JSX.Element {
  const { values } = context.room;
  const first = useRef(values);
  if (first.current.scene !== scene) first.current = values;
  const take = (): void => {
    if (values.scene === scene)
      editor.edit(({ lesson }) =>
        takeValues(
          lesson,
          setupsUpTo(lesson, scene, path),
          changedValues(context.room, first.current),
          values.values,
        ),
      );
    onClose();
  };
  return (
    <>
      <Text>{t("play-to-set-up")}</Text>
      <Button class="primary" onPress={take}>
        {t("use-these-settings")}
      </Button>
    </>
  );
}

function TrialScreen({
  editor,
  trial,
  code,
  onClose,
}: {
  editor: Editor;
  trial: Trial;
  code: string;
  onClose(): void;
}): JSX.Element {
  return (
    <Preview code={code} back={t("back-to-builder")} startsAtOnce={trial.kind === "scene"} onClose={onClose}>
      {trial.kind === "setup"
        ? (context) => (
            <TakeSettings
              editor={editor}
              context={context}
              path={trial.path}
              scene={trial.scene}
              onClose={onClose}
            />
          )
        : undefined}
    </Preview>
  );
}

export function EditorScreen({ editor, onLeave }: { editor: Editor; onLeave(): void }): JSX.Element {
  const [gestures] = useState(() => new Gestures(editor, new Viewport()));
  const [wantsText, wantText] = useState(false);
  const [running, setRunning] = useState<{ trial: Trial; code: string }>();
  useUndoKeys(editor, !running);
  const [tab, hasFile] = [editor.tab.value, editor.sceneText.value !== undefined];
  const run = async (trial: Trial): Promise<void> => {
    const code = await editor.workshop.attempt(async () =>
      (await isSound(editor, trial.kind === "lesson")) ? startTrial(editor, trial) : undefined,
    );
    if (code) setRunning({ trial, code });
  };
  if (running) return <TrialScreen editor={editor} {...running} onClose={() => setRunning(undefined)} />;

  // A text that is not TOML can be mended only as text.
  const showsText = wantsText || (!editor[tab].value && (tab === "lesson" || hasFile));
  const text = showsText && <TextView editor={editor} kind={tab} />;
  const tabButton = (kind: FileKind, words: string): JSX.Element => (
    <Button
      isPressed={tab === kind}
      whyNot={kind === "scene" && !hasFile ? t("scene-is-built-in") : undefined}
      onPress={() => (editor.tab.value = kind)}
    >
      {words}
    </Button>
  );
  const hasRoom = !isSmallScreen.value;
  void editor.files.value; // which the history follows
  return (
    <main class="builder" data-text={showsText}>
      <div class="top-bar">
        <h1 class="unseen">{t("builder")}</h1>
        <IconButton icon="back" onPress={onLeave}>
          {t("all-drafts")}
        </IconButton>
        <TextBox
          label={t("title-of-lesson")}
          value={editor.title}
          onCommit={(typed, gesture) => retitle(editor, typed, gesture)}
        />
        <div class="chips modes">
          {tabButton("scene", t("experiment-tab"))}
          {tabButton("lesson", t("worksheet-tab"))}
          <IconButton icon="undo" isDisabled={!editor.history.canUndo} onPress={() => editor.undo()}>
            {t("undo-edit")}
          </IconButton>
          <IconButton icon="redo" isDisabled={!editor.history.canRedo} onPress={() => editor.redo()}>
            {t("redo-edit")}
          </IconButton>
          <span class="gap" />
          <Button class="go" icon="play" isIconOnly={!hasRoom} isOnce onPress={() => run({ kind: tab })}>
            {t(tab === "scene" ? "run-scene" : "try-as-student")}
          </Button>
        </div>
        <SaveButton editor={editor} isSound={() => isSound(editor, true)} />
        <IconButton
          icon="text"
          showsWords={hasRoom}
          isPressed={showsText}
          onPress={() => wantText(!showsText)}
        >
          {t("text-view")}
        </IconButton>
        <IconButton icon="share" showsWords={hasRoom} onPress={() => exportFile(editor)}>
          {t("share-file")}
        </IconButton>
        <OptionsButton />
      </div>
      {tab === "scene" ? (
        <SceneEditor gestures={gestures}>{text}</SceneEditor>
      ) : (
        <LessonEditor editor={editor} onPlay={(path, scene) => run({ kind: "setup", path, scene })}>
          {text}
        </LessonEditor>
      )}
      <StatusLine editor={editor} showsText={showsText} />
    </main>
  );
}
