import * as wire from "#wire";
import { lessonFor, sceneText } from "../drafts/files.ts";
import type { TextFile } from "../drafts/server.ts";
import { setupsUpTo } from "../drafts/setups.ts";
import { tidy } from "../drafts/sliders.ts";
import type { Editor } from "../editor/editor.ts";
import type { Room } from "../session/room.ts";
import { newTable, type Path, put, tableAt, type Value } from "../toml/data.ts";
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
  for (const setup of trial.kind === "setup" ? setupsUpTo(lesson, name, trial.path) : []) {
    for (const [setting, value] of Object.entries(tableAt(lesson, [...setup, "set"])))
      put(bare, ["scenes", name, "set", setting], value);
  }
  return [...(scene === undefined ? [] : [[name, scene] as TextFile]), ["(lesson)", rewrite(text, bare)]];
}

/** Gives that class's join code. */
export async function startTrial(editor: Editor, trial: Trial): Promise<string | undefined> {
  const { page } = await editor.workshop.server.order("preview", {}, filesFor(editor, trial));
  return page instanceof wire.Issued ? page.secret : undefined;
}

/** The settings that have been changed since `first`, as a lesson would give them. */
export function changedValues({ description, values }: Room, first: wire.Values): [string, Value][] {
  return (description?.settings ?? []).flatMap(({ name, kind, marks }): [string, Value][] => {
    const [now, before] = [values, first].map(
      (each) => each.values.find((value) => value.name === name)?.value,
    );
    if (now === undefined || now === before) return [];
    const mark =
      kind === wire.SettingKind.choice ? marks.find(({ value }) => value === now)?.name : undefined;
    return [[name, kind === wire.SettingKind.toggle ? now !== 0 : (mark ?? tidy(now))]];
  });
}
