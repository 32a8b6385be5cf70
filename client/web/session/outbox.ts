import * as wire from "#wire";
import type { Answer } from "./request_queue.ts";
import type { Session } from "./session.ts";

/** A piece of a student's work. It is plain JSON, so that the browser can keep it. */
export type Unsent = { lesson: string; text: string } & (
  | { kind: "draft"; question: string }
  | { kind: "answer"; question: string; key: string; hasDecimalComma: boolean }
  | { kind: "cell"; row: string; name: string; unit: string }
  | { kind: "notebook" }
);

/** In seconds. What is being typed is sent this often, and what the server could not save is tried again so soon. */
const typingPause = 1;
const retryPause = 2;

/** Later work in the same place makes the earlier needless. An answer costs a try, so each has a place of its own. */
function placeOf(work: Unsent): string {
  const place =
    work.kind === "draft"
      ? work.question
      : work.kind === "answer"
        ? work.key
        : work.kind === "cell" && [work.row, work.name, work.unit];
  return JSON.stringify([work.lesson, work.kind, place]);
}

/**
 * The work that the server has not confirmed. It is sent in order, a piece at a time, and again after each outage.
 * Work on a lesson that the class has left waits until the class comes back to it.
 */
export class Outbox {
  /** It is replaced whenever it changes. */
  unsent: Unsent[];
  #session: Session;
  #onAnswer: (work: Unsent, answer: Answer) => void;
  #isSending = false;
  #lastTypingAt = Number.NEGATIVE_INFINITY;
  #retryAt = Number.NEGATIVE_INFINITY;

  /** `onAnswer` is called when a piece has been saved, or refused for good. */
  constructor(session: Session, unsent: Unsent[], onAnswer: (work: Unsent, answer: Answer) => void) {
    this.#session = session;
    this.unsent = unsent;
    this.#onAnswer = onAnswer;
  }

  add(work: Unsent): void {
    const needless = [placeOf(work), work.kind === "answer" && placeOf({ ...work, kind: "draft" })];
    this.unsent = [...this.unsent.filter((each) => !needless.includes(placeOf(each))), work];
  }

  /** Call it often. */
  async poll(now: number): Promise<void> {
    const { joinState, worksheet } = this.#session;
    if (this.#isSending || joinState !== "joined" || now < this.#retryAt) return;
    const waiting = this.unsent.filter(({ lesson }) => lesson === worksheet.sheet.lesson);
    const isTyping = waiting.every(({ kind }) => kind !== "answer");
    const [work] = waiting;
    if (!work || (isTyping && now < this.#lastTypingAt + typingPause)) return;
    if (isTyping && waiting.length === 1) this.#lastTypingAt = now;

    this.#isSending = true;
    const answer = await this.#send(work);
    this.#isSending = false;
    if (answer.reason === wire.Reason.not_saved) this.#retryAt = now + retryPause;
    const mayComeRight = answer.reason === wire.Reason.not_saved || answer.isLost;
    if (mayComeRight || (!answer.ok && work.lesson !== worksheet.sheet.lesson)) return;
    this.unsent = this.unsent.filter((each) => each !== work);
    this.#onAnswer(work, answer);
  }

  #send(work: Unsent): Promise<Answer> {
    const { requests } = this.#session;
    if (work.kind === "notebook") return requests.ask("SaveNotebook", work);
    if (work.kind === "cell") return requests.ask("TypeCell", { ...work, row: BigInt(work.row) });
    if (work.kind === "draft") return requests.ask("Respond", { ...work, isDraft: true });
    return requests.ask("Respond", { ...work, key: BigInt(work.key) });
  }
}
