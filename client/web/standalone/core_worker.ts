import source from "physroom-worker";
import { clock, type LineMaker } from "../browser/socket.ts";
import type { FromWorker, Packet, ToWorker } from "./worker_messages.ts";

interface Listeners {
  /** Is given the database after each change. If it gives a promise, the sessions hear nothing until that settles. */
  onChange(database: Uint8Array): Promise<unknown> | undefined;
  /** The worker has failed, and does no more. */
  onFailure(why: string): void;
}

/** The server's core in a worker. It stands in for the network, and the sessions cannot tell. */
export class CoreWorker {
  #worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  #open = new Map<number, (bytes: Uint8Array | undefined) => void>();
  #lastId = 0;
  #delivered: Promise<unknown> = Promise.resolve();
  #onStarted: (problem: string) => void = () => {};

  constructor({ onChange, onFailure }: Listeners) {
    this.#worker.onerror = ({ message }) => {
      this.stop();
      onFailure(message ?? "");
    };
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "started") return this.#onStarted(data.problem);
      const saving = data.database && onChange(data.database);
      this.#delivered = Promise.allSettled([this.#delivered, saving]).then(() => this.#deliver(data.packets));
    };
  }

  /** Gives why it could not start, or an empty text. After a problem it can be tried again. */
  start(database: Uint8Array | undefined, teacherKey: string): Promise<string> {
    this.#tell({ kind: "start", database, teacherKey });
    return new Promise((resolve) => (this.#onStarted = resolve));
  }

  stop(): void {
    this.#worker.terminate();
    this.#open.clear();
  }

  readonly makeLine: LineMaker = (session, attend) => {
    let id = 0;
    return {
      dial: () => {
        id = ++this.#lastId;
        this.#open.set(id, (bytes) => {
          if (bytes) session().received(bytes, clock());
          else session().disconnected({ id: "link-lost" }, clock());
          attend();
        });
        this.#tell({ kind: "connect", id });
        session().connected(clock());
      },
      send: (bytes) => this.#tell({ kind: "send", id, bytes: bytes.slice() }),
      close: () => this.#open.delete(id) && this.#tell({ kind: "disconnect", id }),
    };
  };

  #tell(message: ToWorker): void {
    this.#worker.postMessage(message);
  }

  #deliver(packets: Packet[]): void {
    for (const [id, bytes] of packets) this.#open.get(id)?.(bytes);
  }
}
