import { seatKeepingTime } from "#constants";
import * as wire from "#wire";
import { Stored } from "../browser/storage.ts";
import type { Fields } from "../session/codec.ts";
import type { Session } from "../session/session.ts";

type Hello = Fields<"Hello">;

type KeptRow = [
  key: string,
  description: number,
  tick: string,
  timeS: number,
  readings?: [instrument: number, value: number][],
];

function unconfirmedRows({ unconfirmed }: Session): KeptRow[] {
  return [...unconfirmed].map(({ key, description = 0, tick, timeS = 0, readings = [] }) => [
    `${key}`,
    description,
    `${tick}`,
    timeS,
    readings.map(({ instrument, value }) => [instrument, value]),
  ]);
}

interface Kept {
  /** What was typed into the form, and where that has led since. */
  asked: Hello;
  hello: Hello;
  /** What followed the page's address. */
  link: string;
  tab: number;
  /** When the student was last in a room, or 0 if they are not to be taken back to it. */
  seenAt: number;
  /** Rows that the server has not confirmed. An iPad gives no warning before it closes or reloads a page. */
  rows?: KeptRow[];
  /** Who they were in each class, the latest first. A personal code, or another form of their name, brings a new token. */
  classes?: Hello[];
}

/** After this long it may be another student's turn at this machine, so they are asked their name. */
const resumesWithinMs = 10 * 60_000;

const mostClasses = 10;

const bare = (code = ""): string => code.replace(/[\s-]/g, "");
const isSameCode = (typed = "", before = ""): boolean => isSame(bare(typed), bare(before));

const isSame = (typed = "", before = ""): boolean =>
  typed.trim().toLowerCase() === before.trim().toLowerCase();

/** One browser is one student. Its credentials outlast a reload, and belong to the tab that took them last. */
export class Credentials {
  #stored = new Stored<Kept>("localStorage", "ticket");
  #tab = Math.random();
  #origin: Pick<Kept, "asked" | "link"> = { asked: {}, link: "" };
  /** They gave a personal code, and so may have typed no name, or another. */
  #takesNameFromRoster = false;

  /** What it last joined with: in the class of this code, if it has been there. */
  lastIn(code = ""): Hello {
    const kept = this.#stored.read();
    return kept?.classes?.find((each) => isSameCode(code, each.code)) ?? kept?.hello ?? {};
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
    return rows.map(([key, description, tick, timeS, readings = []]) => ({
      key: BigInt(key),
      description,
      tick: BigInt(tick),
      timeS,
      readings: readings.map((each) => new wire.HandReading(...each)),
    }));
  }

  /**
   * The token is the student, so it does not go with another name. It leads back to a seat that is still kept, so with a
   * wish for another place that seat must first be given up.
   */
  begin({ personalCode = "", ...asked }: Hello, link: string): { hello: Hello; holdsAnotherSeat: boolean } {
    const kept = this.#stored.read();
    const before = kept?.asked ?? {};
    const isSamePlace =
      (!asked.room || isSame(asked.room, before.room)) &&
      (!asked.seat || asked.seat === before.seat) &&
      asked.role === before.role;
    this.#takesNameFromRoster = personalCode.trim() !== "";
    const known = [this.lastIn(asked.code), kept?.hello ?? {}, ...(kept?.classes ?? [])].find(({ name }) =>
      isSame(asked.name, name),
    );
    const token = (!this.#takesNameFromRoster && known?.token) || [];
    const isRecent = Date.now() - (kept?.seenAt ?? 0) < 2000 * seatKeepingTime;
    this.#take(asked, link);
    return {
      hello: { ...asked, personalCode, token },
      holdsAnotherSeat: token.length > 0 && `${token}` === `${kept?.hello.token}` && isRecent && !isSamePlace,
    };
  }

  /** Call it often, also in a hidden tab. */
  watch(session: Session): void {
    const kept = this.#stored.read();
    if (kept && kept.tab !== this.#tab) session.end({ id: "in-another-tab" }, wire.Reason.replaced);
    const me = session.room.me;
    if (me && this.#takesNameFromRoster) session.hello.name = this.#origin.asked.name = me.name;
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

  /** The next person at this computer may be another student of the class, so only the join code is kept. */
  forget({ hello }: Session): void {
    this.#stored.write({ asked: {}, hello: { code: hello.code ?? "" }, link: "", tab: this.#tab, seenAt: 0 });
  }

  /** They are still the same student in their other classes, and in this one if it is reopened. */
  noteClassOver(session: Session): void {
    this.#keep(session, 0);
  }

  #take(asked: Hello, link: string): void {
    const kept = this.#stored.read();
    this.#origin = { asked, link };
    if (kept) this.#stored.write({ ...kept, tab: this.#tab });
  }

  #keep(session: Session, seenAt: number): void {
    const { code = "", name = "", token = [] } = session.hello;
    const others = this.#stored.read()?.classes?.filter((each) => !isSameCode(code, each.code)) ?? [];
    this.#stored.write({
      ...this.#origin,
      classes: [{ code, name, token }, ...others].slice(0, mostClasses),
      hello: session.hello,
      tab: this.#tab,
      seenAt,
      rows: unconfirmedRows(session),
    });
  }
}
