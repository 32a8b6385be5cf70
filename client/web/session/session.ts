import {
  currentRevision,
  currentVersion,
  longestRecordWait,
  longestSilence,
  pauseBeforeDial,
  replyTime,
  silenceTime,
} from "#constants";
import * as wire from "#wire";
import { type Body, decode, encode, type Fields } from "./codec.ts";
import { Controls } from "./controls.ts";
import { applyDelta } from "./delta.ts";
import { type Message, messageOf } from "./message.ts";
import type { Picture } from "./picture.ts";
import { type Answer, RequestQueue } from "./request_queue.ts";
import { Room } from "./room.ts";
import { Timeline } from "./timeline.ts";
import { isWorksheetNews, WorksheetState } from "./worksheet.ts";

/** One connection at a time. Nothing more is heard of one that has been closed. */
export interface Line {
  dial(): void;
  send(bytes: Uint8Array): void;
  close(): void;
}

export type JoinState = "joining" | "joined" | "rejoining" | "ended";

/**
 * The whole client, without its socket and its clock. It joins, and rejoins for as long as it takes. Times are in
 * seconds.
 */
export class Session {
  readonly room = new Room();
  readonly worksheet = new WorksheetState();
  readonly controls = new Controls();
  readonly requests = new RequestQueue();
  /** It follows the seat, so that it leads back to the same place. */
  readonly hello: Fields<"Hello">;
  timeline: Timeline | undefined;
  tableNews: wire.TableNews | undefined;
  onSnapshot: ((scene: wire.Description, snapshot: wire.Snapshot, serverTime: number) => void) | undefined;

  joinState: JoinState = "joining";
  /** Why it is rejoining, or has ended, and the server's reason if it gave one. */
  problem: Message | undefined;
  reason: wire.Reason | undefined;
  /** The class list, if the server wants a name from it. */
  names: string[] = [];
  /** Something is being kept of every tick, so they are wanted even while the picture is hidden. */
  needsEveryTick = false;
  /** Counts the messages, but for those that only say that the scene is still at rest. */
  news = 0;
  roundTrip = 0;
  heardAt = 0;
  /** Counts the connections that were welcomed. */
  welcomes = 0;
  /** The rows that have been asked for, and not answered. */
  readonly unconfirmed = new Set<Fields<"Record">>();

  #line: Line;
  #translations = new wire.Translations();
  #stage: "idle" | "greeting" | "open" = "idle";
  #deadline = Number.NEGATIVE_INFINITY;
  #polledAt: number | undefined;
  #seen = 0n;
  #echoed = 0;
  #decoded: wire.Snapshot | undefined;

  constructor(hello: Fields<"Hello">, line: Line) {
    this.hello = {
      deltas: true,
      ...hello,
      takesAnswers: true,
      takesSketches: true,
      version: currentVersion,
      revision: currentRevision,
    };
    this.#line = line;
  }

  /** Asks for a row of what the picture shows, for one's own seat or else a free one. */
  record(picture: Picture, seat = 0, readings: wire.HandReading[] = []): Promise<Answer> {
    const [key] = crypto.getRandomValues(new BigUint64Array(1));
    const { tick, timeS } = picture.sent;
    const laterTicks = Number(picture.snapshot.tick - tick);
    return this.askForRow({ key, description: picture.scene.id, tick, timeS, seat, laterTicks, readings });
  }

  /** However often one row is asked for, it is stored once. */
  async askForRow(row: Fields<"Record">): Promise<Answer> {
    this.unconfirmed.add(row);
    const answer = await this.requests.ask("Record", row);
    this.unconfirmed.delete(row);
    return answer;
  }

