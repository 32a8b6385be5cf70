// What one student does with the keyboard alone, and with the instruments.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  buttonOf,
  centreOf,
  chooseScene,
  countPixels,
  join,
  launch,
  openTab,
  placeOfHandle,
  press,
  saved,
  shows,
  typeSetting,
} from "./browser.js";
import { eventually, program, recordsOf, run, startRelay, startServer } from "./programs.js";

const sky = { x: 0, y: 100, width: 540, height: 330 };
const builtInScenes = 8;
/** Much of it is steel, which is lighter than the board behind it. */
const isApparatus = (red, green) => Math.max(red, green) > 130;
const isVivid = (red, green, blue) => Math.max(red, green) > blue + 60;

test("the keyboard alone joins, chooses a scene, drags, sets and records", async (t) => {
  const server = await startServer(t);
  const readout = await server.watch("pendulum");
  const page = await openTab(await launch(t), server.link);
  const { keyboard } = page;
  const tabTo = (name, key = "Tab") =>
    eventually(`Tab reached ${name}`, async () => {
      await keyboard.press(key);
      return page.evaluate(
        (start) => (document.activeElement.ariaLabel ?? document.activeElement.textContent).startsWith(start),
        name,
      );
    });
  await page.locator("input:focus").waitFor();
  await keyboard.type("sad\n");
  await page.locator(".surface[aria-label]:focus").waitFor();
  await tabTo("Scene", "Shift+Tab");
  await keyboard.press("ArrowDown");
  await page.locator('.surface[aria-label^="Pendulum"]').waitFor();

  await tabTo("Move the bob");
  for (let i = 0; i < 5; ++i) await keyboard.press("ArrowLeft");
  await eventually("the bob moved", () => readout("angle_deg") < 25);
  await keyboard.press("Enter");
  await eventually("it swung", () => readout("angle_deg") < -5);
  await tabTo("Record");
  await keyboard.press("Space");
  await shows(page, ".rows", /1 row[\s\S]*sad/);
  const cells = await page.locator(".rows td").allInnerTexts();
  const columns = (await page.locator(".rows thead th").allInnerTexts()).slice(1);
  assert.equal(cells[columns.indexOf("length_m")], "1");
  assert.equal(cells[columns.indexOf("gravity_m_s2")], "9.810");
  await tabTo("Length slider");
  for (let i = 0; i < 12; ++i) await keyboard.press("ArrowRight");
  await shows(page, ".notice", /sad set length to 1\.[34]/);
  await keyboard.press("Tab");
  await keyboard.type("1,5 m\n");
  await shows(page, ".notice", /set length to 1\.5/);

  for (const name of ["Graph", "Stopwatch", "Ruler", "Protractor", "View"]) await press(page, name);
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  const controls = nodes.filter(
    (node) =>
      !node.ignored &&
      node.role.value !== "RootWebArea" &&
      node.properties?.some(({ name, value }) => name === "focusable" && value.value),
  );
  assert.ok(controls.length > 30);
  assert.deepEqual(
    controls
      .filter((node) => !node.name.value && node.role.value !== "MenuListPopup")
      .map((node) => node.role.value),
    [],
  );
  assert.deepEqual(page.complaints, []);
});

test("every scene is drawn, from a page of at most 400 kB", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), server.link), "Ana");
  await press(page, "Room");
  const titles = await page.locator(".top-bar option").allInnerTexts();
  for (const title of [...titles].reverse()) {
    const isOfScene = titles.indexOf(title) < builtInScenes ? isVivid : isApparatus;
    await chooseScene(page, title);
    await page.locator(".surface").press("Enter");
    await eventually(`${title} was drawn`, async () => (await countPixels(page, sky, isOfScene)) > 100);
  }
  const loaded = await page.evaluate(() =>
    performance
      .getEntries()
      .flatMap(({ name, transferSize }) => (transferSize ? [[name, transferSize]] : [])),
  );
  const bytes = loaded.reduce((sum, [, size]) => sum + size, 0);
  t.diagnostic(`${bytes} bytes in ${loaded.length} files`);
  assert.ok(bytes > 100_000 && bytes <= 400_000);
  assert.ok(loaded.every(([name]) => name.startsWith(`http://${server.web}/`)));
  assert.deepEqual(page.complaints, []);
});

test("leaves are drawn from samples when a hidden setting keeps the page from predicting them", async (t) => {
  const server = await startServer(t);
  await server.ctl("hide", "--scene", "wind", "mass");
  const page = await join(await openTab(await launch(t), `${server.link}&scene=wind`), "Ana");
  await press(page, "Room");
  await page.locator(".surface").press("Enter");
  await eventually("they were drawn", async () => (await countPixels(page, sky, isVivid)) > 2000);
  assert.deepEqual(page.complaints, []);
});

test("a row that is recorded in an outage is stored as the student saw it", async (t) => {
  const server = await startServer(t);
  const link = await startRelay(t, server);
  const page = await join(await openTab(await launch(t), `${link.address}&scene=pendulum`), "Ana");
  await press(page, "Energy");
  await typeSetting(page, "Length (m)", "1.25");
  await shows(page, ".energy", /Total\s+1\.643/);
  link.cut();
  await shows(page, ".notice", /Trying to rejoin/);
  await press(page, "Record");
  await server.ctl("set", "--scene", "pendulum", "length=2");
  await sleep(8000); // a history of a few seconds would do for a shorter cut
  link.mend();
  const rows = await eventually("it was stored", async () => {
    const stored = recordsOf((await server.ctl("export")).trim().split(/\r?\n/));
    return stored.length > 0 && stored;
  });
  assert.deepEqual(
    rows.map((row) => row.length_m),
    ["1.25"],
  );
  await shows(page, ".rows", /Ana/);
  const csv = await saved(page, buttonOf(page, "Save CSV"));
  assert.deepEqual(recordsOf(csv.split("\n")), rows);
});

