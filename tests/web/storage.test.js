// What the desk says when the server's data, or the page itself, goes wrong.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { buttonOf, join, launch, openDesk, openTab, press, saved, shows } from "./browser.js";
import { eventually, folderFor, program, recordsOf, run, startRelay, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const laptop = { viewport: { width: 1366, height: 768 } };

async function largeClass(t, rows) {
  const data = folderFor(t);
  const file = joinPath(data, "class.sqlite");
  await run(program("physroom-write-large-class"), file, `${rows}`);
  return { data, file };
}

const recordRows = (server, count) =>
  server.ctl(
    "watch",
    "--duration",
    "0.5",
    ...Array.from({ length: count }, (_, i) => ["--row-at", `${i / 50}`]).flat(),
  );

test("the desk warns for as long as the disk is full, and a student is told the same", async (t) => {
  const server = await startServer(t, [], { launcher: ["bash", "-c", 'ulimit -f 400 && exec "$0" "$@"'] });
  await eventually("the disk filled", () =>
    recordRows(server, 15).then(
      () => false,
      () => true,
    ),
  );
  const browser = await launch(t);
  const desk = await openDesk(browser, server, laptop);
  const page = await join(await openTab(browser, server.link), "Ana");
  await press(page, "Record");
  await shows(page, ".notice", /server cannot save/i);
  await press(desk, "Freeze");
  for (let look = 0; look < 30; ++look, await sleep(100))
    assert.match(await desk.locator(".storage").innerText(), /cannot save/);
  await keepScreenshot("full disk", () => desk.screenshot());
  assert.ok((await saved(desk, buttonOf(desk, "Download all rows"))).split("\n").length > 15);
});

test("the desk names damage, and downloads every row that could be read", async (t) => {
  const { data, file } = await largeClass(t, 1030);
  const bytes = readFileSync(file);
  const middle = 4096 * Math.floor(bytes.length / 2 / 4096);
  writeFileSync(file, bytes.fill(0, middle, middle + 4096));
  const desk = await openDesk(await launch(t), await startServer(t, [], { data }), laptop);
  const [, lost] = await shows(desk, ".storage", /found damaged.*could not be read: \W*(\d+)/);
  await desk.locator(".results .plot canvas").waitFor();
  await keepScreenshot("damaged file", () => desk.screenshot());
  assert.equal(
    recordsOf((await saved(desk, buttonOf(desk, "Download all rows"))).split("\n")).length,
    1030 - lost,
  );
  await press(desk, "I have read this");
  assert.equal(await desk.locator(".storage").innerText(), "");
});

test("a download straight after a withdrawal and new rows is current", async (t) => {
  const server = await startServer(t, [], await largeClass(t, 10_000));
  const desk = await openDesk(await launch(t), server, laptop);
  await shows(desk, ".results-foot", /\d+ points/);
  await press(desk, "Table");
  await desk.locator(".sheet button").first().click();
  await desk
    .getByRole("dialog")
    .getByRole("button", { name: /^Withdraw/ })
    .click();
  await recordRows(server, 15);
  assert.equal(
    recordsOf((await saved(desk, buttonOf(desk, "Download all rows"))).split("\n")).length,
    10_014,
  );
});

test("a request that the connection cuts off, and a page that cannot start, each end in a message", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server);
  const browser = await launch(t);
  const desk = await openDesk(browser, { link: relay.address });
  relay.cut();
  await shows(desk, ".notice", /Trying to rejoin/);
  await press(desk, "Download all rows");
  await shows(desk, ".notice", /connect/i);

  for (const [answer, cause] of [
    [(route) => route.abort(), /did not arrive/],
    [
      (route) => route.fulfill({ contentType: "text/javascript", body: "throw new Error('no luck')" }),
      /no luck/,
    ],
  ]) {
    const page = await openTab(browser, "");
    await page.route("**/teacher.js", answer);
    await page.goto(new URL("desk", server.link).href);
    await shows(page, "[role=alert]", cause);
  }
});