  leave(): void {
    if (this.#stage === "open") this.#line.send(encode("Goodbye", {}));
    this.end();
  }

  /** With no goodbye, so the seat is kept. */
  end(why?: Message, reason?: wire.Reason): void {
    const hasLostRow = why && this.requests.rowsWaiting > 0;
    this.#hangUp(Number.POSITIVE_INFINITY);
    this.joinState = "ended";
    this.problem = hasLostRow ? { id: "ended-with-unsaved-row", values: { why } } : why;
    this.reason = reason;
  }

  connected(now: number): void {
    this.#deadline = now + replyTime;
    this.#line.send(encode("Hello", this.hello));
  }

  received(bytes: Uint8Array, now: number): void {
    try {
      for (const message of decode(bytes)) {
        if (this.#stage !== "idle") this.#handle(message, now);
      }
    } catch (error) {
      this.disconnected({ id: "link-nonsense", values: { detail: String(error) } }, now);
    }
    if (this.#stage !== "open") return;
    this.heardAt = now;
    this.#deadline = now + longestSilence + 3 * (this.#echoed ? this.roundTrip : 1);
  }

  disconnected(why: Message, now: number): void {
    if (this.#stage === "idle") return;
    if (this.joinState === "joining") {
      this.end(why);
      return;
    }
    // The first cause is kept, such as "the server was stopped", and not the failed dials that follow it.
    if (this.joinState === "joined") this.problem = why;
    this.joinState = "rejoining";
    this.#hangUp(now + pauseBeforeDial);
  }

  /** Attends to deadlines and sends what is due. Call it after each change, and every 20 ms. */
  poll(now: number): void {
    // If the page itself has stalled, the server's messages may be queued behind this call.
    const hasStalled = now - (this.#polledAt ?? now) > longestSilence / 2;
    this.#polledAt = now;
    if (hasStalled && this.#stage === "open" && now - this.heardAt < silenceTime)
      this.#deadline = now + longestSilence;
    if (now >= this.#deadline) this.#onDeadline(now);
    if (this.joinState === "rejoining" && now - this.heardAt > longestRecordWait) this.requests.giveUpRows();
    const input = this.#stage === "open" && this.controls.takeInput(now);
    if (input)
      this.#line.send(
        encode("Input", { ...input, clockUs: BigInt(Math.round(now * 1e6)), seen: this.#seen }),
      );
  }

  #onDeadline(now: number): void {
    if (this.#stage === "idle") {
      this.#stage = "greeting";
      this.#deadline = now + replyTime;
      this.#line.dial();
    } else {
      this.disconnected({ id: this.#stage === "open" ? "link-silent" : "link-no-answer" }, now);
    }
  }

  #hangUp(nextDial: number): void {
    this.#line.close();
    this.requests.closed();
    this.#stage = "idle";
    this.#deadline = nextDial;
  }

  #handle(message: Body, now: number): void {
    if (
      !(
        message instanceof wire.SnapshotDelta &&
        message.atRest &&
        message.values.length === 0 &&
        !message.whole
      )
    )
      ++this.news;
    if (message instanceof wire.SnapshotDelta) this.#onDelta(message, now);
    else if (message instanceof wire.Frame) this.#onFrame(message, now);
    else if (message instanceof wire.Snapshot) this.#onSnapshot(message, now);
    else if (message instanceof wire.Particles) this.timeline?.addParticles(message, this.room.description);
    else if (message instanceof wire.LeafSteps) this.timeline?.leaves.addSteps(message);
    else if (message instanceof wire.LeafStates) this.timeline?.leaves.addStates(message);
    else if (message instanceof wire.Welcome) this.#onWelcome(message);
    else if (message instanceof wire.Farewell) this.#onFarewell(message, now);
    else if (message instanceof wire.Roster) this.#onRoster(message);
    else if (message instanceof wire.Briefing) this.#onBriefing(message);
    else if (message instanceof wire.Description) this.#onDescription(message);
    else if (message instanceof wire.SceneList) this.room.scenes = message.scenes;
    else if (message instanceof wire.Translations) this.#translations = message;
    else if (message instanceof wire.Values) this.room.values = message;
    else if (message instanceof wire.TableNews) this.tableNews = message;
    else if (isWorksheetNews(message)) this.worksheet.take(message);
    else if (!(message instanceof wire.Challenge || message instanceof wire.Status))
      this.requests.take(message);
  }

  /** A scene that has translations sends them just before its description. */
  #onDescription(description: wire.Description): void {
    this.room.description = description;
    this.room.translations = this.#translations;
    this.#translations = new wire.Translations();
  }

  #onBriefing(briefing: wire.Briefing): void {
    this.room.briefing = briefing;
    if (this.hello.teacherKey) this.hello.classId = briefing.classId;
  }

  #onWelcome(welcome: wire.Welcome): void {
    this.#stage = "open";
    this.joinState = "joined";
    ++this.welcomes;
    this.hello.token = welcome.token;
    delete this.hello.personalCode; // the token stands for it now
    this.room.viewer = welcome.viewer;
    this.room.scenes = welcome.scenes;
    // It may be a new server, with a new clock.
    this.timeline = new Timeline(welcome.tickRateHz, ({ scene, snapshot, serverTime }) =>
      this.onSnapshot?.(scene, snapshot, serverTime),
    );
    this.#seen = 0n;
    this.controls.startOver();
    this.requests.opened((bytes) => this.#line.send(bytes));
  }

  #onFarewell({ reason, text, wording, names }: wire.Farewell, now: number): void {
    this.names = names;
    if (reason === wire.Reason.seat_taken && this.joinState === "rejoining") {
      this.hello.seat = 0;
      this.#hangUp(now);
    } else if (reason === wire.Reason.stopping || reason === wire.Reason.timed_out) {
      this.disconnected(messageOf(text, wording), now);
    } else {
      this.end(messageOf(text, wording), reason);
    }
  }

  // Someone who had no seat must not come back first after a restart, and take another's.
  #onRoster(roster: wire.Roster): void {
    this.room.roster = roster;
    const me = this.room.me;
    if (!me) return;
    const role = me.seat === 0 ? wire.Role.spectator : wire.Role.student;
    Object.assign(this.hello, { room: roster.room, seat: me.seat, scene: me.scene, role });
  }

  #onFrame(frame: wire.Frame, now: number): void {
    if (JSON.stringify(frame.camera) !== JSON.stringify(this.room.followedCamera)) ++this.news;
    this.room.followedCamera = frame.camera;
    if (frame.input === this.#echoed) return;
    const trip = Math.max(now - Number(frame.echoUs) / 1e6, 0);
    this.roundTrip += (trip - this.roundTrip) / (this.#echoed ? 8 : 1);
    this.#echoed = frame.input;
  }

  #onDelta(delta: wire.SnapshotDelta, now: number): void {
    if (delta.frame) this.#onFrame(delta.frame, now);
    this.#decoded = applyDelta(delta, this.#decoded);
    this.controls.heard(delta.quietMs > 0);
    this.#onSnapshot(this.#decoded, now, delta);
  }

  #onSnapshot(snapshot: wire.Snapshot, now: number, delta?: wire.SnapshotDelta): void {
    const scene = this.room.description;
    if (snapshot.tick > this.#seen) this.#seen = snapshot.tick;
    if (scene?.id === snapshot.description) this.timeline?.add(snapshot, scene, now, delta);
  }
}
