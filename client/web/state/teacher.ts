import { computed, signal } from "@preact/signals-core";
import * as wire from "#wire";
import { isLocal } from "../browser/link.ts";
import { clock } from "../browser/socket.ts";
import type { Fields } from "../session/codec.ts";
import type { Context } from "./context.ts";
import { allPages } from "./pages.ts";

/** What a teacher knows of the whole class, and the rooms that their orders go to. */
export class Teacher {
  readonly list = signal<wire.ClassList | undefined>(undefined);
  /** A room's name, or empty for all rooms. */
  readonly scope = signal("");
  /** The link that students were shown, once it leads here no longer. It is forgotten when someone joins. */
  readonly lostLink = signal("");
  #shownLink = "";
  #tookLead = signal(false);
  /** Students are following this teacher's screen. */
  readonly isLeading = computed(
    () => this.#tookLead.value && !!this.list.value?.people.some(({ led }) => led),
  );
  #context: Context;
  #nextListing = 0;
  #classId: number | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Call it often. */
  update(): void {
    if (clock() >= this.#nextListing) this.#listClass();
  }

  /** Call it before the list is read. Nothing that is known of one class holds for the next. */
  keepTo(classId: number): void {
    if (classId === this.#classId) return;
    [this.#classId, this.#nextListing, this.#shownLink] = [classId, 0, ""];
    [this.list.value, this.scope.value] = [undefined, ""];
  }

  /** An order for the rooms in scope, about the scene that the teacher is watching. */
  async order(kind: keyof typeof wire.OrderKind, fields: Fields<"Order"> = {}): Promise<boolean> {
    const isDone = await this.#context.order(kind, {
      room: this.scope.value,
      scene: this.#context.room.values.scene,
      ...fields,
    });
    if (isDone && kind === "follow") this.#tookLead.value = !fields.viewer;
    await this.#listClass();
    return isDone;
  }

  /** A viewer is told only its own room's settings, so the teacher goes to the one in scope. */
  async enterScope(): Promise<boolean> {
    const name = this.scope.value;
    if (name === "" || name === this.#context.room.roster.room) return true;
    const answer = await this.#context.session.requests.ask("Order", { kind: wire.OrderKind.move, name });
    return answer.ok || this.#context.tell(answer);
  }

  #watchLink({ links, people }: wire.ClassList): void {
    const known = new Set(this.list.peek()?.people.map(({ viewer }) => viewer));
    const hasNewcomer = people.some(({ viewer, teacher }) => !teacher && !known.has(viewer));
    if (!this.#shownLink || hasNewcomer)
      this.#shownLink = links.slice(0, 1).find((each) => !isLocal(each)) ?? "";
    this.lostLink.value = links.includes(this.#shownLink) ? "" : this.#shownLink;
  }

  async #listClass(): Promise<void> {
    this.#nextListing = Number.POSITIVE_INFINITY;
    const [context, classId] = [this.#context, this.#classId];
    const { scene } = context.session.room.values;
    const pages = await allPages(wire.ClassList, (before) =>
      context.fetch("ListClass", { after: before?.last ?? 0n, scene }),
    );
    if (classId !== this.#classId) return;
    if (pages) {
      const list = Object.assign(pages[0], { people: pages.flatMap(({ people }) => people) });
      this.#watchLink(list);
      this.list.value = list;
    }
    // Twice a second for a class, and less often for a school.
    this.#nextListing = clock() + 0.5 + (this.list.peek()?.people.length ?? 0) / 300;
  }
}
