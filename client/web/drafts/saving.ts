// Puts a draft on the shelf. A file is replaced only if it is the very one that the draft began with, and no class's
// work would change its meaning. Otherwise both are kept.

import { isSame, newTable, type Table, textAt } from "../toml/data.ts";
import type { Formats, Shelf, ShelfEntry, Usage } from "./answers.ts";
import {
  dataOf,
  type Files,
  namedScenes,
  renameScene,
  retitled,
  sceneText,
  tablesOfLesson,
  tablesOfScene,
  withScene,
} from "./files.ts";
import { freeName, freeTitle, isSameName, nameFrom } from "./names.ts";
import { type Draft, readShelf } from "./opening.ts";
import type { Server, TextFile } from "./server.ts";

export interface Saved {
  /** The lesson's, on the shelf. */
  name: string;
  title: string;
  /** Why an earlier version is still there: a class has used it, or it was changed elsewhere. */
  kept?: "used" | "changed" | undefined;
  shelved: Draft["shelved"];
  /** Gives a state of the draft the names that it now has on the shelf. */
  amend(files: Files): Files;
}

/** What a file says, but for its wording and its looks. */
function substanceOf(formats: Formats, kind: "scene" | "lesson", text: string): Table {
  const data = dataOf(formats, kind, text) ?? newTable();
  for (const [table, keys] of (kind === "scene" ? tablesOfScene : tablesOfLesson)(formats, data))
    for (const { name } of keys.filter(({ isCosmetic }) => isCosmetic)) delete table[name];
  return data;
}

class Saver {
  files: Files;
  kept: Saved["kept"];
  uploads: TextFile[] = [];
  amendments: ((files: Files) => Files)[] = [];
  readonly #fetched = new Map<string, string>();

  constructor(
    readonly formats: Formats,
    readonly server: Server,
    readonly shelf: Shelf,
    readonly usage: Usage,
    readonly draft: Draft,
  ) {
    this.files = draft.files;
  }

  /** Each file is fetched once. The shelf's edition guards against a change meanwhile. */
  async onShelf(kind: "scene" | "lesson", name: string): Promise<string> {
    const key = `${kind} ${name}`;
    const text = this.#fetched.get(key) ?? (await readShelf(this.server, kind, name));
    this.#fetched.set(key, text);
    return text;
  }

  titleOf(kind: "scene" | "lesson", text: string): string {
    return textAt(dataOf(this.formats, kind, text), ["title"])
      .trim()
      .replace(/\s+/g, " ");
  }

  /** `own` is the name that the file has in the draft. */
  newName(wanted: string, own?: string): string {
    const { scenes, lessons, ownNames } = this.shelf;
    const taken = [...scenes, ...lessons].map(({ name }) => name);
    const inDraft = [...this.uploads, ...this.files.scenes].flatMap(([name]) => (name === own ? [] : name));
    return freeName(wanted, [...taken, ...ownNames, ...this.usage.scenes, ...inDraft], "_");
  }

  amend(change: (files: Files) => Files): void {
    this.amendments.push(change);
    this.files = change(this.files);
  }

  /** If any of the draft's files has been saved from elsewhere since it was opened, none is replaced. */
  async lookForChanges(): Promise<void> {
    const { formats, shelf, files, draft } = this;
    const isChanged = async (
      kind: "scene" | "lesson",
      [name, base]: TextFile,
      text?: string,
    ): Promise<boolean> =>
      shelf[`${kind}s`].some((each) => each.isOwn && isSameName(each.name, name)) &&
      ![base, text].includes(await this.onShelf(kind, name));
    const { lesson, scenes } = draft.shelved;
    if (lesson && (await isChanged("lesson", lesson, files.lesson))) this.kept = "changed";
    for (const [name, text] of namedScenes(formats, files)) {
      const base = scenes.find(([own]) => own === name);
      if (base && (await isChanged("scene", base, text))) this.kept = "changed";
    }
  }

