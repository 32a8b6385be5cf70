import { signal } from "@preact/signals-core";
import type { Formats, Shelf } from "../drafts/answers.ts";
import { Refused, type Server } from "../drafts/server.ts";
import type { Context } from "../state/context.ts";
import { DraftStore } from "./draft_store.ts";

/** What all of a teacher's drafts have in common. */
export class Workshop {
  readonly shelf;
  readonly store: DraftStore;

  constructor(
    readonly context: Context,
    readonly server: Server,
    readonly formats: Formats,
    shelf: Shelf,
  ) {
    this.shelf = signal(shelf);
    this.store = new DraftStore(shelf.teacher);
  }

  async listShelf(): Promise<Shelf> {
    this.shelf.value = await this.server.inspect("shelf_list");
    return this.shelf.value;
  }

  /** If the server refuses, the teacher is told why, and this gives nothing. */
  async attempt<Result>(act: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await act();
    } catch (why) {
      if (!(why instanceof Refused)) throw why;
      this.context.tell(why.answer);
      return undefined;
    }
  }
}
