import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import type { LessonReport, Mistake, Plan } from "../drafts/answers.ts";
import { dataOf, type Files, namedScenes, scenesNamedIn, sceneText, withScene } from "../drafts/files.ts";
import { History } from "../drafts/history.ts";
import { isSameName, type Named } from "../drafts/names.ts";
import { type Draft, withShelfScenes } from "../drafts/opening.ts";
import type { Documents } from "../drafts/references.ts";
import { type Saved, save } from "../drafts/saving.ts";
import { Layout } from "../drawing/layout.ts";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { get, newTable, type Table, textAt } from "../toml/data.ts";
import { rewrite } from "../toml/rewrite.ts";
import { Check } from "./check.ts";
import { randomId, type StoredDraft } from "./draft_store.ts";
import type { Workshop } from "./workshop.ts";

export type FileKind = "scene" | "lesson";
export type Selection = readonly [kind: Named | "presets", name: string];

/** One draft that is being edited. Its texts are the document, and all else follows from them. */
export class Editor {
  readonly files;
  readonly shelved;
  readonly history = new History<Files>();
  readonly tab = signal<FileKind>("scene");
  readonly wantedScene = signal("");
  readonly wantedSelection = signal<Selection | undefined>(undefined);
  /** The browser has the latest change. */
  readonly isKept = signal(true);
  readonly plan;
  readonly report;

