// Browsers among native viewers, and a browser's hold on its seat.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  buttonOf,
  countPixels,
  inDialog,
  isInRoom,
  join,
  launch,
  launchPlain,
  leave,
  openTab,
  partOfPicture,
  press,
  shows,
  typeSetting,
} from "./browser.js";
import { openViewer } from "./desktop.js";
import { code, eventually, startRelay, startServer } from "./programs.js";

const isPale = (red, green, blue) => red > 150 && green > 150 && blue > 150;
const placeOf = async (server, name) =>
  (await server.people())
    .filter((each) => each.name === name)
    .map(({ room, seat, transport }) => `${room} ${seat} ${transport}`)
    .join();
const isAt = (server, name, place) =>
  eventually(`${name} was at ${place}`, async () => (await placeOf(server, name)) === place);

test("a browser and a native viewer share a room, and each sees the other's ball rise", async (t) => {
  const server = await startServer(t);
  await server.ctl("set", "ceiling=7");
  const viewer = await openViewer(t, [server.address, "--code", code, "--name", "Ben", "--seat", "5"]);
  const page = await join(await openTab(await launch(t), `${server.link}&seat=3`), "Ana");
  await inDialog(page, "Room 1", () => shows(page, ".roster", /3\s+Ana[\s\S]*5\s+Ben/));
  await isAt(server, "Ana", "1 3 web");

  // A ball that rests against the ceiling is white. These are the places of the third and the fifth there.
  const third = { x: 235, y: 60, width: 75, height: 190 };
  const fifth = { x: 380, y: 60, width: 110, height: 190 };
  const seen = async () => [
    viewer.count(third, isPale) > 400,
    viewer.count(fifth, isPale) > 400,
    (await countPixels(page, await partOfPicture(page, [0.43, 0, 0.57, 0.45]), isPale)) > 400,
    (await countPixels(page, await partOfPicture(page, [0.68, 0, 0.9, 0.45]), isPale)) > 400,
  ];
  const bothSee = (what, wanted) => eventually(what, async () => `${await seen()}` === `${wanted},${wanted}`);
  await eventually(
    "the window had balls in it",
    () => viewer.count({ ...third, y: 290, height: 130 }, isPale) > 400,
  );
  await bothSee("both were down", [false, false]);
  await typeSetting(page, "Blue mass (kg)", "1,5");
  await eventually(
    "the box let go of the keys",
    async () => (await page.locator("input:focus").count()) === 0,
  );
  await page.keyboard.down("Space");
  await bothSee("Ana's rose", [true, false]);
  await page.keyboard.up("Space");
  await viewer.xdotool("mousemove", "400", "300", "keydown", "space");
  await bothSee("Ben's rose, and Ana's fell", [false, true]);

  await page.keyboard.press("g");
  await shows(page, ".notice", /That belongs to Ben/);
  assert.deepEqual(page.complaints, []);
});

test("a browser keeps its seat through a reload, a newer tab and a restart of the server", async (t) => {
  let server = await startServer(t);
  const page = await join(await openTab(await launch(t), `${server.link}&room=Blue&seat=4`), "Ana");
  const [{ number }] = await server.people();
  await page.reload();
  await isInRoom(page);
  assert.deepEqual(
    (await server.people()).map((each) => [each.number, each.seat, each.transport]),
    [[number, 4, "web"]],
  );

  const newer = await page.context().newPage();
  await newer.goto(new URL("/", server.link).href);
  await isInRoom(newer);
  await shows(page, ".problem", /open in another tab/);
  await join(page, "Ana");
  await shows(newer, ".problem", /open in another tab/);
  await isAt(server, "Ana", "Blue 4 web");
  assert.deepEqual(page.complaints, []);

  await server.stop();
  await shows(page, ".notice", /Trying to rejoin: the server was stopped/);
  server = await server.startAgain();
  await isAt(server, "Ana", "Blue 4 web");

  await leave(page);
  await isAt(server, "Ana", "");
  // A dialog that closes goes back in the history, which would cut a reload short.
  await eventually("it went back", () => page.evaluate(() => navigation.canGoForward));
  await page.reload();
  assert.equal(await page.getByLabel("Your name").inputValue(), "");
});

