import * as wire from "#wire";
import type { Fields } from "../session/codec.ts";
import type { Answer, RequestQueue } from "../session/request_queue.ts";
import { upload } from "../session/upload.ts";
import type { Table } from "../toml/data.ts";
import type { Formats, LessonReport, Plan, Shelf, Usage } from "./answers.ts";

export type TextFile = [name: string, text: string];

/** Thrown when the server says no, or cannot be reached. */
export class Refused extends Error {
  readonly answer: Answer;

  constructor(answer: Answer) {
    super(answer.message?.english ?? answer.message?.id);
    this.answer = answer;
  }
}

interface Answers {
  formats: Formats;
  shelf_list: Shelf;
  usage: Usage;
  plan: Plan;
  lesson: LessonReport;
}

/** The builder's requests. A connection has one set of uploads, so each request waits for the one before. */
export class Server {
  #requests: RequestQueue;
  #last: Promise<unknown> = Promise.resolve();

  constructor(requests: RequestQueue) {
    this.#requests = requests;
  }

  async inspect<Subject extends keyof Answers>(
    subject: Subject,
    files: TextFile[] = [],
  ): Promise<Answers[Subject]> {
    return JSON.parse(await this.#download({ subject: wire.Subject[subject] }, files));
  }

  /** How the room that the teacher is in has a scene set up. */
  async setupOfRoom(scene: string): Promise<Table> {
    return JSON.parse(await this.#download({ subject: wire.Subject.room, name: scene }, []));
  }

  read(kind: "scene" | "lesson", name: string): Promise<string> {
    return this.#download({ subject: wire.Subject[`${kind}_file`], name }, []);
  }

  order(kind: keyof typeof wire.OrderKind, fields: Fields<"Order">, files: TextFile[] = []): Promise<Answer> {
    return this.#inTurn(files, () => this.#requests.ask("Order", { ...fields, kind: wire.OrderKind[kind] }));
  }

  async #download(fields: Fields<"Inspect">, files: TextFile[]): Promise<string> {
    const parts: number[][] = [];
    await this.#inTurn(files, () =>
      this.#requests.download("Inspect", fields, ({ bytes }) => parts.push(bytes)),
    );
    return new TextDecoder().decode(Uint8Array.from(parts.flat()));
  }

  #inTurn(files: TextFile[], ask: () => Promise<Answer>): Promise<Answer> {
    const turn = this.#last.then(async () => {
      const sent = await upload(
        this.#requests,
        files.map(([name, text]) => [`${name}.toml`, new TextEncoder().encode(text)]),
      );
      const answer = sent.ok ? await ask() : sent;
      if (!answer.ok) throw new Refused(answer);
      return answer;
    });
    this.#last = turn.catch(() => undefined);
    return turn;
  }
}
