import { maxToServerBytes, maxUnconfirmedRows } from "#constants";
import * as wire from "#wire";
import { encode, type Fields } from "./codec.ts";

export type RequestKind =
  | "Watch"
  | "Follow"
  | "SetValues"
  | "Command"
  | "Record"
  | "Withdraw"
  | "ListRows"
  | "ListClass"
  | "Order"
  | "Export"
  | "Upload";

export interface Answer {
  ok: boolean;
  /** What was done, or why nothing was. */
  text: string;
  page?: wire.Rows | wire.ClassList | undefined;
}

interface PendingRequest {
  bytes: Uint8Array;
  /** It is sent again on each new connection, until it is answered. */
  isKept: boolean;
  wasSent: boolean;
  resolve(answer: Answer): void;
}

const outOfReach = "the server has been out of reach for over a minute";

/** A session's requests, and their answers. */
export class RequestQueue {
  #send: ((bytes: Uint8Array) => void) | undefined;
  #lastRequest = 0;
  #waiting = new Map<number, PendingRequest>();
  #page: Answer["page"];
  #hasGivenUp = false;
  #takePart: ((part: Pick<wire.CsvPart, "text" | "more" | "problem">) => void) | undefined;

  get rowsWaiting(): number {
    return [...this.#waiting.values()].filter((pending) => pending.isKept).length;
  }

  /** With no connection it is refused on the spot, but a Record waits for one. */
  ask<K extends RequestKind>(kind: K, fields: Fields<K>): Promise<Answer> {
    const isKept = kind === "Record";
    const request = ++this.#lastRequest;
    const bytes = encode(kind, { ...fields, request });
    return new Promise((resolve) => {
      const refuse = (text: string): void => resolve({ ok: false, text });
      if (bytes.length > maxToServerBytes) return refuse(`a request holds at most ${maxToServerBytes} bytes`);
      if (!isKept && !this.#send) return refuse("the server cannot be reached just now");
      if (isKept && this.#hasGivenUp) return refuse(`not recorded, as ${outOfReach}`);
      if (isKept && this.rowsWaiting === maxUnconfirmedRows)
        return refuse("not recorded, as the server has not yet confirmed the last rows");
      this.#waiting.set(request, { bytes, isKept, wasSent: !!this.#send, resolve });
      this.#send?.(bytes);
    });
  }

  /** Gives `take` each piece of a class's CSV as it comes. The answer says whether it was whole. */
  async export(fields: Fields<"Export">, take: (text: string) => void): Promise<Answer> {
    if (this.#takePart) return { ok: false, text: "an export is still on its way" };
    const ended = new Promise<Answer>((resolve) => {
      this.#takePart = ({ text, more, problem }): void => {
        take(text);
        if (!more) resolve({ ok: problem === "", text: problem });
      };
    });
    const begun = await this.ask("Export", fields);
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
    const rows = this.rowsWaiting === 1 ? "your last row" : `your last ${this.rowsWaiting} rows`;
    // A row that was sent may have been stored, and only its answer lost.
    const wasAnySent = [...this.#waiting.values()].some(({ wasSent }) => wasSent);
    const text = `${rows} ${wasAnySent ? "may not have been" : "could not be"} recorded, as ${outOfReach}`;
    for (const request of this.#waiting.keys()) this.#settle(request, { ok: false, text });
  }

  closed(): void {
    this.#send = undefined;
    this.#takePart?.({
      text: "",
      more: false,
      problem: "the connection was lost before the export was whole",
    });
    for (const [request, { isKept }] of this.#waiting) {
      if (!isKept)
        this.#settle(request, { ok: false, text: "the connection was lost before the server answered" });
    }
  }

  take(message: wire.Accepted | wire.Refusal | wire.Rows | wire.ClassList | wire.CsvPart): void {
    if (message instanceof wire.CsvPart) {
      this.#takePart?.(message);
      return;
    }
    if ("request" in message) {
      this.#settle(message.request, {
        ok: !(message instanceof wire.Refusal),
        text: message.text,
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