test("the next student at a browser is not taken for the last, and another link is followed", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), server.link), "Ana");
  await press(page, "Record");
  await buttonOf(page, "Withdraw this row of Ana").waitFor();
  for (const name of ["Ana", "Ben"]) {
    await leave(page);
    await join(page, name);
    await press(page, "Table");
    await shows(page, ".pane.table", /1 row/);
    assert.equal(await page.locator(".sheet button").count(), 0);
  }

  await page.goto(`${server.link}&room=Blue&seat=2`);
  await join(page, "Ben");
  await inDialog(page, "Room Blue", () => shows(page, ".roster", /2\s+Ben/));

  await server.stop();
  await press(page, "Record");
  await press(page, "Leave");
  await shows(page, "dialog", /not yet confirmed 1 row/);
});

test("hiding the tab lets go of the key, and keeps the seat", async (t) => {
  const server = await startServer(t);
  await server.ctl("set", "ceiling=7");
  const readout = await server.watch("balls");
  const floor = readout("y1_m");
  const profile = await launchPlain(t);
  const page = await profile.newPage();
  await page.goto(server.link);
  await join(page, "Ana");
  await page.keyboard.down("a");
  await eventually("the ball rose", () => readout("y1_m") > floor + 1);
  await sleep(2000); // by when one lease alone would have let it fall
  await eventually("the lease was renewed", () => readout("y1_m") > floor + 4);

  await (await profile.newPage()).bringToFront();
  await eventually("the tab was hidden", () => page.evaluate(() => document.hidden));
  await eventually("the ball fell", () => readout("y1_m") === floor);
  // On a loaded machine, compiling the shaders may already have cost it a connection.
  const before = server.log().length;
  await sleep(11_000); // longer than the server waits for a word
  assert.equal(await placeOf(server, "Ana"), "1 1 web");
  assert.doesNotMatch(server.log().slice(before), /lost the connection/);
});

test("a wrong code, a kick and a stopped server are each explained", async (t) => {
  const server = await startServer(t);
  const page = await openTab(await launch(t), new URL("/#code=WRONG234", server.link).href);
  await press(page, "Join");
  await shows(page, ".problem", /join code is wrong/);
  await page.getByLabel("Join code").fill(" abcd-2345 ");
  await join(page, "Ana");
  await page.reload();
  await isInRoom(page);
  await server.ctl("kick", "Ana");
  await shows(page, ".problem", /teacher/);
  await server.stop();
  await press(page, "Join");
  await shows(page, ".problem", /cannot be reached/);
});

test("a row that is waiting when the page is reloaded with no warning, as on an iPad, is still stored", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server);
  const page = await join(await openTab(await launch(t), relay.address), "Ana");
  relay.cut();
  await shows(page, ".notice", /Trying to rejoin/);
  await press(page, "Record");
  await eventually("the row was kept", () =>
    page.evaluate(() => JSON.parse(localStorage["physroom / ticket"]).rows.length === 1),
  );
  page.on("dialog", (warning) => warning.accept());
  await page.goto("about:blank");
  relay.mend();
  await page.goto(relay.address);
  await eventually("it was stored", async () => (await server.ctl("export")).includes(",Ana,balls,"));
});

test("a join that waits, or whose socket is blocked, says why", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server);
  const page = await openTab(await launch(t), relay.address);
  await buttonOf(page, "Join").waitFor();
  relay.cut({ isSilent: true });
  await press(page, "Join");
  await shows(page, "form", /Waiting for 127\.0\.0\.1:\d+ to answer/);
  await shows(page, ".problem", /No answer came/);

  // So Safari refuses a socket that the page's policy does not name.
  relay.mend();
  await page.evaluate(() => {
    window.WebSocket = class {
      constructor() {
        throw new DOMException("The operation is insecure.", "SecurityError");
      }
    };
  });
  await press(page, "Join");
  await shows(page, ".problem", /blocks the live connection/);
});
