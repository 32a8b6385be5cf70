import { maxSceneBytes, maxUploadBytes } from "#constants";
import type * as wire from "#wire";
import type { Context } from "../ui/context.ts";
import { button, h, setText, show } from "../ui/dom.ts";
import { entry, openDialog } from "../ui/widgets.ts";

/** The server tells the lesson from its scenes. All are read before any is sent, so that none is left waiting there. */
async function loadFiles(context: Context, files: File[]): Promise<boolean> {
  const read: [string, ArrayBuffer][] = [];
  for (const file of files) {
    const isTooLarge = file.size > maxSceneBytes;
    const whole = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (!whole) {
      const cause = isTooLarge
        ? `a scene or lesson holds at most ${maxSceneBytes} bytes`
        : "it cannot be read";
      context.notices.tell({ ok: false, text: `${file.name}: ${cause}` });
      return false;
    }
    read.push([file.name, whole]);
  }
  for (const [name, whole] of read) {
    for (let offset = 0; offset === 0 || offset < whole.byteLength; offset += maxUploadBytes) {
      const bytes = [...new Uint8Array(whole.slice(offset, offset + maxUploadBytes))];
      if (!(await context.ask("Upload", { name, offset, bytes }))) return false;
    }
  }
  return read.length > 0 && context.order("lesson");
}

/** The lesson and the class, and the way to change each. */
export class Course {
  readonly element: HTMLElement;
  #context: Context;
  #shelf: wire.ShelfLesson[] = [];
  #title = h("h2");
  #instructions = h("p", { class: "instructions" });
  #problem = h("p", { class: "problem", role: "alert" });

  constructor(context: Context) {
    this.#context = context;
    const buttons = h(
      "div",
      { class: "chips" },
      button("Load a lesson…", () => this.#chooseLesson()),
      button("New class…", () => this.#nameClass()),
    );
    this.element = h(
      "section",
      { class: "box course", "aria-label": "The lesson" },
      this.#problem,
      this.#title,
      buttons,
      this.#instructions,
    );
  }

  update(list: wire.ClassList): void {
    const { lesson, instructions, problem } = this.#context.room.briefing;
    this.#shelf = list.shelf;
    setText(this.#title, lesson || "No lesson");
    setText(this.#instructions, instructions.trim());
    setText(this.#problem, `The server cannot save: ${problem}`);
    show(this.#problem, problem !== "");
  }

  #chooseLesson(): void {
    openDialog("Load a lesson", (close) => {
      const picker = h("input", { type: "file", accept: ".toml,.txt", multiple: true });
      picker.addEventListener("change", async () => {
        if (await loadFiles(this.#context, [...(picker.files ?? [])])) close();
        picker.value = ""; // so that the same file can be chosen again, once it is mended
      });
      const load = async (name: string): Promise<unknown> =>
        (await this.#context.order("shelf_lesson", { name })) && close();
      return [
        h("p", { class: "muted" }, "It starts at once, in every room."),
        h(
          "div",
          { class: "column" },
          ...this.#shelf.map(({ name, title }) => button(title, () => load(name))),
        ),
        h("label", {}, "Or files of your own: a lesson and its scenes, or one scene", picker),
      ];
    });
  }

  #nameClass(): void {
    const warning =
      "This dismisses every student, changes the code, and puts the rooms back to the lesson. The rows so far are kept.";
    openDialog("Start a new class", (close) => [
      h("p", { class: "muted" }, warning),
      entry(
        "Its name, such as 9B 12 March",
        "Start",
        async (name) => (await this.#context.order("new_class", { name })) && close(),
      ),
    ]);
  }
}