  readonly #lessonText = computed(() => this.files.value.lesson);
  /** Each is nothing while its text is not TOML. */
  readonly lesson = computed(() => dataOf(this.workshop.formats, "lesson", this.#lessonText.value));
  readonly scene = computed(() =>
    this.sceneText.value === undefined
      ? undefined
      : dataOf(this.workshop.formats, "scene", this.sceneText.value),
  );
  readonly sceneNames = computed(() => {
    const [lesson, own] = [this.lesson.value, this.files.value.scenes.map(([name]) => name)];
    return lesson
      ? scenesNamedIn(lesson).flatMap((named) => own.filter((name) => isSameName(name, named)))
      : own;
  });
  readonly sceneName = computed(
    () =>
      this.sceneNames.value.find((name) => name === this.wantedScene.value) ?? this.sceneNames.value[0] ?? "",
  );
  /** A scene that is built in has none. */
  readonly sceneText = computed(() => sceneText(this.files.value, this.sceneName.value));
  readonly layout = computed(() => new Layout(this.plan.result.value ?? {}));
  readonly selection = computed(() => {
    const wanted = this.wantedSelection.value;
    return wanted && get(this.scene.value, wanted) !== undefined ? wanted : undefined;
  });
  readonly isSaved = computed(() => {
    const [files, { lesson, scenes }] = [this.files.value, this.shelved.value];
    const isShelved = (name: string): boolean =>
      scenes.some(([own, text]) => own === name && text === sceneText(files, name));
    // The blank page that a lesson began with, before it chose another scene.
    const isUnused = (name: string, text: string): boolean => {
      const data = dataOf(this.workshop.formats, "scene", text);
      return !this.sceneNames.value.includes(name) && !!data && !data.parts;
    };
    return (
      lesson?.[1] === files.lesson &&
      files.scenes.every(([name, text]) => isShelved(name) || isUnused(name, text))
    );
  });

  #id: string;
  #revision: string | undefined;
  #stop: () => void;
  #waiting: ((layout: Layout) => void)[] = [];

  constructor(
    readonly workshop: Workshop,
    draft: Draft | StoredDraft,
  ) {
    const { server, context, store } = workshop;
    this.files = signal(draft.files);
    this.shelved = signal(draft.shelved);
    [this.#id, this.#revision] = "id" in draft ? [draft.id, draft.revision] : [randomId(), undefined];
    store.current.write(this.#id);
    this.plan = new Check<Plan>((files) => server.inspect("plan", files));
    this.report = new Check<LessonReport>((files) => server.inspect("lesson", files));
    if (this.sceneText.value === undefined) this.tab.value = "lesson";
    this.#stop = effect(() => {
      const [files, text, isLesson] = [this.files.value, this.sceneText.value, this.tab.value === "lesson"];
      void context.linkProblem.value; // what a broken link has left unanswered is asked again
      const name = this.sceneName.value;
      untracked(() => {
        if (text !== undefined) this.plan.want([[name, text]]);
        if (isLesson) this.report.want(this.uploads(files));
      });
    });
  }

  close(): void {
    this.#stop();
  }

  get draft(): Draft {
    return { files: this.files.value, shelved: this.shelved.value };
  }

  get title(): string {
    return textAt(this.lesson.value, ["title"]);
  }

  /** The scenes that the lesson names, and then the lesson, whose name no scene of the builder's can have. */
  uploads(files = this.files.value): [string, string][] {
    return [...namedScenes(this.workshop.formats, files), ["(lesson)", files.lesson]];
  }

  dataOf(kind: FileKind): Table {
    return this[kind].value ?? newTable();
  }

  mistakeIn(kind: FileKind): Mistake | undefined {
    return (kind === "scene" ? this.plan : this.report).result.value?.mistake;
  }

  /** Changes in a row with one `gesture` are undone together. */
  change(files: Files, gesture?: unknown): void {
    const present = this.files.peek();
    const isSameScene = ([name, text]: [string, string]): boolean => sceneText(present, name) === text;
    if (files.lesson === present.lesson && files.scenes.every(isSameScene)) return;
    this.history.note(present, gesture);
    this.#take(files);
  }

  setText(kind: FileKind, text: string, gesture?: unknown): void {
    const files = this.files.peek();
    this.change(
      kind === "lesson" ? { ...files, lesson: text } : withScene(files, this.sceneName.peek(), text),
      gesture,
    );
  }

  /** `change` alters what the files say. A drag starts each of its edits `from` the same files. */
  edit<Result>(
    change: (documents: Documents) => Result,
    gesture?: unknown,
    from = this.files.peek(),
  ): Result {
    const [{ formats }, sceneName] = [this.workshop, this.sceneName.peek()];
    const text = sceneText(from, sceneName);
    const [scene, lesson] = [
      text === undefined ? undefined : dataOf(formats, "scene", text),
      dataOf(formats, "lesson", from.lesson),
    ];
    const result = change({ formats, sceneName, scene: scene ?? newTable(), lesson: lesson ?? newTable() });
    // A lesson may have named its scene only by a setup, which has gone with its last entry.
    if (lesson && sceneName && scenesNamedIn(lesson).length === 0) lesson.scene = sceneName;
    try {
      const files = { ...from, lesson: lesson ? rewrite(from.lesson, lesson) : from.lesson };
      this.change(scene ? withScene(files, sceneName, rewrite(text ?? "", scene)) : files, gesture);
    } catch {
      notices.show(t("cannot-rewrite"), "error");
    }
    return result;
  }

  /** For an edit that needs to know where the parts are. It waits for the plan of the scene as it is, unless the link is broken. */
  whenPlanned(act: (layout: Layout) => void): void {
    const { context } = this.workshop;
    if (this.#waiting.length === 0 && this.plan.isCurrent.peek()) act(this.layout.peek());
    else if (context.linkProblem.peek()) notices.show(t("drawing-waits"), "error");
    else if (this.#waiting.push(act) === 1) this.#runWaiting();
  }

  async #runWaiting(): Promise<void> {
    for (const act of this.#waiting) {
      await this.plan.answered();
      act(this.layout.peek());
    }
    this.#waiting = [];
  }

  undo(): void {
    if (this.history.canUndo) this.#take(this.history.undo(this.files.peek()));
  }

  redo(): void {
    if (this.history.canRedo) this.#take(this.history.redo(this.files.peek()));
  }

  /** Fetches the files of the shelf's scenes that the lesson has come to name. */
  async fetchScenes(): Promise<void> {
    const { formats, server, shelf } = this.workshop;
    const { files, shelved } = await withShelfScenes(formats, server, shelf.peek(), this.draft);
    const add = (state: Files): Files =>
      files.scenes.reduce(
        (sum, [name, text]) => (sceneText(sum, name) === undefined ? withScene(sum, name, text) : sum),
        state,
      );
    this.history.amend(add);
    this.#take(add(this.files.peek()), shelved);
  }

  async save(): Promise<Saved> {
    const { formats, server } = this.workshop;
    const saved = await save(formats, server, this.draft);
    this.history.amend(saved.amend);
    this.#take(saved.amend(this.files.peek()), saved.shelved);
    await this.workshop.listShelf();
    return saved;
  }

  #take(files: Files, shelved = this.shelved.peek()): void {
    batch(() => ([this.files.value, this.shelved.value] = [files, shelved]));
    this.keep();
  }

  /** If another tab has changed this draft, this tab goes on with one of its own. */
  keep(): void {
    const { store } = this.workshop;
    const stored = store.read(this.#id);
    if (stored && stored.revision !== this.#revision) {
      this.#id = randomId();
      store.current.write(this.#id);
      notices.show(t("draft-split"), "warning");
    }
    const revision = randomId();
    const draft = {
      ...this.draft,
      id: this.#id,
      revision,
      title: this.title,
      changedAt: Date.now(),
      isSaved: this.isSaved.value,
    };
    this.isKept.value = store.write(draft);
    if (this.isKept.peek()) this.#revision = revision;
  }
}
