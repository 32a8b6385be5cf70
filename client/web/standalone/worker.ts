// Runs the server's core, in a worker so that drawing cannot hold up its ticks.

import load, { type Core } from "physroom-core";
import type { FromWorker, Packet, ToWorker } from "./worker_messages.ts";

/** The file is in the worker's memory. */
const databasePath = "/class.sqlite";

const loading = load();
const packets: Packet[] = [];
const tell = (message: FromWorker): void => postMessage(message);

/** Gives a function that gives the database whenever it has changed. SQLite counts commits in its header. */
function watchDatabase({ FS }: Core): () => Uint8Array | undefined {
  const file = FS.open(databasePath, "r");
  const counter = new Uint8Array(4);
  let before = "";
  return () => {
    const isWritten = FS.read(file, counter, 0, counter.length, 24) > 0;
    if (!isWritten || `${counter}` === before) return undefined;
    before = `${counter}`;
    return FS.readFile(databasePath);
  };
}

function start(core: Core, database: Uint8Array | undefined, teacherKey: string): void {
  core.FS.writeFile(databasePath, database ?? new Uint8Array());
  const deliver = core.addFunction(
    (id, address, size) => packets.push([id, core.HEAPU8.slice(address, address + size)]),
    "viii",
  );
  const hangUp = core.addFunction((id) => packets.push([id]), "vi");
  const types = ["string", "string", "number", "number"];
  const problem = core.ccall("physroom_start", "string", types, [databasePath, teacherKey, deliver, hangUp]);
  tell({ kind: "started", problem });
  if (problem) return;

  const changedDatabase = watchDatabase(core);
  const tick = (): void => {
    const due = performance.now() + core._physroom_advance();
    setTimeout(tick, Math.ceil(due - performance.now()));
    const output = { kind: "output", packets: packets.splice(0), database: changedDatabase() } as const;
    if (output.packets.length > 0 || output.database) tell(output);
  };
  tick();
}

function take(core: Core, message: ToWorker): void {
  if (message.kind === "start") start(core, message.database, message.teacherKey);
  else if (message.kind === "send") {
    const address = core._malloc(message.bytes.length);
    core.HEAPU8.set(message.bytes, address);
    core._physroom_receive(message.id, address, message.bytes.length);
    core._free(address);
  } else if (message.kind === "connect") core._physroom_connect(message.id);
  else core._physroom_disconnect(message.id);
}

// The page hears of a worker's errors, but not of its rejected promises.
addEventListener("message", ({ data }: MessageEvent<ToWorker>) =>
  loading.then((core) => take(core, data)).catch(reportError),
);
