import { computed, signal } from "@preact/signals-core";
import { Stored } from "../browser/storage.ts";
import type { Context } from "../state/context.ts";

/** What the teacher has chosen for the class's graph. Whatever is absent is guessed from the rows. */
export interface Choices {
  /** A lesson's title, or `everyLesson`. */
  lesson?: string | undefined;
  scene?: string | undefined;
  /** Empty for all. */
  room?: string;
  x?: string;
  y?: string;
  xForm?: string;
  yForm?: string;
  /** A setting's column, `byRoom` or `undivided`. */
  series?: string;
  showsFit?: boolean;
}

// No title or column has a line break in it.
export const everyLesson = "\nall";
export const byRoom = "\nroom";
export const undivided = "\nnone";

/** The choices outlast a reload, and not the lesson or the class that they were made in. */
export class GraphChoices {
  #stored = new Stored<{ occasion: string; choices: Choices }>("sessionStorage", "class graph");
  #kept = signal(this.#stored.read());
  #occasion: () => string;
  readonly current = computed(
    (): Choices => (this.#kept.value?.occasion === this.#occasion() ? this.#kept.value.choices : {}),
  );

  constructor(context: Context) {
    this.#occasion = () => JSON.stringify([context.room.briefing.classId, context.room.briefing.lesson]);
  }

  choose(changes: Choices): void {
    this.#kept.value = { occasion: this.#occasion(), choices: { ...this.current.value, ...changes } };
    this.#stored.write(this.#kept.value);
  }
}
