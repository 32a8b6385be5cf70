// A draft's documents: a lesson, and the scene files that go with it.

import { get, isTable, listAt, newTable, put, renameKey, type Table, tableAt, textAt } from "../toml/data.ts";
import { rewrite } from "../toml/rewrite.ts";
import { parse } from "../toml/syntax.ts";
import type { Formats, KeyFormat, PartFormat } from "./answers.ts";
import { isSameName } from "./names.ts";
import type { TextFile } from "./server.ts";

export interface Files {
  lesson: string;
  scenes: TextFile[];
}

export const sceneText = ({ scenes }: Files, name: string): string | undefined =>
  scenes.find(([own]) => isSameName(own, name))?.[1];

export const withScene = (files: Files, name: string, text: string): Files => ({
  ...files,
  scenes: [...files.scenes.filter(([own]) => !isSameName(own, name)), [name, text]],
});

export const partFormat = (formats: Formats, part: Table): PartFormat | undefined =>
  formats.parts.find(({ name }) => isSameName(name, textAt(part, ["is"])));

/** A scene's tables, each with the keys that it may have. */
export function tablesOfScene(formats: Formats, scene: Table): [Table, KeyFormat[]][] {
  const entries = (key: string): Table[] => Object.values(tableAt(scene, [key])).filter(isTable);
  return [
    [scene, formats.scene.keys],
    ...entries("parts").map((part): [Table, KeyFormat[]] => [part, partFormat(formats, part)?.keys ?? []]),
    ...(["setting", "readout", "preset"] as const).flatMap((kind) =>
      entries(`${kind}s`).map((table): [Table, KeyFormat[]] => [table, formats[kind].keys]),
    ),
  ];
}

export const stepsOf = (lesson: Table): Table[] => listAt(lesson, ["steps"]).filter(isTable);

export function tablesOfLesson(formats: Formats, lesson: Table): [Table, KeyFormat[]][] {
  const setups = Object.values(tableAt(lesson, ["scenes"])).filter(isTable);
  const questions = stepsOf(lesson).flatMap((step) => listAt(step, ["questions"]).filter(isTable));
  return [
    [lesson, formats.lesson.keys],
    ...setups.map((setup): [Table, KeyFormat[]] => [setup, formats.setup.keys]),
    ...stepsOf(lesson).map((step): [Table, KeyFormat[]] => [
      step,
      [...formats.step.keys, ...formats.setup.keys],
    ]),
    ...questions.map((question): [Table, KeyFormat[]] => [question, formats.question.keys]),
  ];
}

/** What a file says, with each key spelt as the format has it. Nothing if it is not TOML. */
export function dataOf(formats: Formats, kind: "scene" | "lesson", text: string): Table | undefined {
  const data = parse(text)?.data;
  // Each round finds the tables within those that the last one has mended.
  for (let round = 0; data && round < 3; ++round) {
    for (const [table, keys] of (kind === "scene" ? tablesOfScene : tablesOfLesson)(formats, data)) {
      for (const written of Object.keys(table)) {
        const name = keys.find((key) => isSameName(key.name, written))?.name ?? written;
        if (get(table, [name]) === undefined) renameKey(table, written, name);
      }
    }
  }
  return data;
}

/** A lesson may name a scene by its file. */
export const stemOf = (name: string): string => name.trim().replace(/^.*[/\\]|\.toml(\.txt)?$/gi, "");

/** The scene of each step, after that of the start. */
export function scenesByStep(lesson: Table): string[] {
  const first =
    textAt(lesson, ["scene"]) ||
    textAt(lesson, ["steps", 0, "scene"]) ||
    Object.keys(tableAt(lesson, ["scenes"]))[0];
  const scenes = [stemOf(first ?? "")];
  for (const step of stepsOf(lesson)) scenes.push(stemOf(textAt(step, ["scene"])) || (scenes.at(-1) ?? ""));
  return scenes;
}

export function scenesNamedIn(lesson: Table): string[] {
  const all = [...scenesByStep(lesson), ...Object.keys(tableAt(lesson, ["scenes"])).map(stemOf)];
  return all.filter((name, place) => name && all.findIndex((each) => isSameName(each, name)) === place);
}

/** Those that its lesson names. The draft keeps the others, in case they are named again. */
export function namedScenes(formats: Formats, files: Files): TextFile[] {
  const lesson = dataOf(formats, "lesson", files.lesson);
  return files.scenes.filter(
    ([name]) => !lesson || scenesNamedIn(lesson).some((each) => isSameName(each, name)),
  );
}

/** Gives the text after `edit` has changed what it says. A text that is not TOML stays as it is. */
export function edited(
  formats: Formats,
  kind: "scene" | "lesson",
  text: string,
  edit: (data: Table) => void,
): string {
  const data = dataOf(formats, kind, text);
  if (data) edit(data);
  return data ? rewrite(text, data) : text;
}

export function renameScene(formats: Formats, files: Files, from: string, to: string): Files {
  const isIt = (name: string): boolean => isSameName(stemOf(name), from);
  const lesson = edited(formats, "lesson", files.lesson, (data) => {
    for (const table of [data, ...stepsOf(data)]) if (isIt(textAt(table, ["scene"]))) table.scene = to;
    const setups = tableAt(data, ["scenes"]);
    for (const name of Object.keys(setups).filter(isIt)) renameKey(setups, name, to);
  });
  return { lesson, scenes: files.scenes.map(([name, text]) => [isIt(name) ? to : name, text]) };
}

export const retitled = (formats: Formats, kind: "scene" | "lesson", text: string, title: string): string =>
  edited(formats, kind, text, (data) => put(data, ["title"], title || undefined));

export const lessonFor = (scene: string, title: string): string =>
  rewrite(
    "",
    newTable([
      ["title", title],
      ["scene", scene],
    ]),
  );
