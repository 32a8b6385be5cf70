// physroom.html, which tools/standalone builds.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import {
  boxOf,
  buttonOf,
  chooseScene,
  inDialog,
  isInRoom,
  launch,
  openTab,
  phone,
  press,
  record,
  saved,
  shows,
} from "./browser.js";
import { engines } from "./engines.js";
import { accessibilityFaults, layoutFaults } from "./layout_faults.js";
import { checkEveryScene, sourcePath } from "./other_builds.js";
import { checkFittedG, recordThreeLengths } from "./pendulum_lab.js";
import { folderFor, recordsOf, run, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const built = sourcePath("build/wasm/standalone/physroom.html");
const offline = { offline: true, viewport: { width: 1100, height: 700 } };

/** A copy with nothing beside it, as on a memory stick. */
function copyOfPage(t) {
  const path = join(folderFor(t), "Größe 物理.html");
  copyFileSync(built, path);
  return pathToFileURL(path).href;
}

async function openLab(t, fragment = "", options = offline) {
  const page = await openTab(await launch(t), copyOfPage(t) + fragment, options);
  await isInRoom(page);
  return page;
}

async function chooseFile(page, path) {
  await press(page, "Lessons and files");
  await page.getByLabel("Choose files of your own…").setInputFiles(path);
}

test("it is at most 3 MB compressed, and WebAssembly gives every scene's numbers", async () => {
  assert.ok(statSync(`${built}.gz`).size <= 3e6);
  await checkEveryScene((...words) =>
    run(process.execPath, sourcePath("build/wasm/bin/physroom-sim.js"), ...words),
  );
});

for (const [name, open] of Object.entries(engines)) {
  test(`in ${name}, from a file, the pendulum lesson gives g, and its rows outlast the page`, async (t) => {
    const [user, link] = [await open(t), copyOfPage(t)];
    await user.open(link);
    await user.press("Lessons and files");
    await user.press("Load: The pendulum's period");
    await user.shows(".worksheet", /On the Earth/);
    await user.shows(".banner", /Ready/);
    await recordThreeLengths(user, { isWaiting: true });
    await keepScreenshot(`alone ${name}`, user.screenshot);
    assert.deepEqual(
      await user.evaluate(() =>
        performance.getEntriesByType("resource").filter(({ name }) => /^http/.test(name)),
      ),
      [],
    );

    await user.open("about:blank");
    await user.open(link);
    await user.press("Results");
    t.diagnostic(`${name}: g = ${await checkFittedG(user)}`);
    await keepScreenshot(`alone ${name} results`, user.screenshot);
  });
}

test("a link sets a scene up, the page writes such a link, and a wrong one says why", async (t) => {
  const page = await openLab(t, "#scene=pendulum&length=2,5&gravity=Moon");
  assert.equal(await (await boxOf(page, "Length (m)")).inputValue(), "2.5");
  await record(page);
  const [row] = recordsOf((await saved(page, buttonOf(page, "Save CSV"))).split(/\r?\n/));
  assert.deepEqual([row.length_m, row.gravity_m_s2], ["2.5", "1.62"]);
  await inDialog(page, "Language and display", async () =>
    assert.match(
      await page.getByLabel("A link to this experiment").inputValue(),
      /#scene=pendulum&length=2\.5&gravity=1\.62$/,
    ),
  );
  const [file] = page.url().split("#");
  for (const [fragment, complaint] of [
    ["scene=pendulum&lenght=2", /lenght.*length/],
    ["scene=pendlum", /pendlum.*pendulum/],
    ["lesson=none", /no lesson/],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${file}#${fragment}`);
    await shows(page, "[role=alert]", complaint);
  }
  for (const typed of [
    "#pendulum&amp;length=3",
    "?scene=pendulum&length=3",
    "?forcedownload=0#scene=pendulum&length=3",
  ]) {
    await page.goto("about:blank");
    await page.goto(file + typed);
    assert.equal(await (await boxOf(page, "Length (m)")).inputValue(), "3", typed);
  }
  assert.deepEqual(page.complaints, []);
});

test("Record takes the ball that was last pushed, and a lesson outlasts the link that it was started from", async (t) => {
  const page = await openLab(t, "#scene=pendulum");
  await press(page, "Lessons and files");
  await press(page, "Load: Force, mass and acceleration");
  await page.locator('.surface[aria-label^="Five balls"]').waitFor();
  await record(page); // by when the browser has kept the lesson too
  await page.reload();
  await page.locator('.surface[aria-label^="Five balls"]').waitFor();
  await page.keyboard.press("d");
  await sleep(1500); // the push lasts half a second
  await record(page);
  await shows(page, ".pane.table h2", /2 rows/);
  await shows(page, ".sheet", /Blue: Last push's acceleration/);
  const [, row] = recordsOf(
    (await saved(page, buttonOf(page, "Save CSV"))).replaceAll('"Force, mass', "Force mass").split(/\r?\n/),
  );
  assert.deepEqual([row.seat, row.my_mass_kg], ["3", "2"]);
  assert.ok(Math.abs(row.my_acceleration_m_s2 - 9.81) < 1e-6);
});

test("a teacher's scene file opens and is kept, and a wrong one names its line", async (t) => {
  const page = await openLab(t);
  const wrong = join(folderFor(t), "wrong.toml");
  const right = sourcePath("tests/fixtures/scene-3.toml");
  writeFileSync(wrong, readFileSync(right, "utf8").replace('"ball"', '"bal"'));
  await chooseFile(page, wrong);
  await shows(page, "dialog .notice", /wrong\.toml, line 9:.*"ball"/);
  await page.keyboard.press("Escape");
  await chooseFile(page, right);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.locator('.surface[aria-label^="A dropped ball"]').waitFor();
  await record(page);
  await page.reload();
  await shows(page, ".scene-menu", /dropped ball/);
  await press(page, "Table");
  await page.locator(".sheet tr.mine").waitFor();

  await press(page, "Language and display");
  await page.getByText("Start afresh").click();
  await Promise.all([page.waitForEvent("load"), press(page, "Erase them")]);
  await press(page, "Table");
  await shows(page, ".pane.table h2", /0 rows|No rows/);
  assert.deepEqual(page.complaints, []);
});

test("a second tab takes the rows over, and a browser that keeps nothing says so", async (t) => {
  const first = await openLab(t);
  await record(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await isInRoom(second);
  await press(first, "Record");
  await shows(first, "main", /open in another tab/);
  await record(second);
  await shows(second, ".pane.table h2", /2 rows/);

  await second.addInitScript(() => Object.defineProperty(window, "indexedDB", { get: () => undefined }));
  await second.reload();
  await shows(second, "[role=alert]", /not keeping your rows/);
  await record(second);
  await shows(second, ".pane.table h2", /1 row/);
});

test("what a release kept in the browser opens whole, and what cannot be read is left alone", async (t) => {
  const page = await openLab(t, "#scene=coin");
  /** Puts an entry under the plain page's name, if one is given. Gives the size of the database there. */
  const stored = (wanted) =>
    page.evaluate(async (entry) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const labs = (await done(indexedDB.open("physroom")))
        .transaction("labs", "readwrite")
        .objectStore("labs");
      if (entry) await done(labs.put(entry, ""));
      return (await done(labs.get(""))).database.length;
    }, wanted);
  const fixture = (ending) => readFileSync(sourcePath(`tests/fixtures/lab-1.${ending}`));
  await stored({ ...JSON.parse(fixture("json")), database: Uint8Array.from(fixture("sqlite")) });
  const plain = await page.context().newPage();
  await plain.goto(page.url().split("#")[0]);
  await shows(plain, ".lesson", /Gravity is hidden/);
  await press(plain, "Table");
  await shows(plain, ".sheet tr.mine", /1\.419\s+0\.5/);

  await plain.goto("about:blank");
  await stored({ database: new Uint8Array(5000).fill(7) });
  await plain.goto(page.url().split("#")[0]);
  await shows(plain, "[role=alert]", /not keeping your rows.*not a database/);
  await record(plain);
  assert.equal(await stored(), 5000);
});

test("it holds the activities, and none of their notes or explanations", (t) => {
  const page = readFileSync(new URL(copyOfPage(t)), "utf8");
  // The core is in it as Base64, where the same words can begin at any of three offsets.
  const holds = (words) => [0, 1, 2].some((shift) => page.includes(btoa(words.slice(shift)).slice(0, -4)));
  assert.deepEqual(
    ["Weigh the cart without a balance", "**Usual mistakes.**", "\nexplanation = "].map(holds),
    [true, false, false],
  );
});

test("a server offers it, and two of it run in frames of another site's page", async (t) => {
  const server = await startServer(t);
  const link = new URL("physroom.html", server.link).href;
  const course = join(folderFor(t), "course.html");
  const frame = (fragment) => `<iframe src="${link}#${fragment}" width="700" height="480"></iframe>`;
  writeFileSync(
    course,
    `<p style="height: 900px">Week 3</p>${frame("scene=atwood")}${frame("lesson=pendulum-period")}`,
  );
  const page = await openTab(await launch(t), pathToFileURL(course).href);
  const frames = [0, 1].map((place) => page.frameLocator("iframe").nth(place));
  for (const each of frames) await each.locator(".scene-menu").waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  for (const [place, each] of frames.entries()) {
    await page.locator("iframe").nth(place).scrollIntoViewIfNeeded();
    await isInRoom(each);
    await record(each);
  }
  await shows(frames[0], ".scene-menu", /Atwood/);
  await shows(frames[1], ".scene-menu", /Pendulum/);
  assert.deepEqual(page.complaints, []);
});

test("on a phone and on a laptop, its screens are laid out, and meet WCAG 2.2 AA", async (t) => {
  const faults = [];
  for (const options of [
    { ...phone, viewport: { width: 320, height: 568 }, colorScheme: "light" },
    offline,
  ]) {
    const page = await openLab(t, "", options);
    const look = async (name) => {
      await keepScreenshot(`alone ${name} ${options.viewport.width}`, () => page.screenshot());
      faults.push(...(await page.evaluate(layoutFaults)), ...(await accessibilityFaults(page)));
    };
    await chooseScene(page, "Atwood's machine");
    await look("room");
    await record(page);
    for (const name of ["Lessons and files", "Results", "Language and display"])
      await inDialog(page, name, async () => {
        if (name === "Results") await shows(page, ".results-foot", /point|row/);
        await look(name);
      });
  }
  assert.deepEqual(faults, []);
});
