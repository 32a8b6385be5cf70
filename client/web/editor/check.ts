import { computed, signal } from "@preact/signals-core";
import type { Mistake } from "../drafts/answers.ts";
import { Refused, type TextFile } from "../drafts/server.ts";

/** What the server says of some files. While it works on one state of them, only the latest of the next waits. */
export class Check<Result extends { mistake?: Mistake }> {
  readonly result = signal<Result | undefined>(undefined);
  /** The server would not look at them, as when they are too large. */
  readonly refusal = signal<Refused | undefined>(undefined);
  readonly #wanted = signal("");
  readonly #answered = signal("");
  readonly isCurrent = computed(() => this.#wanted.value === this.#answered.value);
  #isAsking = false;
  #listeners: (() => void)[] = [];

  constructor(readonly ask: (files: TextFile[]) => Promise<Result>) {}

  /** Call it again when a broken link is mended. */
  want(files: TextFile[]): void {
    this.#wanted.value = JSON.stringify(files);
    if (!this.#isAsking) this.#catchUp();
  }

  async answered(): Promise<void> {
    while (!this.isCurrent.peek()) await new Promise<void>((resolve) => this.#listeners.push(resolve));
  }

  async #catchUp(): Promise<void> {
    this.#isAsking = true;
    while (!this.isCurrent.peek()) {
      const asked = this.#wanted.peek();
      try {
        [this.result.value, this.refusal.value] = [await this.ask(JSON.parse(asked)), undefined];
      } catch (why) {
        if (!(why instanceof Refused)) throw why;
        if (why.answer.reason === undefined) break; // the link failed
        [this.result.value, this.refusal.value] = [undefined, why];
      }
      this.#answered.value = asked;
      for (const resolve of this.#listeners.splice(0)) resolve();
    }
    this.#isAsking = false;
  }
}
