import { signal } from "@preact/signals-core";
import * as wire from "#wire";
import { clock } from "../browser/socket.ts";
import type { Fields } from "../session/codec.ts";
import { compareNames } from "../session/lists.ts";
import type { Context } from "./context.ts";
import { allPages } from "./pages.ts";

type Wanted = Pick<wire.ListWork, "question" | "withNotebooks">;

/** How far each student has come with the worksheet, for the teacher. */
export class ClassWork {
  /** The students are in the order of their rooms. It has what was last `wanted`. */
  readonly list = signal<(wire.ClassWork & Wanted) | undefined>(undefined);
  #context: Context;
  #wanted: Wanted = { question: "", withNotebooks: false };
  #nextListing = 0;
  #isListing = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Call it often. */
  async update(wanted: Wanted): Promise<void> {
    const isStale = clock() >= this.#nextListing || JSON.stringify(wanted) !== JSON.stringify(this.#wanted);
    if (this.#isListing || !isStale) return;
    [this.#isListing, this.#wanted, this.#nextListing] = [
      true,
      wanted,
      clock() + (wanted.withNotebooks ? 2 : 1),
    ];
    // A refusal is not shown: the lesson may have changed under the question, and the next listing will do.
    const pages = await allPages(
      wire.ClassWork,
      async (before) =>
        (await this.#context.session.requests.ask("ListWork", { ...wanted, after: before?.last ?? 0 })).page,
    );
    this.#isListing = false;
    if (!pages) return;
    const students = pages.flatMap((page) => page.students);
    students.sort(
      (a, b) =>
        Number(!a.room) - Number(!b.room) || compareNames(a.room, b.room) || compareNames(a.name, b.name),
    );
    this.list.value = Object.assign(pages[0], wanted, { students });
  }

  async order(kind: keyof typeof wire.OrderKind, fields: Fields<"Order"> = {}): Promise<boolean> {
    const isDone = await this.#context.order(kind, fields);
    this.#nextListing = 0;
    return isDone;
  }
}
