import * as wire from "#wire";
import { lessonFor, sceneText } from "../drafts/files.ts";
import { setupsOf } from "../drafts/references.ts";
import type { TextFile } from "../drafts/server.ts";
import type { Editor } from "../editor/editor.ts";
import { newTable, type Path, put, startsWith, tableAt } from "../toml/data.ts";
import { rewrite } from "../toml/rewrite.ts";
import { parse } from "../toml/syntax.ts";

/** The draft in a class that is made for the purpose: just its scene, the whole lesson, or a scene to be set up. */
export type Trial = { kind: "scene" } | { kind: "lesson" } | { kind: "setup"; path: Path; scene: string };

/** A scene to be set up starts with the values that it has by then, and with nothing locked. */
function filesFor(editor: Editor, trial: Trial): TextFile[] {
  if (trial.kind === "lesson") return editor.uploads();
  const name = trial.kind === "setup" ? trial.scene : editor.sceneName.value;
  const text = lessonFor(name, editor.title || name);
  const [bare, lesson, scene] = [
    parse(text)?.data ?? newTable(),
    editor.dataOf("lesson"),
    sceneText(editor.files.value, name),
  ];
  for (const setup of trial.kind === "setup" ? setupsOf({ lesson, sceneName: name }) : []) {
    for (const [setting, value] of Object.entries(tableAt(lesson, [...setup, "set"])))
      put(bare, ["scenes", name, "set", setting], value);
    if (trial.kind === "setup" && startsWith(setup, trial.path)) break;
  }
  return [...(scene === undefined ? [] : [[name, scene] as TextFile]), ["(lesson)", rewrite(text, bare)]];
}

/** Gives that class's join code. */
export async function startTrial(editor: Editor, trial: Trial): Promise<string | undefined> {
  const { page } = await editor.workshop.server.order("preview", {}, filesFor(editor, trial));
  return page instanceof wire.Issued ? page.secret : undefined;
}
