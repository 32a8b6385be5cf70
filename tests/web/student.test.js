// What one student does with the keyboard alone, and with the instruments.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  buttonOf,
  centreOf,
  choose,
  chooseScene,
  countPixels,
  inDialog,
  join,
  launch,
  openTab,
  partOfPicture,
  placeOfHandle,
  press,
  saved,
  shows,
  typeSetting,
  unfold,
} from "./browser.js";
import { eventually, program, recordsOf, run, startRelay, startServer } from "./programs.js";

const builtInScenes = 8;
const sky = [0, 0.08, 1, 0.8];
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
  await keyboard.press("Enter");
  await tabTo("Pendulum");
  await keyboard.press("Enter");
  await page.locator('.surface[aria-label^="Pendulum"]').waitFor();

  await tabTo("Move the bob");
  for (let i = 0; i < 5; ++i) await keyboard.press("ArrowLeft");
  await eventually("the bob moved", () => readout("angle_deg") < 25);
  await keyboard.press("Enter");
  await eventually("it swung", () => readout("angle_deg") < -5);
  await tabTo("Record");
  await keyboard.press("Space");
  await shows(page, ".pane.table", /1 row[\s\S]*sad/);
  const cells = await page.locator(".sheet td").allInnerTexts();
  const columns = (await page.locator(".sheet thead th").allInnerTexts()).slice(1);
  assert.equal(cells[columns.indexOf("Length (m)")], "1");
  assert.equal(cells[columns.indexOf("Gravity (m/s²)")], "9.81");
  assert.doesNotMatch(columns.join(), /_/);
  await tabTo("Length slider");
  for (let i = 0; i < 12; ++i) await keyboard.press("ArrowRight");
  await shows(page, ".notice", /sad set Length to 1\.[34]/);
  await keyboard.press("Shift+Tab");
  await keyboard.type("1,5 m\n");
  await shows(page, ".notice", /set Length to 1\.5/);
  assert.deepEqual(page.complaints, []);
});

test("every scene is drawn, from a page of at most 400 kB", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), server.link), "Ana");
  const builtIn = (await run(program("physroom-sim"), "--list")).split("\n").slice(0, builtInScenes).join();
  let titles;
  await inDialog(page, "Scene: Five balls", async () => {
    for (const picture of await page.locator(".tile img").all()) {
      await picture.scrollIntoViewIfNeeded();
      await picture.evaluate((image) => image.decode());
    }
    assert.equal(await page.locator(".stand-in").count(), 0);
    titles = await page.locator(".tile > span").allInnerTexts();
  });
  for (const title of titles.reverse()) {
    const isOfScene = builtIn.includes(`${title},`) || builtIn.endsWith(title) ? isVivid : isApparatus;
    await chooseScene(page, title);
    await page.locator(".surface").press("Enter");
    await eventually(
      `${title} was drawn`,
      async () => (await countPixels(page, await partOfPicture(page, sky), isOfScene)) > 100,
    );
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
  await page.locator(".surface").press("Enter");
  await eventually(
    "they were drawn",
    async () => (await countPixels(page, await partOfPicture(page, sky), isVivid)) > 2000,
  );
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
  await shows(page, ".sheet", /Ana/);
  const csv = await saved(page, buttonOf(page, "Save CSV"));
  assert.deepEqual(recordsOf(csv.split("\n")), [
    Object.fromEntries(Object.entries(rows[0]).filter(([name, cell]) => cell || name === "lesson")),
  ]);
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
  await shows(page, ".notice", /too small\. Use 0\.1 to 10 m/);
  await typeSetting(page, "Length (m)", "1,25");
  await shows(page, ".notice", /set Length to 1\.25/);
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

  await press(page, "Start timing");
  await press(page, "Start");
  await shows(page, ".stopwatch", /^[1-9]\d*\.\d{3} s/);
  await inDialog(page, "Language and display", () =>
    choose(page, "Saved CSV files", "1,5; 2,5 (semicolons)"),
  );
  const rows = recordsOf((await saved(page, buttonOf(page, "Save CSV"))).split("\n"), ";");
  assert.ok(rows.length > 10);
  for (const row of rows) assert.match(row.energy_J, /^1,6428/);

  await page.locator(".plot .u-over").hover({ position: { x: 20, y: 50 } });
  await shows(page, ".reading", /Angle: \S+ at \d/);
  await page.locator(".surface").hover({ position: { x: 300, y: 300 } });
  await page.mouse.wheel(0, 100);
  await press(page, "Reset view");

  await page.locator(".graph .menu").click();
  for (const name of ["Kinetic", "Potential"]) await press(page, name);
  await page.keyboard.press("Escape");
  await shows(page, ".graph .menu", /2 readouts/);
  await page.locator(".plot [tabindex]").press("ArrowRight");
  await shows(page, ".reading", /Kinetic: \d\.\d+( × 10\S+)? at \d/);
  await press(page, "Readouts");
  await shows(page, ".readouts", /Mechanical energy\s+1\.643\s+J/);

  await inDialog(page, "Language and display", async () =>
    (await unfold(page.getByText("Exchange them"))).click(),
  );
  const corner = { ...(await partOfPicture(page)), width: 10, height: 10 };
  await eventually(
    "the background was pale",
    async () => (await countPixels(page, corner, (red) => red > 170)) === 100,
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
  await shows(page, ".cards", /Strikes\s+[1-9]/);
  assert.deepEqual(await page.evaluate(() => window.pitches), []);
  await inDialog(page, "Language and display", () => press(page, "Play sounds"));
  await page.keyboard.down("a");
  await eventually("a tone was played", async () => {
    await page.keyboard.press("g", { delay: 300 });
    return page.evaluate(() => window.pitches.some((pitch) => pitch > 100));
  });
  assert.deepEqual(page.complaints, []);
});
