import { maxToServerBytes, maxUnconfirmedRows } from "#constants";
import * as wire from "#wire";
import { encode, type Fields } from "./codec.ts";
import { type Message, messageOf } from "./message.ts";

export type RequestKind =
  | "Watch"
  | "Follow"
  | "SetValues"
  | "Command"
  | "Record"
  | "Withdraw"
  | "ListRows"
  | "ListClass"
  | "ListColumns"
  | "ListSchool"
  | "ListStudents"
  | "Backup"
  | "ShowHidden"
  | "Order"
  | "Export"
  | "Upload"
  | "OpenStep"
  | "Respond"
  | "SaveNotebook"
  | "AskForHelp"
  | "TypeCell"
  | "ListWork"
  | "ListShelf"
  | "ReadNotes"
  | "Inspect";

export interface Answer {
  ok: boolean;
  /** What was done, or why nothing was. */
  message?: Message | undefined;
  /** Why the server refused it. */
  reason?: wire.Reason | undefined;
  /** The link failed, so it may or may not have been done. */
  isLost?: boolean;
  page?:
    | wire.Rows
    | wire.ClassList
    | wire.Columns
    | wire.SchoolList
    | wire.StudentList
    | wire.Issued
    | wire.ClassWork
    | wire.ShelfPage
    | wire.LessonNotes
    | undefined;
}

interface PendingRequest {
  bytes: Uint8Array;
  /** It is sent again on each new connection, until it is answered. */
  isKept: boolean;
  wasSent: boolean;
  resolve(answer: Answer): void;
}

const refusal = (message: Message): Answer => ({ ok: false, message });

/** A session's requests, and their answers. */
export class RequestQueue {
  #send: ((bytes: Uint8Array) => void) | undefined;
  #lastRequest = 0;
  #waiting = new Map<number, PendingRequest>();
  #page: Answer["page"];
  #hasGivenUp = false;
  #takePart: ((part: wire.ExportPart, end?: Answer) => void) | undefined;

  get rowsWaiting(): number {
    return [...this.#waiting.values()].filter((pending) => pending.isKept).length;
  }

  /** With no connection it is refused on the spot, but a Record waits for one. */
  ask<K extends RequestKind>(kind: K, fields: Fields<K>): Promise<Answer> {
    const isKept = kind === "Record";
    const request = ++this.#lastRequest;
    const bytes = encode(kind, { ...fields, request });
    return new Promise((resolve) => {
      const refuse = (id: string): void => resolve(refusal({ id }));
      if (bytes.length > maxToServerBytes) return refuse("request-too-large");
      if (!isKept && !this.#send) return resolve({ ...refusal({ id: "offline" }), isLost: true });
      if (isKept && this.#hasGivenUp) return refuse("record-offline");
      if (isKept && this.rowsWaiting === maxUnconfirmedRows) return refuse("record-unconfirmed");
      this.#waiting.set(request, { bytes, isKept, wasSent: !!this.#send, resolve });
      this.#send?.(bytes);
    });
  }

  /** Gives `take` each part as it comes. The answer says whether they were all there. */
  async download<K extends "Export" | "Backup" | "Inspect">(
    kind: K,
    fields: Fields<K>,
    take: (part: wire.ExportPart) => void,
  ): Promise<Answer> {
    if (this.#takePart) return refusal({ id: "server-export-running" });
    const ended = new Promise<Answer>((resolve) => {
      this.#takePart = (part, end): void => {
        take(part);
        if (end) resolve(end);
      };
    });
    const begun = await this.ask(kind, fields);
    const answer = begun.ok ? await ended : begun;
    this.#takePart = undefined;
    return answer;
  }

  opened(send: (bytes: Uint8Array) => void): void {
    this.#send = send;
    this.#hasGivenUp = false;
    for (const pending of this.#waiting.values()) {
      pending.wasSent = true;
      send(pending.bytes);
    }
  }

  /** Refuses the rows that are waiting, and any more until it is opened again. */
  giveUpRows(): void {
    this.#hasGivenUp = true;
    const values = { count: this.rowsWaiting };
    // A row that was sent may have been stored, and only its answer lost.
    const wasAnySent = [...this.#waiting.values()].some(({ wasSent }) => wasSent);
    const answer = refusal({ id: wasAnySent ? "rows-maybe-lost" : "rows-lost", values });
    for (const request of this.#waiting.keys()) this.#settle(request, answer);
  }

  closed(): void {
    this.#send = undefined;
    this.#takePart?.(new wire.ExportPart(), refusal({ id: "export-cut" }));
    for (const [request, { isKept }] of this.#waiting) {
      if (!isKept) this.#settle(request, { ...refusal({ id: "answer-lost" }), isLost: true });
    }
  }

  take(message: wire.Accepted | wire.Refusal | NonNullable<Answer["page"]> | wire.ExportPart): void {
    if (message instanceof wire.ExportPart) {
      const { more, problem } = message;
      const end = problem ? refusal({ id: "export-failed", values: { why: problem } }) : { ok: true };
      this.#takePart?.(message, more ? undefined : end);
      return;
    }
    if ("request" in message) {
      this.#settle(message.request, {
        ok: !(message instanceof wire.Refusal),
        message: message.text ? messageOf(message.text, message.wording) : undefined,
        reason: message instanceof wire.Refusal ? message.reason : undefined,
        page: this.#page,
      });
    }
    this.#page = "request" in message ? undefined : message;
  }

  #settle(request: number, answer: Answer): void {
    this.#waiting.get(request)?.resolve(answer);
    this.#waiting.delete(request);
  }
}
