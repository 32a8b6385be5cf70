// Teachers, classes and students who come back, on the desk and the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  buttonOf,
  choose,
  inDialog,
  isInRoom,
  join,
  launch,
  leave,
  openDesk,
  openTab,
  phone,
  press,
  record,
  saved,
  shows,
} from "./browser.js";
import { eventually, folderFor, program, recordsOf, run, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const rowsOf = async (server, ...words) =>
  recordsOf((await server.ctl("export", ...words)).split("\n")).map(
    ({ student, student_id }) => `${student} ${student_id}`,
  );

test("a student starts on a laptop, goes on from a phone after a restart, and is one student", async (t) => {
  let server = await startServer(t);
  const browser = await launch(t);
  const laptop = await join(await openTab(browser, server.link), "Ana");
  await record(laptop);
  await press(laptop, "Leave");
  const [personalCode] = await shows(laptop, ".personal-code b", /\w{6}/);
  await press(laptop, "Leave, and forget me here");
  assert.deepEqual(laptop.complaints, []);
  await laptop.close();
  await server.stop();
  server = await server.startAgain();

  const mobile = await openTab(browser, server.link, phone);
  await mobile.getByText("I have joined this class before").click();
  await mobile.getByLabel("Personal code").fill("222222");
  await press(mobile, "Join");
  await shows(mobile, ".problem", /personal code is not one/);
  await keepScreenshot("personal code", () => mobile.screenshot());
  await mobile.getByLabel("Personal code").fill(personalCode.toLowerCase());
  await press(mobile, "Join");
  await isInRoom(mobile);
  await mobile.reload();
  await isInRoom(mobile);
  await record(mobile);
  assert.deepEqual(await rowsOf(server), ["Ana 1", "Ana 1"]);
  assert.deepEqual(mobile.complaints, []);
});

test("a browser is the same student in each of two classes, under two forms of their name", async (t) => {
  const server = await startServer(t);
  const { code } = JSON.parse(await server.ctl("add-class", "9A"));
  const page = await join(await openTab(await launch(t), server.link), "Ana");
  await record(page);
  await page.goto(new URL(`/#code=${code}`, server.link).href);
  await record(await join(page, "Ana Ruiz"));
  await page.goto(server.link);
  await press(page, "Join");
  await isInRoom(page);
  await record(page);
  assert.deepEqual(await rowsOf(server), ["Ana 1", "Ana 1"]);
});

test("a colleague gets a key, adds a class with a list, groups it, and merges and deletes students", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server, { viewport: { width: 1366, height: 768 } });
  await press(desk, "Server…");
  await desk.getByLabel("A colleague's name").fill("Curie");
  await press(desk, "Add the teacher");
  const [key] = await shows(desk, "dialog .code", /\w{20}/);
  await desk.keyboard.press("Escape");
  await press(desk, "Leave");

  await desk.getByLabel("Teacher key").fill(key);
  await press(desk, "Open the desk");
  await desk.getByLabel("A new class's name").fill("9A");
  await press(desk, "Add the class");
  await desk.locator(".qr").waitFor();
  assert.equal(await buttonOf(desk, "Server…").count(), 0);
  await inDialog(desk, "Students…", async () => {
    await desk.getByText("Paste a class list").click();
    await desk.locator("textarea").fill("Last name\tFirst name\nRuiz\tAna\nOkafor\tBen\n<b>\tCy\n");
    await press(desk, "Add these names");
    await shows(desk, ".students", /Ana Ruiz[\s\S]*Ben Okafor[\s\S]*Cy <b>/);
    await keepScreenshot("class list", () => desk.screenshot());
  });

  const { code } = JSON.parse(await server.ctl("classes")).find(({ name }) => name === "9A");
  const page = await openTab(browser, new URL(`/#code=${code}`, server.link).href, phone);
  const joinAs = async (name) => {
    await page.getByLabel("Your name").and(page.locator("select")).selectOption(name);
    await press(page, "Join");
  };
  await joinAs("Cy <b>");
  await isInRoom(page);
  await record(page);
  await leave(page);
  await joinAs("Cy <b>");
  await shows(page, ".problem", /has joined before/);
  await keepScreenshot("name taken", () => page.screenshot());
  await joinAs("Ana Ruiz");
  await isInRoom(page);
  await record(page);

  await choose(desk, "Group size", "Groups of 2");
  await desk.locator(".rooms li").hover();
  await desk.mouse.down();
  await desk.locator(".grouping").hover();
  await desk.getByText("A new room").hover();
  await desk.getByText("A new room").hover({ position: { x: 5, y: 5 } });
  await desk.mouse.up();
  await shows(desk, ".rooms", /Room \W*2[\s\S]*Ana Ruiz/);
  await keepScreenshot("desk of a colleague", () => desk.screenshot());

  await press(desk, "Students…");
  assert.match(await saved(desk, buttonOf(desk, "Save the personal codes as CSV")), /^1,Ana Ruiz,'?\w{6}$/m);
  await desk.getByRole("button", { name: /Cy <b>/ }).click();
  await desk.getByLabel("Is the same student as").selectOption("1");
  for (const name of ["Merge the two…", "Merge them"]) await press(desk, name);
  await shows(desk, ".students", /Ben Okafor/);
  assert.deepEqual(await rowsOf(server, "--class", "9A"), ["Ana Ruiz 1", "Ana Ruiz 1"]);
  await desk
    .getByRole("dialog")
    .getByRole("button", { name: /Ana Ruiz/ })
    .click();
  for (const name of ["Delete the student…", "Delete for good"]) await press(desk, name);
  await shows(page, ".problem", /teacher/);
  assert.deepEqual(await rowsOf(server, "--class", "9A"), []);
  assert.deepEqual([...desk.complaints, ...page.complaints], []);
});

