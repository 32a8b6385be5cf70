import { batch, computed, signal } from "@preact/signals-core";
import { silenceNoticeTime } from "#constants";
import * as wire from "#wire";
import { requestFrame, wakeFrames } from "../browser/frames.ts";
import { clock } from "../browser/socket.ts";
import { sentenceOf } from "../language/catalogue.ts";
import { ownTranslation, translated } from "../language/scene_words.ts";
import type { Fields } from "../session/codec.ts";
import { watcher } from "../session/lists.ts";
import { type Message, messageOf } from "../session/message.ts";
import type { Picture } from "../session/picture.ts";
import type { Answer, RequestKind } from "../session/request_queue.ts";
import { Room } from "../session/room.ts";
import type { Session } from "../session/session.ts";
import { notices } from "./notices.ts";
import { StudentWork } from "./student_work.ts";

/** A session as the screens see it: what it knows, as signals, and requests whose answers are shown. */
export class Context {
  readonly session: Session;
  readonly work: StudentWork;
  /** The page has no server, so nobody else can be in the room. */
  readonly isAlone: boolean;
  /** The one being drawn. It changes at every frame, so read it only where a live number is shown. */
  readonly picture = signal<Picture | undefined>(undefined);
  readonly drawnScene = computed(() => this.picture.value?.scene);
  readonly phase = computed(() => this.picture.value?.snapshot.phase);
  /** Why nothing is coming from the server. */
  readonly linkProblem = signal<Message | undefined>(undefined);
  readonly rowsWaiting = signal(0);
  /** A teacher has asked to see the values that are hidden from the students. */
  readonly showsHidden = signal(false);
  /** Alone, one works every seat, and records the one whose key was last pressed. 0 for one's own. */
  recordedSeat = 0;
  #room = signal(new Room());
  #roomChanged = watcher();
  #linkChanged = watcher();
  #hasNews = watcher();
  #hasHeard = watcher();

  constructor(session: Session, isAlone = false) {
    this.session = session;
    this.isAlone = isAlone;
    this.work = new StudentWork(session, (answer) => this.tell(answer));
    this.update();
  }

  /** A copy, which is replaced when the server changes any of it. */
  get room(): Room {
    return this.#room.value;
  }

  /** Call it after all that the session does. */
  update(): void {
    const { room, joinState, problem, heardAt, requests } = this.session;
    if (this.#hasNews(this.session.news)) wakeFrames();
    if (this.#hasHeard(heardAt)) requestFrame();
    const before = this.#room.peek().values;
    const isSilent = clock() - heardAt > silenceNoticeTime;
    batch(() => {
      if (
        this.#roomChanged(
          room.viewer,
          room.scenes,
          room.roster,
          room.briefing,
          room.description,
          room.values,
          room.translations,
        )
      )
        this.#room.value = Object.assign(new Room(), room);
      this.work.update();
      this.rowsWaiting.value = requests.rowsWaiting;
      if (!this.#linkChanged(joinState, isSilent)) return;
      const silence = isSilent ? { id: "link-silent" } : undefined;
      this.linkProblem.value =
        joinState === "rejoining" && problem ? { id: "link-rejoining", values: { why: problem } } : silence;
    });
    const { scene, revision, by, change, wording } = room.values;
    if (before.scene === scene && before.revision !== revision && change && !this.isAlone)
      notices.show(this.say(messageOf(`${by} ${change}`, wording)), "news");
  }

  /** Words of the scene that is being watched, in the reader's language. */
  word(text: string, key?: string): string {
    const { translations, description, briefing } = this.room;
    const own = translations.scene === description?.scene ? translations.entries : [];
    return translated(text, key ? own : [...own, ...briefing.translations], key);
  }

  lessonWord(text: string, key: "title" | "instructions"): string {
    return translated(text, this.room.briefing.translations, key);
  }

  /** A step's text or a question, which the lesson may translate. */
  lessonText(text: string): string {
    return ownTranslation(text, this.room.briefing.translations) || text;
  }

  titleOf(scene: string): string {
    const entry = this.room.scenes.find(({ name }) => name === scene);
    return translated(entry?.title ?? scene, entry?.translations ?? [], "title");
  }

  say(message: Message): string {
    return sentenceOf(message, (term) => {
      const scene = this.room.scenes.find(({ title }) => title === term);
      if (term === this.room.briefing.lesson) return this.lessonWord(term, "title");
      return scene ? this.titleOf(scene.name) : this.word(term);
    });
  }

  /** Shows the answer, and says whether it was a yes. */
  tell({ ok, message }: Answer): boolean {
    if (message) notices.show(this.say(message), ok ? "good" : "error");
    return ok;
  }

  async ask<K extends RequestKind>(kind: K, fields: Fields<K>): Promise<boolean> {
    notices.outcome.value = undefined;
    return this.tell(await this.session.requests.ask(kind, fields));
  }

  /** For what the page asks by itself. A refusal is shown, unless the broken link is being shown already. */
  async fetch<K extends RequestKind>(kind: K, fields: Fields<K>): Promise<Answer["page"]> {
    const answer = await this.session.requests.ask(kind, fields);
    if (!answer.ok && this.session.joinState === "joined") this.tell(answer);
    return answer.page;
  }

  command(verb: keyof typeof wire.Verb, argument = ""): Promise<boolean> {
    return this.ask("Command", { verb: wire.Verb[verb], argument });
  }

  async order(kind: keyof typeof wire.OrderKind, fields: Fields<"Order"> = {}): Promise<boolean> {
    const order = { ...fields, kind: wire.OrderKind[kind] };
    if (!this.isAlone) return this.ask("Order", order);
    const answer = await this.session.requests.ask("Order", order);
    if (answer.ok) notices.current.value = undefined; // its words are about a class's rooms
    return answer.ok || this.tell(answer);
  }

  /** In an outage the server is told at the next hello. */
  async showHidden(shown: boolean): Promise<void> {
    if (shown === this.showsHidden.peek()) return;
    this.showsHidden.value = shown;
    this.session.hello.concealsHidden = !shown;
    await this.fetch("ShowHidden", { shown });
  }
}
