import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { maxLessonBytes } from "#constants";
import { download } from "../browser/download.ts";
import { nameFrom } from "../drafts/names.ts";
import { pack } from "../drafts/opening.ts";
import type { Saved } from "../drafts/saving.ts";
import type { Editor } from "../editor/editor.ts";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** It needs no server, so work can be taken away in an outage. */
export function exportFile(editor: Editor): void {
  const { formats, shelf } = editor.workshop;
  if (!editor.lesson.value) {
    notices.show(t("mend-text-first"), "error");
    return;
  }
  const text = pack(formats, shelf.value, editor.draft);
  if (new Blob([text]).size > maxLessonBytes)
    notices.show(t("too-large-to-pack", { most: maxLessonBytes }), "error");
  else download(`${nameFrom(editor.title, 48) || "lesson"}.toml`, [text], "application/toml");
}

function SavedDialog({
  editor,
  saved,
  onClose,
}: {
  editor: Editor;
  saved: Saved;
  onClose(): void;
}): JSX.Element {
  const { workshop } = editor;
  const { className, classId } = workshop.context.room.briefing;
  const start = async (): Promise<void> => {
    if (await workshop.attempt(() => workshop.server.order("shelf_lesson", { name: saved.name })))
      location.assign("desk");
  };
  return (
    <Dialog title={t("saved-title")} onClose={onClose}>
      <p>
        <Text>{t("saved-as", { title: saved.title })}</Text>
      </p>
      {saved.kept && (
        <p class="secret">
          <Text>{t(saved.kept === "used" ? "kept-used" : "kept-changed")}</Text>
        </p>
      )}
      {classId !== 0 && (
        <>
          <Button class="primary" isOnce onPress={start}>
            {t("give-to-class", { name: className })}
          </Button>
          <small class="muted">
            <Text>{t("lesson-starts-at-once")}</Text>
          </small>
        </>
      )}
      <Button onPress={onClose}>{t("go-on-building")}</Button>
    </Dialog>
  );
}

/** `isSound` looks for a mistake first, and shows it. */
export function SaveButton({
  editor,
  isSound,
}: {
  editor: Editor;
  isSound(): Promise<boolean>;
}): JSX.Element {
  const [saved, setSaved] = useState<Saved>();
  const [isSaving, setSaving] = useState(false);
  const save = async (): Promise<void> => {
    if (isSaving) return;
    setSaving(true);
    setSaved(await editor.workshop.attempt(async () => ((await isSound()) ? editor.save() : undefined)));
    setSaving(false);
  };
  return (
    <>
      <Button class="primary" help={t("save-help")} onPress={save}>
        {t("save-to-shelf")}
      </Button>
      {saved && <SavedDialog editor={editor} saved={saved} onClose={() => setSaved(undefined)} />}
    </>
  );
}
