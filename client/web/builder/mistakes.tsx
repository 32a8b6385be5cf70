import type { JSX } from "preact";
import type { Mistake, Plan } from "../drafts/answers.ts";
import type { Editor, Selection } from "../editor/editor.ts";
import { asSentence } from "../fields/row.tsx";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { Button } from "../widgets/button.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { Text } from "../widgets/text.tsx";
import { showLine } from "./text_view.tsx";

/** The server's words for this are about the text, which a teacher who draws has not seen. */
const lacksBody = ({ file, path }: Mistake, plan: Plan | undefined): boolean =>
  !!file && path.length === 0 && !!plan?.parts;

function show(editor: Editor, { file, path, line }: Mistake): void {
  const [kind, name] = path;
  editor.tab.value = file ? "scene" : "lesson";
  if (file) editor.wantedScene.value = file;
  if (file) editor.wantedSelection.value = name && kind !== "view" ? [kind as Selection[0], name] : undefined;
  setTimeout(() => {
    showLine(line);
    document.querySelector(".mistake")?.scrollIntoView({ block: "center" });
  }, 100);
}

/** Asks the server about each scene, and perhaps the lesson. It shows the first mistake, and says whether there was none. */
export async function isSound(editor: Editor, withLesson: boolean): Promise<boolean> {
  const [{ server }, files] = [editor.workshop, editor.uploads()];
  let mistake: Mistake | undefined;
  for (const scene of files.slice(0, -1).filter(([name]) => withLesson || name === editor.sceneName.value))
    mistake ??= (await server.inspect("plan", [scene])).mistake;
  if (withLesson) mistake ??= (await server.inspect("lesson", files)).mistake;
  if (!mistake) return true;
  show(editor, mistake);
  notices.show(t(lacksBody(mistake, editor.plan.result.value) ? "needs-body" : "mend-first"), "error");
  return false;
}

/** The notices, and what is wrong with the file that is on show. */
export function StatusLine({ editor, showsText }: { editor: Editor; showsText: boolean }): JSX.Element {
  const { context } = editor.workshop;
  const tab = editor.tab.value;
  const ofScene = editor.sceneText.value === undefined ? undefined : editor.mistakeIn("scene");
  const refusal = (tab === "scene" ? editor.plan : editor.report).refusal.value?.answer.message;
  const mistake = ofScene ?? (tab === "lesson" && !refusal ? editor.mistakeIn("lesson") : undefined);
  const isAwaited = mistake && lacksBody(mistake, editor.plan.result.value);
  const words = isAwaited
    ? tab === "lesson" && t("needs-body")
    : mistake
      ? asSentence(mistake.cause)
      : refusal && context.say(refusal);
  return (
    <div class="status">
      {words && (
        <p class="problem file-problem" role="alert">
          <Text>
            {showsText && mistake && !isAwaited ? t("in-line", { line: mistake.line, cause: words }) : words}
          </Text>
        </p>
      )}
      {words && mistake && <Button onPress={() => show(editor, mistake)}>{t("show-mistake")}</Button>}
      <NoticeLine notice={currentNotice(context)} />
      <small class={editor.isKept.value ? "muted draft-state" : "problem"}>
        <Text>
          {t(
            !editor.isKept.value ? "draft-not-kept" : editor.isSaved.value ? "draft-on-shelf" : "draft-kept",
          )}
        </Text>
      </small>
    </div>
  );
}
