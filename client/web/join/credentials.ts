import * as wire from "#wire";
import { Stored } from "../browser/storage.ts";
import type { Fields } from "../session/codec.ts";
import type { Session } from "../session/session.ts";

type Hello = Fields<"Hello">;

type KeptRow = [key: string, description: number, tick: string, timeS: number];

function unconfirmedRows({ unconfirmed }: Session): KeptRow[] {
  return [...unconfirmed].map(({ key, description = 0, tick, timeS = 0 }) => [
    `${key}`,
    description,
    `${tick}`,
    timeS,
  ]);
}

interface Kept {
  /** What was typed into the form, and where that has led since. */
  asked: Hello;
  hello: Hello;
  /** What followed the page's address. */
  link: string;
  tab: number;
  /** When the student was last in a room, or 0 if they have left. */
  seenAt: number;
  /** Rows that the server has not confirmed. An iPad gives no warning before it closes or reloads a page. */
  rows?: KeptRow[];
}

/** After this long it may be another student's turn at this machine, so they are asked their name. */
const resumesWithinMs = 10 * 60_000;

const isSame = (typed = "", before = ""): boolean =>
  typed.trim().toLowerCase() === before.trim().toLowerCase();

/** One browser is one student. Its credentials outlast a reload, and belong to the tab that took them last. */
export class Credentials {
  #stored = new Stored<Kept>("localStorage", "ticket");
  #tab = Math.random();
  #origin = { asked: {}, link: "" };

  get last(): Hello {
    return this.#stored.read()?.hello ?? {};
  }

  /** The hello that leads back to the seat, unless the student has left, or has opened another link. */
  resume(link: string): Hello | undefined {
    const kept = this.#stored.read();
    if (!kept || Date.now() - kept.seenAt > resumesWithinMs || ![kept.link, ""].includes(link))
      return undefined;
    this.#take(kept.asked, kept.link);
    return kept.hello;
  }

  /** Those that the last page left unconfirmed. They are to be asked for again, if it is the same student. */
  get unconfirmedRows(): Fields<"Record">[] {
    const rows = this.#stored.read()?.rows ?? [];
    return rows.map(([key, description, tick, timeS]) => ({
      key: BigInt(key),
      description,
      tick: BigInt(tick),
      timeS,
    }));
  }

  /**
   * The token owns rows and leads back to its seat, so it goes neither with another name, nor with a wish for
   * another place.
   */
  begin(asked: Hello, link: string): Hello {
    const kept = this.#stored.read();
    const before = kept?.asked ?? {};
    const isSamePlace =
      (!asked.room || isSame(asked.room, before.room)) &&
      (!asked.seat || asked.seat === before.seat) &&
      asked.role === before.role;
    const isBack = kept && isSame(asked.name, before.name) && (isSamePlace || kept.seenAt === 0);
    this.#take(asked, link);
    return { ...asked, token: isBack ? kept.hello.token : [] };
  }

  /** Call it often, also in a hidden tab. */
  watch(session: Session): void {
    const kept = this.#stored.read();
    if (kept && kept.tab !== this.#tab) session.end({ id: "in-another-tab" }, wire.Reason.replaced);
    const isStale =
      Date.now() - (kept?.seenAt ?? 0) > 5000 ||
      JSON.stringify(kept?.hello) !== JSON.stringify(session.hello);
    const hasOtherRows = `${kept?.rows ?? ""}` !== `${unconfirmedRows(session)}`;
    if (
      (session.joinState === "joined" && (isStale || hasOtherRows)) ||
      (session.joinState === "rejoining" && hasOtherRows)
    )
      this.#keep(session, Date.now());
  }

  leave(session: Session): void {
    session.leave();
    this.#keep(session, 0);
  }

  forget(): void {
    this.#stored.write(undefined);
  }

  #take(asked: Hello, link: string): void {
    const kept = this.#stored.read();
    this.#origin = { asked, link };
    if (kept) this.#stored.write({ ...kept, tab: this.#tab });
  }

  #keep(session: Session, seenAt: number): void {
    this.#stored.write({
      ...this.#origin,
      hello: session.hello,
      tab: this.#tab,
      seenAt,
      rows: unconfirmedRows(session),
    });
  }
}
