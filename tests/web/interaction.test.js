// Hands that are quick, links that drop, and browsers that have ideas of their own.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  boxOf,
  buttonOf,
  centreOf,
  choose,
  chooseScene,
  inDialog,
  isInRoom,
  join,
  launch,
  leave,
  openTab,
  partOfPicture,
  placeOfHandle,
  press,
  record,
  saved,
  shows,
  typeSetting,
} from "./browser.js";
import { eventually, recordsOf, startRelay, startServer } from "./programs.js";

const laptop = { viewport: { width: 1100, height: 700 } };
const storedRows = async (server) => recordsOf((await server.ctl("export")).trim().split("\n"));

async function joinScene(t, scene, options = laptop) {
  const server = await startServer(t);
  const relay = await startRelay(t, server);
  const page = await join(await openTab(await launch(t), `${relay.address}&scene=${scene}`, options), "Ana");
  return { server, relay, page };
}

test("what is being typed outlasts an outage and another's change, and an input method's Enter sends nothing", async (t) => {
  const { server, relay, page } = await joinScene(t, "pendulum");
  const box = await boxOf(page, "Length (m)");
  await box.click();
  await page.keyboard.type("2.");
  relay.cut();
  await shows(page, ".notice", /Trying to rejoin/);
  await server.ctl("set", "--scene", "pendulum", "length=3");
  relay.mend();
  await shows(page, ".notice", /set Length to 3 m/);
  await box.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await page.keyboard.type("5\n");
  await shows(page, ".notice", /Ana set Length to 2\.5 m/);

  await leave(page);
  const wouldSubmit = (how) =>
    page
      .getByLabel("Your name")
      .evaluate(
        (each, more) =>
          each.dispatchEvent(
            new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true, ...more }),
          ),
        how,
      );
  assert.deepEqual(
    [await wouldSubmit({ isComposing: true }), await wouldSubmit({ keyCode: 229 }), await wouldSubmit({})],
    [false, false, true],
  );
});

test("a double click records one row and withdraws it once, and the CSV has what the table has", async (t) => {
  const { server, page } = await joinScene(t, "balls");
  await record(page);
  await chooseScene(page, "Pendulum");
  await record(page);
  await buttonOf(page, "Record").dblclick({ delay: 40 });
  await shows(page, ".pane.table", /2 rows\s+and 1 in other scenes/);
  await buttonOf(page, "Withdraw this row of Ana").first().dblclick();
  await shows(page, "dialog", /Ana[\s\S]*Length \(m\): 1/);
  await buttonOf(page, "Withdraw it").dblclick({ delay: 120 });
  await shows(page, ".pane.table", /1 row\s/);
  // The server answers in order, so a second request would have been refused by now.
  const notices = await page.locator(".notice").allInnerTexts();
  assert.doesNotMatch(notices.join(), /no such row/);
  assert.deepEqual(
    (await storedRows(server)).map((row) => row.scene),
    ["balls", "pendulum"],
  );

  assert.equal(await page.locator(".banner").innerText(), "Ready", "the second click started the scene");

  const [row, ...others] = recordsOf((await saved(page, buttonOf(page, "Save CSV"))).split("\n"));
  assert.deepEqual([row.scene, others], ["pendulum", []]);
  assert.equal(Object.keys(row).length - 8, await page.locator(".sheet td").count());
});

test("Space lifts from a slider, a click resumes a pause, and a lock says why", async (t) => {
  const { server, page } = await joinScene(t, "balls");
  const readout = await server.watch("balls");
  await page.getByLabel("Red mass (kg)").click();
  await page.keyboard.press("Tab");
  await page.locator("input[type=range]:focus").waitFor();
  await page.keyboard.down("Space");
  await eventually("the ball rose", () => readout("y1_m") > 2);
  await page.keyboard.up("Space");

  await press(page, "Pause");
  await shows(page, ".banner", /Paused/);
  await page.locator(".surface").click({ position: { x: 30, y: 200 } });
  await buttonOf(page, "Pause").waitFor();

  await server.ctl("lock", "gravity");
  await (await boxOf(page, "Gravity: 9.81 m/s²")).click({ force: true });
  await shows(page, ".notice", /Locked by the teacher/);
  await server.ctl("freeze");
  await shows(page, ".banner", /Frozen/);
  await buttonOf(page, "Restart").click({ force: true });
  await shows(page, ".notice", /The teacher has frozen this room/);
});

