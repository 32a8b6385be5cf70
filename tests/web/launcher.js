// physroom-desk, as a click starts it, on Linux or under wine.

import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join as pathOf } from "node:path";
import { buttonOf, join, openTab, press, record, shows } from "./browser.js";
import { eventually, folderFor } from "./programs.js";

/**
 * Stands in for the desktop's programs. Each notes its arguments, and the inhibitor also when it ends. Wine, too,
 * opens a link with xdg-open.
 */
export function fakeDesktop(test) {
  const folder = folderFor(test);
  const write = (name, rest = "") =>
    writeFileSync(pathOf(folder, name), `#!/bin/sh\necho "$*" >>"$0.calls"\n${rest}\n`, { mode: 0o755 });
  write("xdg-open");
  write("notify-send");
  write("systemd-inhibit", `trap 'echo released >>"$0.calls"; exit' TERM\nwhile :; do sleep 0.1; done`);
  const callsOf = (name) => {
    const path = pathOf(folder, `${name}.calls`);
    return existsSync(path) ? readFileSync(path, "utf8").split("\n").slice(0, -1) : [];
  };
  let linksTaken = 0;
  return {
    environment: { PATH: `${folder}:${process.env.PATH}` },
    callsOf,
    async nextLink() {
      const link = await eventually("the browser was opened", () => callsOf("xdg-open")[linksTaken]);
      ++linksTaken;
      return link;
    },
  };
}

export const laptop = { viewport: { width: 1366, height: 768 } };

/** Opens a launcher's link, which must lead to the desk with no key. */
export async function deskAt(browser, link) {
  const desk = await openTab(browser, link, laptop);
  await desk.locator(".qr").waitFor();
  assert.doesNotMatch(desk.url(), /ticket/);
  return desk;
}

/** Joins by the desk's code, on loopback. Lifts their ball, and records. */
export async function liftAndRecord(browser, desk, name) {
  const code = await desk.locator(".invitation b").innerText();
  const page = await join(await openTab(browser, new URL(`/#code=${code}`, desk.url()).href), name);
  await page.locator(".label.mine").waitFor();
  await page.keyboard.down("Space");
  await page.locator(".marker.mine:visible").waitFor();
  await record(page);
  await page.keyboard.up("Space");
  return page;
}

export async function stopFromDesk(desk) {
  await press(desk, "Stop…");
  await buttonOf(desk, "Stop physroom").click();
  await shows(desk, "main", /physroom has stopped/);
}
