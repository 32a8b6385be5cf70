// What the page and its worker tell each other. A connection is a number, which the page chooses.

export type ToWorker =
  | { kind: "start"; database: Uint8Array | undefined; teacherKey: string }
  | { kind: "connect" | "disconnect"; id: number }
  | { kind: "send"; id: number; bytes: Uint8Array };

/** With no bytes, the core has hung up. */
export type Packet = [id: number, bytes?: Uint8Array];

export type FromWorker =
  | { kind: "started"; problem: string }
  /** `database` is the whole file, if it has changed. The packets may confirm what is in it. */
  | { kind: "output"; packets: Packet[]; database: Uint8Array | undefined };