test("the desk's backup is restored to another folder", async (t) => {
  const server = await startServer(t);
  await server.ctl("watch", "--name", "Ana", "--row-at", "0", "--duration", "0.3");
  const desk = await openDesk(await launch(t), server);
  await press(desk, "Server…");
  const [download] = await Promise.all([desk.waitForEvent("download"), press(desk, "Download a backup")]);
  const data = folderFor(t);
  await run(program("physroom-server"), "--data", data, "--restore", await download.path());
  assert.match(readFileSync(`${data}/join-code`, "utf8"), /ABCD2345/);
  assert.equal(await (await startServer(t, [], { data })).ctl("export"), await server.ctl("export"));
  assert.equal((await rowsOf(server)).length, 1);
});

test("at rest the page draws nothing and says little, and a key wakes it", async (t) => {
  const server = await startServer(t);
  await server.ctl("set", "ceiling=7");
  const page = await openTab(await launch(t), "");
  await page.addInitScript(() => {
    window.counts = { draws: 0, frames: 0, sent: 0, received: 0 };
    const [request, send] = [requestAnimationFrame, WebSocket.prototype.send];
    window.requestAnimationFrame = (act) => ++counts.frames && request(act);
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...what) {
      ++counts.draws;
      drawElements.apply(this, what);
    };
    WebSocket.prototype.send = function (bytes) {
      this.isCounted ??= this.addEventListener("message", () => ++counts.received) ?? true;
      ++counts.sent;
      send.call(this, bytes);
    };
  });
  await page.goto(server.link);
  await join(page, "Ana");
  const inTwoSeconds = async () => {
    await page.evaluate(() => Object.assign(counts, { draws: 0, frames: 0, sent: 0, received: 0 }));
    await sleep(2000);
    return page.evaluate(() => counts);
  };
  const comesToRest = () =>
    eventually("it came to rest", async () => {
      const { draws, frames, sent, received } = await inTwoSeconds();
      return draws === 0 && received > 0 && Math.max(frames, received, sent) <= 6;
    });
  await comesToRest();
  const before = await page.locator(".picture").screenshot();
  await comesToRest();
  // Another's doing, which the page learns of only from the server.
  await server.ctl("watch", "--hold", "g@0:0.3", "--duration", "0.4");
  await eventually("it drew that", () => page.evaluate(() => counts.draws > 0));
  await page.keyboard.down("a");
  await eventually(
    "it drew the ball rising",
    async () => !before.equals(await page.locator(".picture").screenshot()),
  );
  await page.keyboard.up("a");
  await comesToRest();
});