test("the page of the scenes has a picture of each, and only links that work anywhere", async (t) => {
  const server = await startServer(t);
  const page = await openTab(await launch(t), server.link);
  await page.getByRole("link", { name: "The scenes" }).click();
  for (const line of (await run(program("physroom-sim"), "--list")).trim().split("\n")) {
    const picture = page.locator(`#${line.split(" ")[0]} + p img`);
    await picture.scrollIntoViewIfNeeded();
    await picture.evaluate((image) => image.decode());
  }
  const links = await page
    .locator("[href], [src]")
    .evaluateAll((all) => all.map((each) => each.getAttribute("href") ?? each.getAttribute("src")));
  for (const link of links) {
    assert.doesNotMatch(link, /^\/|:/);
    assert.ok(
      link.startsWith("#")
        ? await page.locator(link).count()
        : (await page.request.get(new URL(link, page.url()).href)).ok(),
      link,
    );
  }
  assert.deepEqual(page.complaints, []);
});

test("the instruments measure the scene, and the graph is saved", async (t) => {
  const server = await startServer(t);
  const page = await join(
    await openTab(await launch(t), `${server.link}&scene=pendulum`, {
      viewport: { width: 1100, height: 700 },
    }),
    "Ana",
  );
  await typeSetting(page, "Length (m)", "0");
  await shows(page, ".notice", /too small: use 0\.1 to 10 m/);
  await typeSetting(page, "Length (m)", "1,25");
  await shows(page, ".notice", /set length to 1\.25/);
  for (const name of ["Graph", "Energy", "Forces", "Stopwatch", "Ruler"]) await press(page, name);
  await page.locator(".plot canvas").waitFor();
  // The picture runs behind the notices, and has the new length once it has this energy.
  await shows(page, ".energy", /Total\s+1\.643/); // m g L (1 - cos 30°)

  // The rod hangs at 30°, so the pivot is at the middle of the picture, and up by the bob's offset over tan 30°.
  const [bob, { x: middle }] = [await placeOfHandle(page), await centreOf(page.locator(".surface"))];
  for (const [end, to] of [bob, { x: middle, y: bob.y - (bob.x - middle) * Math.sqrt(3) }].entries()) {
    await page.locator(".grip").nth(end).hover();
    await page.mouse.down();
    await page.mouse.move(to.x + 2, to.y + 2);
    await page.mouse.up();
  }
  await page.getByText("1.250 m").waitFor({ state: "attached" });
  await page.locator(".grip").first().press("Shift+ArrowDown");
  await page.getByText(/^1\.25[1-9] m/).waitFor({ state: "attached" });

  await page.locator(".stopwatch").getByText("Start", { exact: true }).click();
  await page.locator(".run").getByText("Start", { exact: true }).click();
  await shows(page, ".stopwatch", /^[1-9]\d*\.\d{3} s/);
  await press(page, "View");
  await page.getByLabel("The kind of CSV").selectOption("true");
  const rows = recordsOf((await saved(page, buttonOf(page, "Save CSV"))).split("\n"), ";");
  assert.ok(rows.length > 10);
  for (const row of rows) assert.match(row.energy_J, /^1,6428/);

  await page.locator(".plot .u-over").hover({ position: { x: 20, y: 50 } });
  await shows(page, ".plot-head", /Angle: \S+ at \d/);
  await page.locator(".surface").hover({ position: { x: 300, y: 300 } });
  await page.mouse.wheel(0, 100);
  await press(page, "Reset view");

  await page.locator(".graph .menu[aria-haspopup]").click();
  for (const name of ["Kinetic", "Potential"]) await page.locator("dialog").getByText(name).click();
  await page.keyboard.press("Escape");
  await shows(page, ".graph header", /2 readouts/);
  await page.locator(".plot [tabindex]").press("ArrowRight");
  await shows(page, ".plot-head", /Kinetic: \d\.\d+(e-\d+)? at \d/);
  await press(page, "Readouts");
  await shows(page, ".readouts", /Their sum\s+1\.643\s+J/);

  await press(page, "View");
  await press(page, "Exchange");
  await eventually(
    "the background was pale",
    async () =>
      (await countPixels(page, { x: 700, y: 120, width: 10, height: 10 }, (red) => red > 170)) === 100,
  );
  assert.deepEqual(page.complaints, []);
});

test("a chime is heard only with the sound on", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), `${server.link}&scene=wind_chime`), "Ana");
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.pitches = [];
    OscillatorNode.prototype.start = function () {
      window.pitches.push(this.frequency.value);
      start.call(this);
    };
  });
  await press(page, "Start");
  await shows(page, ".captions", /Strikes [1-9]/);
  assert.deepEqual(await page.evaluate(() => window.pitches), []);
  await press(page, "View");
  await press(page, "Play sounds");
  await page.keyboard.down("a");
  await eventually("a tone was played", async () => {
    await page.keyboard.press("g", { delay: 300 });
    return page.evaluate(() => window.pitches.some((pitch) => pitch > 100));
  });
  assert.deepEqual(page.complaints, []);
});
