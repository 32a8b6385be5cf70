// Making a draft from the shelf or from files, and one file from a draft.

import { get, isTable, newTable, put, tableAt, textAt } from "../toml/data.ts";
import { parse } from "../toml/syntax.ts";
import type { Formats, Shelf } from "./answers.ts";
import {
  dataOf,
  edited,
  type Files,
  lessonFor,
  namedScenes,
  renameScene,
  retitled,
  scenesNamedIn,
  sceneText,
  stemOf,
  withScene,
} from "./files.ts";
import { freeName, freeTitle, isSameName, plainForm } from "./names.ts";
import type { Server, TextFile } from "./server.ts";

export interface Draft {
  files: Files;
  /** What the shelf had when the draft was last opened from it or saved to it. The lesson has a name there. */
  shelved: { lesson?: TextFile; scenes: TextFile[] };
}

/** Browsers' text boxes know only these line ends, and they mean the same. */
const withPlainLines = (text: string): string => text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");

export async function readShelf(server: Server, kind: "scene" | "lesson", name: string): Promise<string> {
  return withPlainLines(await server.read(kind, name));
}

export function emptyDraft(formats: Formats, shelf: Shelf, title: string): Draft {
  const name = freeName(
    "experiment",
    shelf.scenes.map((each) => each.name),
    "_",
  );
  return {
    files: { lesson: lessonFor(name, title), scenes: [[name, retitled(formats, "scene", "", title)]] },
    shelved: { scenes: [] },
  };
}

/** Adds those of the shelf's scene files that the lesson names, and the draft lacks. */
export async function withShelfScenes(
  formats: Formats,
  server: Server,
  shelf: Shelf,
  draft: Draft,
): Promise<Draft> {
  let { files, shelved } = draft;
  for (const named of scenesNamedIn(dataOf(formats, "lesson", files.lesson) ?? newTable())) {
    const entry = shelf.scenes.find(({ name }) => isSameName(name, named));
    if (!entry?.hasFile || sceneText(files, named) !== undefined) continue;
    const text = await readShelf(server, "scene", entry.name);
    files = withScene(files, entry.name, text);
    shelved = {
      ...shelved,
      scenes: [...shelved.scenes.filter(([name]) => name !== entry.name), [entry.name, text]],
    };
  }
  return { files, shelved };
}

function unpacked(formats: Formats, lesson: string): Files {
  const packed = Object.entries(tableAt(dataOf(formats, "lesson", lesson), ["scene_files"]));
  if (packed.length === 0 || packed.some(([, text]) => typeof text !== "string"))
    return { lesson, scenes: [] };
  return {
    lesson: edited(formats, "lesson", lesson, (data) => put(data, ["scene_files"], undefined)),
    scenes: packed.map(([name, text]) => [name, withPlainLines(textAt(text))]),
  };
}

export const sceneDraft = (name: string, title: string): Draft => ({
  files: { lesson: lessonFor(name, title), scenes: [] },
  shelved: { scenes: [] },
});

export async function lessonDraft(formats: Formats, server: Server, name: string): Promise<Draft> {
  const text = await readShelf(server, "lesson", name);
  return { files: unpacked(formats, text), shelved: { lesson: [name, text], scenes: [] } };
}

/** Nothing unless they are one lesson with its scenes, or one scene. */
export function fileDraft(formats: Formats, given: TextFile[]): Draft | undefined {
  const isScene = (text: string): boolean => {
    const keys = Object.keys(parse(text)?.data ?? {}).map(plainForm);
    const isOwn = (key: string): boolean =>
      formats.scene.keys.some(({ name }) => name === key) &&
      !formats.lesson.keys.some(({ name }) => name === key);
    return keys.length > 0 ? keys.some(isOwn) : text.includes("[parts");
  };
  const all = given.map(([name, text]): TextFile => [stemOf(name), withPlainLines(text)]);
  const [scenes, lessons] = [
    all.filter(([, text]) => isScene(text)),
    all.filter(([, text]) => !isScene(text)),
  ];
  const [name, text] = lessons[0] ?? scenes[0] ?? [];
  if (name === undefined || text === undefined || (lessons.length || scenes.length) > 1) return undefined;
  const title = textAt(dataOf(formats, lessons[0] ? "lesson" : "scene", text), ["title"]);
  const lesson = !lessons[0]
    ? lessonFor(name, title || name)
    : title
      ? text
      : retitled(formats, "lesson", text, name);
  const files = unpacked(formats, lesson);
  return { files: scenes.reduce((sum, scene) => withScene(sum, ...scene), files), shelved: { scenes: [] } };
}

/** FNV-1a. It only has to tell versions of one scene apart. */
function fingerprintOf(text: string): string {
  const hash = new TextEncoder()
    .encode(text)
    .reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
  return hash.toString(16).padStart(8, "0");
}

/**
 * The lesson, with its scenes under [scene_files]. Each one's name ends in a fingerprint of its text, so that it takes
 * the place of no other on a colleague's shelf. A scene that comes with physroom is left out. A changed activity
 * gets a title of its own, as the colleague's class may have answers under the activity's.
 */
export function pack(formats: Formats, shelf: Shelf, { files, shelved }: Draft): string {
  const isGiven = ([name, text]: TextFile): boolean =>
    shelf.scenes.some((each) => each.name === name && !each.isOwn) &&
    sceneText({ ...files, ...shelved, lesson: "" }, name) === text;
  const packed = newTable();
  let renamed = files;
  for (const [name, text] of namedScenes(formats, files).filter((scene) => !isGiven(scene))) {
    const own = `${name.replace(/_[0-9a-f]{8}$/, "").slice(0, 48)}_${fingerprintOf(text)}`;
    renamed = renameScene(formats, renamed, name, own);
    packed[own] = get(dataOf(formats, "scene", text), ["title"])
      ? text
      : retitled(formats, "scene", text, name);
  }
  const isChanged = renamed.lesson !== shelved.lesson?.[1];
  const givenTitles = shelf.lessons.flatMap(({ isOwn, title }) => (isOwn ? [] : title));
  return edited(formats, "lesson", renamed.lesson, (data) => {
    if (isChanged && data.title) data.title = freeTitle(textAt(data.title), givenTitles);
    if (Object.keys(packed).length > 0 && !isTable(data.scene_files)) data.scene_files = packed;
  });
}
