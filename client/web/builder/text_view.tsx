import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { download } from "../browser/download.ts";
import type { Editor, FileKind } from "../editor/editor.ts";
import { t } from "../language/catalogue.ts";
import { Button } from "../widgets/button.tsx";

/** Puts the caret on a line of the file that is on show. */
export function showLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>(".file-text");
  const lines = box?.value.split("\n") ?? [];
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box?.focus();
  box?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box?.scrollTo(0, (box.scrollHeight * (line - 3)) / lines.length);
}

/** The file itself. What is typed here is in the drawing and the fields at once. */
export function TextView({ editor, kind }: { editor: Editor; kind: FileKind }): JSX.Element {
  const visit = useRef({});
  const text = (kind === "scene" ? editor.sceneText.value : editor.files.value.lesson) ?? "";
  const name = `${kind === "scene" ? editor.sceneName.value : (editor.shelved.value.lesson?.[0] ?? "lesson")}.toml`;
  return (
    <aside class="inspector text-view" aria-label={t("text-view")}>
      <textarea
        class="file-text"
        aria-label={t("text-of-file", { name })}
        value={text}
        dir="ltr"
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onFocus={() => (visit.current = {})}
        onInput={({ currentTarget }) => editor.setText(kind, currentTarget.value, visit.current)}
        onBlur={() => kind === "lesson" && editor.workshop.attempt(() => editor.fetchScenes())}
      />
      <Button onPress={() => download(name, [text], "application/toml")}>
        {t("download-file", { name })}
      </Button>
    </aside>
  );
}
