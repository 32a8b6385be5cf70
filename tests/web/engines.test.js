// The heart of a lesson, in each of the three browser engines.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { engines } from "./engines.js";
import { checkFittedG, recordThreeLengths } from "./pendulum_lab.js";
import { eventually, recordsOf, startRelay, startServer, teacherKey } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

/** Long enough for Firefox to be holding failed WebSockets back by several seconds. */
const outageMs = 12_000;

/** Runs in the page. Notes when each socket is opened, and when the server first answers on it. */
function watchSockets() {
  const Usual = WebSocket;
  window.sockets = [];
  window.WebSocket = class extends Usual {
    constructor(link) {
      super(link);
      const note = {};
      window.sockets.push(note);
      this.addEventListener("message", () => Object.assign(note, { heardAt: Date.now() }), { once: true });
    }
  };
}

/** Draws a pendulum on a fresh page of the builder, drags its bob aside and runs it. */
async function buildPendulum(user) {
  await user.press("New experiment");
  await user.press("Rod");
  const { x, y } = await user.evaluate(() => {
    const box = document.querySelector(".drawing").getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 4 };
  });
  const stroke = async (...places) => {
    await user.moveMouse(places[0]);
    await user.setButton(true);
    for (const place of places.slice(1)) await user.moveMouse(place);
    await user.setButton(false);
  };
  await stroke({ x, y }, { x, y: y + 80 }, { x, y: y + 160 });
  await user.shows('.drawing[aria-busy="false"]', /ball/);
  await stroke({ x, y: y + 160 }, { x: x + 80, y: y + 120 }, { x: x + 160, y });
  await user.shows('.drawing[aria-busy="false"]', /ball/);
  await user.press("Acceleration y");
  await user.press("Text");
  assert.match(
    await user.evaluate(() => document.querySelector(".file-text").value),
    /under = "rod", length = 1, angle = "90°"/,
  );
  await user.press("Run");
  await user.shows(".cards", /Ball: Acceleration y/);
}

for (const [name, open] of Object.entries(engines)) {
  test(`in ${name}, a teacher draws a pendulum and runs it`, async (t) => {
    const user = await open(t);
    await user.open(new URL("build", (await startServer(t)).link).href);
    await user.type("Teacher key", teacherKey);
    await buildPendulum(user);
  });

  test(`in ${name}, a student joins, lifts, rejoins, drags and records, and the desk fits a line`, async (t) => {
    const server = await startServer(t);
    const relay = await startRelay(t, server);
    await server.ctl("set", "ceiling=5");
    const [balls, pendulum] = [await server.watch("balls"), await server.watch("pendulum")];
    const user = await open(t);
    await user.open(relay.address);
    await user.type("Your name", "ana");
    await user.shows(".label.mine", /ana/);
    assert.equal(await user.evaluate(() => !!document.querySelector(".no-picture")), false);

    await user.moveMouse(await user.find("Lift: yours"));
    await user.setButton(true);
    await eventually("the button lifted the ball", () => balls("y1_m") > 3);
    await user.setButton(false);
    await user.setKey("d", true);
    await eventually("the key lifted another", () => balls("y3_m") > 3 && balls("y1_m") === 1);
    await keepScreenshot(`${name} student`, user.screenshot);
    await user.setKey("d", false);

    await user.evaluate(watchSockets);
    for (const isSilent of [false, true]) {
      relay.cut({ isSilent });
      await user.shows(".notice", /Trying to rejoin/);
      await sleep(isSilent ? 3000 : outageMs);
      // No socket has been tried, so none is held back, whatever the machine's speed.
      assert.equal(await user.evaluate(() => window.sockets.length), 0);
      const mendedAt = Date.now();
      relay.mend();
      const heardAt = await eventually("it rejoined", () =>
        user.evaluate(() => window.sockets[0]?.heardAt ?? 0),
      );
      t.diagnostic(
        `${name} rejoined ${heardAt - mendedAt} ms after a ${isSilent ? "silent" : "refusing"} link came back`,
      );
      assert.ok(heardAt - mendedAt < 2000);
      await user.evaluate(() => window.sockets.splice(0));
      await user.shows(".hint", /./);
    }

    await user.press("Scene: ");
    await user.press("Pendulum");
    await user.shows(".card", /Period/);
    await user.evaluate(() => document.querySelector(".handle").focus());
    await user.shows(".handle", /Arrow keys/);
    const [bob, middle] = await user.evaluate(() =>
      [".handle", ".surface"]
        .map((each) => document.querySelector(each).getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );
    await user.moveMouse(bob);
    await user.setButton(true);
    for (const share of [0.5, 1])
      await user.moveMouse({ x: bob.x - 2 * share * (bob.x - middle.x), y: bob.y });
    await eventually("the bob was dragged to the other side", () => Math.abs(pendulum("angle_deg") + 30) < 2);
    await user.setButton(false);
    await eventually("it swung back", () => pendulum("angle_deg") > 20);

    await server.ctl("set", "--scene", "pendulum", "angle=3");
    await recordThreeLengths(user);
    assert.deepEqual(
      recordsOf((await server.ctl("export")).split("\n")).map((row) => row.length_m),
      ["0.25", "0.5", "1"],
    );

    await user.open(new URL("desk", server.link).href);
    await user.type("Teacher key", teacherKey);
    await checkFittedG(user);
    await keepScreenshot(`${name} desk`, user.screenshot);
  });
}

for (const [name, open] of Object.entries(engines)) {
  test(`in ${name}, a student reads maths, sketches a prediction, and drags a line through a row`, async (t) => {
    const server = await startServer(t, ["--lesson", "speeding-up"]);
    const user = await open(t);
    const boxOf = (selector) =>
      eventually(`there was a ${selector}`, () =>
        user.evaluate((wanted) => {
          const element = document.querySelector(wanted);
          element?.scrollIntoView({ block: "center" });
          return element?.getBoundingClientRect().toJSON() ?? null;
        }, selector),
      );
    const drag = async ({ x, y, width, height }, ...shares) => {
      for (const [place, [across, down]] of shares.entries()) {
        await user.moveMouse({ x: x + across * width, y: y + down * height });
        if (place === 0) await user.setButton(true);
      }
      await user.setButton(false);
    };
    await user.open(server.link);
    await user.type("Your name", "ana");
    await drag(await boxOf(".sketch-pad"), [0.02, 0.98], [0.5, 0.5], [0.98, 0.02]);
    await user.press("Hand in");
    await user.shows(".verdict", /Your prediction is in/);
    const [{ answer }] = recordsOf((await server.ctl("export", "--answers")).split("\n"));
    // The axes go to 1 s and 4 m/s, and the line was drawn from corner to corner.
    const points = answer
      .replace(/["']/g, "")
      .split("; ")
      .map((pair) => pair.split(" ").map(Number));
    assert.ok(
      points.length > 50 && points.every(([time, speed]) => Math.abs(speed - 4 * time) < 0.3),
      answer,
    );

    await user.press("Start");
    await user.shows(".banner", /Finished/);
    await user.press("Record");
    await user.press("Step 4");
    await user.shows(".worksheet .katex", /s=/);
    await user.press("Table and graph");
    await user.press("My own line");
    await drag(await boxOf(".line-grip"), [0.5, 0.5], [0.5, 1], [0.5, 1.5]);
    await user.shows(".saved", /All saved/);
    await user.shows(".fit-result", /Your line: slope (?!0[ ,])[\d.]+/);
    await keepScreenshot(`${name} worksheet`, user.screenshot);
  });
}
