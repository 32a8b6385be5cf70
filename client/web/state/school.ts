import { signal } from "@preact/signals-core";
import * as wire from "#wire";
import { clock } from "../browser/socket.ts";
import type { Fields } from "../session/codec.ts";
import type { Context } from "./context.ts";
import { notices } from "./notices.ts";
import { allPages } from "./pages.ts";

export const administrator = 1;
const secondsBetweenListings = 2;

/** A teacher's classes and colleagues, and the students of the class that they are in. */
export class School {
  readonly list = signal<wire.SchoolList | undefined>(undefined);
  readonly students = signal<wire.StudentEntry[] | undefined>(undefined);
  #context: Context;
  #wantsStudents = false;
  #nextListing = 0;

  constructor(context: Context) {
    this.#context = context;
  }

  get isAdministrator(): boolean {
    return this.list.value?.teacher === administrator;
  }

  /** Whether this teacher may rename, share, archive and delete it. */
  manages(entry: wire.ClassEntry): boolean {
    return this.isAdministrator || entry.owner === this.list.value?.teacher;
  }

  nameOf(teacher: number): string {
    return this.list.value?.teachers.find(({ id }) => id === teacher)?.name ?? "";
  }

  /** Call it often. */
  update(): void {
    if (clock() >= this.#nextListing) this.#refresh();
  }

  /** They are listed only while they are wanted. Gives the function that ends that. */
  wantStudents(): () => void {
    this.#wantsStudents = true;
    this.#refresh();
    return () => {
      [this.#wantsStudents, this.students.value] = [false, undefined];
    };
  }

  /** Gives nothing if it was refused, and otherwise what it has made, which may be nothing more than an empty record. */
  async order(
    kind: keyof typeof wire.OrderKind,
    fields: Fields<"Order"> = {},
  ): Promise<wire.Issued | undefined> {
    notices.outcome.value = undefined;
    const answer = await this.#context.session.requests.ask("Order", {
      ...fields,
      kind: wire.OrderKind[kind],
    });
    if (!this.#context.tell(answer)) return undefined;
    await this.#refresh();
    return answer.page instanceof wire.Issued ? answer.page : new wire.Issued();
  }

  async #refresh(): Promise<void> {
    const context = this.#context;
    this.#nextListing = Number.POSITIVE_INFINITY;
    const pages = await allPages(wire.SchoolList, (before) =>
      context.fetch("ListSchool", { after: before?.last ?? 0 }),
    );
    if (pages)
      this.list.value = Object.assign(pages[0], { classes: pages.flatMap(({ classes }) => classes) });
    const ofStudents =
      this.#wantsStudents &&
      (await allPages(wire.StudentList, (before) =>
        context.fetch("ListStudents", { after: before?.last ?? 0 }),
      ));
    if (ofStudents && this.#wantsStudents)
      this.students.value = ofStudents.flatMap(({ students }) => students);
    this.#nextListing = clock() + secondsBetweenListings;
  }
}
