// The real programs of the build in PHYSROOM_BIN, on loopback.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const code = "ABCD2345";
export const teacherKey = "a key that is long enough";
export const program = (name) => join(process.env.PHYSROOM_BIN, name);
export const run = async (...[command, ...words]) =>
  (await promisify(execFile)(command, words, { maxBuffer: 1e8 })).stdout;

/** It is removed when the test ends. */
export function folderFor(test) {
  const folder = mkdtempSync(join(tmpdir(), "physroom-"));
  cleanUp(test, () => rmSync(folder, { recursive: true }));
  return folder;
}

const cleanUps = new WeakMap();

/** The last to be asked for is done first. All are done even if one fails, as a live child would hang the run. */
export function cleanUp(test, act) {
  if (!cleanUps.has(test)) {
    cleanUps.set(test, []);
    test.after(async () => {
      const failures = [];
      for (const each of cleanUps.get(test).reverse()) {
        try {
          await each();
        } catch (why) {
          failures.push(why);
        }
      }
      if (failures.length > 0) throw failures[0];
    });
  }
  cleanUps.get(test).push(act);
}

/** A child that ends with the test at the latest. */
export function start(test, command, words, environment = {}) {
  const child = spawn(command, words, { env: { ...process.env, ...environment } });
  // Its pipes close only when its own children have ended too, and Chromium's write to the profile until then.
  const exited = once(child, "close");
  let log = "";
  child.stderr.on("data", (more) => {
    log += more;
  });
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  cleanUp(test, () => stop());
  return {
    lines: createInterface(child.stdout),
    stop,
    log: () => log,
    status: exited.then(([status]) => status),
  };
}

/** Waits for a true value, for a time that is generous even for a loaded machine, and gives it. */
export async function eventually(what, condition) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(40)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`it did not happen that ${what}`);
}

/** The lines of CSV with no quotes in it, as objects. */
export function recordsOf([header, ...lines], separator = ",") {
  const names = header.split(separator);
  return lines
    .filter(Boolean)
    .map((line) => Object.fromEntries(line.split(separator).map((cell, i) => [names[i], cell])));
}

export async function startServer(
  test,
  flags = [],
  { port = "0", webPort = "0", data = folderFor(test), launcher = [] } = {},
) {
  const settings = ["--bind", "127.0.0.1", "--port", port, "--web-port", webPort, "--data", data];
  const [command, ...before] = [...launcher, program("physroom-server")];
  const child = start(test, command, [
    ...before,
    ...settings,
    "--code",
    code,
    "--teacher-key",
    teacherKey,
    ...flags,
  ]);
  const printed = [];
  child.lines.on("line", (line) => printed.push(line));
  await eventually("the server started", () => printed.at(-1)?.startsWith("The teacher key"));
  const [address, web] = printed.slice(0, 2).map((line) => line.split(" ").at(-1));
  const link = printed.find((line) => line.includes("#code=")).trim();
  const ctl = (command, ...words) =>
    run(program("physroom-ctl"), command, address, "--teacher-key", teacherKey, ...words);
  return {
    ...child,
    address,
    web,
    link,
    printed,
    ctl,
    people: async () =>
      JSON.parse(await ctl("roster")).rooms.flatMap(({ name, people }) =>
        people.map((each) => ({ ...each, room: name })),
      ),
    startAgain: () =>
      startServer(test, flags, { port: address.split(":")[1], webPort: web.split(":")[1], data }),

    /** Gives a function that gives a readout of room 1's newest snapshot. */
    async watch(scene) {
      const watcher = start(test, program("physroom-ctl"), [
        "watch",
        address,
        "--code",
        code,
        "--scene",
        scene,
      ]);
      const lines = [];
      watcher.lines.on("line", (line) => {
        lines[Math.min(lines.length, 1)] = line;
      });
      await eventually("a snapshot came", () => lines.length === 2);
      return (name) => Number.parseFloat(recordsOf(lines)[0][name]);
    },
  };
}

/** A way to a server's web port that can be cut and mended. Its `address` is the students' link. */
export async function startRelay(test, server) {
  const [host, port] = server.web.split(":");
  const sockets = new Set();
  let isCut = false;
  let swallows = false;
  const relay = createServer((near) => {
    if (isCut && swallows) return sockets.add(near.on("error", () => near.destroy()));
    if (isCut) return near.destroy();
    const far = connect(port, host);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, host), "listening");
  // A link that `isSilent` neither refuses a connection nor ever answers it, as when the Wi-Fi is out of range.
  const cut = ({ isSilent = false } = {}) => {
    [isCut, swallows] = [true, isSilent];
    for (const socket of sockets) socket.destroy();
  };
  cleanUp(test, () => relay.close() && cut());
  return {
    address: server.link.replace(server.web, `${host}:${relay.address().port}`),
    cut,
    mend: () => {
      isCut = false;
    },
  };
}