test("a reset ends a drag and zeroes the stopwatch, and a ruler's end can be fetched back", async (t) => {
  const { server, page } = await joinScene(t, "pendulum");
  const readout = await server.watch("pendulum");
  for (const name of ["Stopwatch", "Start timing", "Start"]) await press(page, name);
  await shows(page, ".stopwatch", /^0\.[1-9]|^[1-9]/);
  await page.locator(".handle").press("ArrowLeft");
  await shows(page, ".handle .tip", /Enter lets go/);
  await server.ctl("reset", "--scene", "pendulum");
  await shows(page, ".handle .tip", /Arrow keys move it/);
  await shows(page, ".stopwatch", /^0\.000 s\s+Start timing/);
  assert.ok(Math.abs(readout("angle_deg") - 30) < 1e-9);

  await typeSetting(page, "Length (m)", "2");
  await shows(page, ".notice", /set Length to 2/);
  await press(page, "Ruler");
  const [zero, end] = [page.locator(".grip").first(), page.locator(".grip").nth(1)];
  const dragTo = async (grip, { x, y }) => {
    await grip.hover();
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
  };
  const picture = await partOfPicture(page);
  await dragTo(zero, await placeOfHandle(page));
  await dragTo(end, { x: picture.x + picture.width / 2, y: picture.y + 0.3 * picture.height });
  await typeSetting(page, "Length (m)", "0.5");
  await eventually(
    "its grip was at the edge",
    async () => (await centreOf(zero)).y > picture.y + picture.height - 30,
  );
  await dragTo(zero, await centreOf(page.locator(".surface")));
  await page.getByText(/^0\.\d+ m$/).waitFor({ state: "attached" });
});

test("a graph's time starts at 0, and its reading follows the points under the pointer", async (t) => {
  const server = await startServer(t);
  const clock = await server.watch("balls");
  const browser = await launch(t);
  await eventually("the scene had run for a while", () => clock("time_s") > 3);
  const page = await join(await openTab(browser, server.link, laptop), "Ana");
  await press(page, "Graph");
  await page.locator(".plot canvas").waitFor();
  await page.locator(".plot-area").press("ArrowRight");
  await shows(page, ".reading", /1\.000 at 0\.000/);

  const { x, y } = await centreOf(page.locator(".u-over"));
  await page.mouse.move(x, y);
  await shows(page, ".reading", /at [45]\.\d+/);
  await shows(page, ".reading", /at [6-9]\.\d+/);
});

test("the browser's own translation stays, while numbers and buttons still change", async (t) => {
  const { page } = await joinScene(t, "pendulum");
  await press(page, "Readouts");
  // As Chrome's translator does it.
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.parentElement.translate) nodes.push(walker.currentNode);
    for (const node of nodes)
      node.replaceWith(
        Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }),
      );
  });
  await press(page, "START");
  await buttonOf(page, "Pause").waitFor();
  await shows(page, ".label", /PERIOD\s+2\.04\d s/);
  await shows(page, ".room", /RESTART[\s\S]*ANGULAR VELOCITY[\s\S]*LENGTH/);
  assert.deepEqual(page.complaints, []);
});

test("Escape and Back close a dialog, and leave the student in the room", async (t) => {
  const { page } = await joinScene(t, "balls");
  for (const dismiss of [
    () => page.keyboard.press("Escape"),
    () => page.goBack(),
    () => press(page, "Close"),
    () => page.goBack(),
  ]) {
    await press(page, "Room 1");
    await page.getByRole("dialog").waitFor();
    await dismiss();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await sleep(100);
  }
  await isInRoom(page);
});

test("a lesson offers its own tools first, and a link's language shows in the menu", async (t) => {
  const server = await startServer(t, ["--lesson", "pendulum-period"]);
  const page = await join(await openTab(await launch(t), `${server.link}&lang=en`, laptop), "Ana");
  await shows(page, ".switches", /^Table\s+Readouts\s+Stopwatch\s+More tools$/);
  for (const name of ["More tools", "Ruler", "Fewer tools"]) await press(page, name);
  await shows(page, ".switches", /^Table\s+Readouts\s+Stopwatch\s+Ruler\s+More tools$/);
  await inDialog(page, "Language and display", async () =>
    assert.equal(await page.getByRole("combobox", { name: "Language" }).inputValue(), "en"),
  );
});

test("a German browser gets German, decimal commas and semicolons, until the menu says otherwise", async (t) => {
  const server = await startServer(t);
  await server.ctl("lesson", "pendulum-period");
  const page = await openTab(await launch(t), server.link, { ...laptop, locale: "de-DE" });
  await page.getByLabel("Dein Name").fill("שרה");
  await press(page, "Beitreten");
  await shows(page, ".worksheet", /Periodendauer des Pendels[\s\S]*Nächster Schritt/);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await typeSetting(page, "Länge (m)", "1,125");
  await shows(page, ".notice", /^\u2068שרה\u2069 hat Länge auf 1,125 m gesetzt$/);
  await press(page, "Start");
  await buttonOf(page, "Pause").waitFor(); // by when the picture has the new length
  await press(page, "Messen");
  await shows(page, ".sheet", /Länge \(m\)[\s\S]*1,125/);
  assert.match(await saved(page, buttonOf(page, "CSV speichern")), /;1,125;/);

  await inDialog(page, "Sprache und Anzeige", async () => {
    await shows(page, "dialog", /Sprachmodell/);
    await choose(page, "Sprache", "Español");
  });
  await page.reload();
  await buttonOf(page, "Anotar").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "es");
  assert.deepEqual(page.complaints, []);
});
