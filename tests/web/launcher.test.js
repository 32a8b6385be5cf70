// physroom-desk on Linux, and what the desk adds for it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { buttonOf, launch, leave, openTab, press, shows } from "./browser.js";
import { deskAt, fakeDesktop, laptop, liftAndRecord, stopFromDesk } from "./launcher.js";
import { accessibilityFaults, layoutFaults } from "./layout_faults.js";
import { cleanUp, eventually, folderFor, program, start, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

function launcherFor(t, data = folderFor(t)) {
  const desktop = fakeDesktop(t);
  const click = (...flags) =>
    start(t, program("physroom-desk"), ["--data", data, "--port", "0", ...flags], desktop.environment);
  return { ...desktop, click, data };
}

test("a click opens the desk signed in, a second opens the same one, and Stop keeps the rows", async (t) => {
  const { click, nextLink, callsOf, data } = launcherFor(t);
  const browser = await launch(t);
  const first = click();
  const link = await nextLink();
  const desk = await deskAt(browser, link);
  assert.equal(statSync(join(data, "desk-address")).mode & 0o077, 0);
  await shows(await openTab(browser, link), ".problem", /has been used/);

  assert.equal(await click().status, 0);
  const second = await deskAt(browser, await nextLink());
  assert.equal(second.url(), desk.url());
  await second.close();

  assert.deepEqual(callsOf("systemd-inhibit"), []);
  const ana = await liftAndRecord(browser, desk, "Ana");
  await eventually("the computer was kept awake", () => callsOf("systemd-inhibit")[0]?.includes("sleep"));
  await leave(ana);
  await eventually("it was let sleep", () => callsOf("systemd-inhibit")[1] === "released");

  await stopFromDesk(desk);
  assert.equal(await first.status, 0);
  assert.match(readFileSync(join(data, "physroom.log"), "utf8"), /stopping/);

  const again = click();
  const next = await deskAt(browser, await nextLink());
  await shows(next, ".results-foot", /1 (point|row)/);
  assert.equal(await click("--stop").status, 0);
  await shows(next, "main", /physroom has stopped/);
  assert.equal(await again.status, 0);
  assert.equal(await click("--stop").status, 0);
  assert.deepEqual(callsOf("notify-send"), []);
});

test("a port that is taken gives way to another, and a failure to start is put on the screen", async (t) => {
  const other = createServer();
  await once(other.listen(0, "127.0.0.1"), "listening");
  cleanUp(t, () => other.close());
  const taken = other.address().port;
  const { click, nextLink } = launcherFor(t);
  click("--web-port", `${taken}`);
  const { port, origin } = new URL(await nextLink());
  assert.notEqual(Number(port), taken);
  assert.ok((await fetch(`${origin}/healthz`)).ok);

  const data = folderFor(t);
  await startServer(t, [], { data });
  const late = launcherFor(t, data);
  assert.equal(await late.click().status, 1);
  assert.match(late.callsOf("notify-send")[0], /could not start: another physroom-server/);
});

test("after a minute with nobody in, the desk says what to try", async (t) => {
  const { click, nextLink } = launcherFor(t);
  click();
  const desk = await openTab(await launch(t), "", laptop);
  await desk.clock.install();
  await desk.goto(await nextLink());
  await buttonOf(desk, "If students cannot get in").waitFor();
  assert.doesNotMatch(await desk.locator(".joining").innerText(), /No other device/);
  await eventually("it said that nobody has come", async () => {
    await desk.clock.fastForward("00:10");
    return /No other device has reached this computer/.test(await desk.locator(".joining").innerText());
  });

  const faults = [];
  for (const opener of ["", "If students cannot get in", "Stop…"]) {
    if (opener) await press(desk, opener);
    for (const viewport of [{ width: 320, height: 568 }, laptop.viewport]) {
      await desk.setViewportSize(viewport);
      await desk
        .locator(`[data-layout=${viewport.width < 500 ? "phone" : "wide"}]`)
        .waitFor({ state: "attached" });
      await keepScreenshot(`launcher ${opener} ${viewport.width}`, () => desk.screenshot());
      faults.push(...(await desk.evaluate(layoutFaults)), ...(await accessibilityFaults(desk)));
    }
    if (opener.startsWith("If")) await shows(desk, "dialog", /firewall[\s\S]*public[\s\S]*isolation/);
    await desk.keyboard.press("Escape");
  }
  assert.deepEqual(faults, []);
});