  /** Says whether the shelf's file, which the draft began with as `base`, may give way to this text. */
  mayReplace(kind: "scene" | "lesson", base: string | undefined, text: string, isUsed: boolean): boolean {
    if (base === undefined || this.kept === "changed") return false;
    if (!isUsed || isSame(substanceOf(this.formats, kind, base), substanceOf(this.formats, kind, text)))
      return true;
    this.kept = "used";
    return false;
  }

  async addScene([name, text]: TextFile): Promise<void> {
    const { formats, shelf, usage, draft } = this;
    const entry = shelf.scenes.find((each) => each.hasFile && isSameName(each.name, name));
    const onShelf = entry && (await this.onShelf("scene", entry.name));
    if (onShelf === text) return;
    const base = draft.shelved.scenes.find(([own]) => own === name)?.[1];
    // An answer is kept under its lesson's title, and depends on that lesson's scenes.
    const isNeeded = shelf.lessons.some(
      (each) =>
        each.scenes?.some((scene) => isSameName(scene, name)) &&
        (each.name !== draft.shelved.lesson?.[0] || usage.titles.includes(each.title)),
    );
    if (entry?.isOwn && this.mayReplace("scene", base, text, isNeeded || usage.scenes.includes(name))) {
      this.uploads.push([entry.name, text]);
      return;
    }
    const title = this.titleOf("scene", text) || name;
    const keepsName = !entry && !/^experiment(_\d+)?$/.test(name);
    const [free, own] = [
      freeTitle(
        title,
        shelf.scenes.map((each) => each.title),
      ),
      this.newName(keepsName ? name : nameFrom(title, 48) || "experiment", name),
    ];
    this.amend((files) => {
      const old = sceneText(files, name);
      const isTitled = old !== undefined && free !== title && this.titleOf("scene", old) === title;
      return renameScene(
        formats,
        isTitled ? withScene(files, name, retitled(formats, "scene", old, free)) : files,
        name,
        own,
      );
    });
    this.uploads.push([own, sceneText(this.files, own) ?? text]);
  }

  /** Gives its name on the shelf. */
  async addLesson(): Promise<string> {
    const { formats, shelf, usage } = this;
    const [name, base] = this.draft.shelved.lesson ?? [];
    const entry: ShelfEntry | undefined = shelf.lessons.find((each) => each.name === name);
    const onShelf = entry && (await this.onShelf("lesson", entry.name));
    if (entry && onShelf === this.files.lesson) return entry.name;
    const title = this.titleOf("lesson", this.files.lesson) || (entry?.title ?? "Lesson");
    const isUsed = !!entry && usage.titles.includes(entry.title);
    const replaces = !!entry?.isOwn && this.mayReplace("lesson", base, this.files.lesson, isUsed);
    const taken = [...usage.titles, ...shelf.lessons.map((each) => each.title)];
    const free = replaces && title === entry?.title ? title : freeTitle(title, taken);
    if (free !== this.titleOf("lesson", this.files.lesson))
      this.amend((files) => ({ ...files, lesson: retitled(formats, "lesson", files.lesson, free) }));
    const own = replaces && entry ? entry.name : this.newName(`${nameFrom(free, 48) || "my"}_lesson`);
    this.uploads.push([own, this.files.lesson]);
    return own;
  }
}

/** Throws Refused, and then nothing is saved. */
export async function save(formats: Formats, server: Server, draft: Draft): Promise<Saved> {
  const saver = new Saver(
    formats,
    server,
    await server.inspect("shelf_list"),
    await server.inspect("usage"),
    draft,
  );
  await saver.lookForChanges();
  for (const scene of namedScenes(formats, draft.files)) await saver.addScene(scene);
  const name = await saver.addLesson();
  if (saver.uploads.length > 0) await server.order("shelve", { number: saver.shelf.edition }, saver.uploads);
  const { files, kept, amendments } = saver;
  return {
    name,
    title: saver.titleOf("lesson", files.lesson),
    kept,
    shelved: {
      lesson: [name, files.lesson],
      scenes: namedScenes(formats, files).reduce((all, scene) => withScene(all, ...scene), {
        lesson: "",
        scenes: draft.shelved.scenes,
      }).scenes,
    },
    amend: (state) => amendments.reduce((sum, change) => change(sum), state),
  };
}
