// The builder in a browser, from an empty page to a class.

import assert from "node:assert/strict";
import test from "node:test";
import {
  buttonOf,
  centreOf,
  choose,
  chooseScene,
  join,
  launch,
  openDesk,
  openTab,
  phone,
  press,
  record,
  shows,
  typeSetting,
} from "./browser.js";
import {
  boxNamed,
  click,
  drag,
  enter,
  fileText,
  laptop,
  openBuilder,
  placeOf,
  settled,
  sharedFile,
  signIn,
  spot,
  useTool,
} from "./builder.js";
import { eventually, recordsOf, startRelay, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const look = (page, name) => keepScreenshot(`builder ${name}`, () => page.screenshot());
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a cart on a slope is tied over a pulley to a weight, and two students get the textbook's acceleration", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const page = await openDesk(browser, server, laptop);
  await press(page, "Build your own");
  await buttonOf(page, "New experiment").waitFor();
  await look(page, "start");
  await press(page, "New experiment");
  await enter(page, "Title of the lesson", "Up the slope");

  await useTool(page, "Track");
  await drag(page, await spot(page, 0.15, 0.7), await spot(page, 0.65, 0.4));
  await enter(page, "Angle", "30");
  await press(page, "Slider for Angle");
  await settled(page);
  const [foot, top] = [
    await centreOf(page.locator(".knob").first()),
    await centreOf(page.locator(".knob").last()),
  ];
  await look(page, "slope");
  await useTool(page, "Cart", { x: 0.8 * foot.x + 0.2 * top.x, y: 0.8 * foot.y + 0.2 * top.y });
  await enter(page, "Mass", "0,8");
  await press(page, "Acceleration");
  await useTool(page, "Pulley", top);
  const pulley = await placeOf(page, "pulley");
  await useTool(page, "Weight", { x: pulley.x + 30, y: pulley.y + 90 });
  await enter(page, "Mass", "600 g");
  await useTool(page, "Rope", await placeOf(page, "cart"), pulley, await placeOf(page, "weight"));
  await click(page, await placeOf(page, "cart"));
  await look(page, "slope and pulley");

  await press(page, "Run");
  await shows(page, ".cards", /Cart: Acceleration/);
  await look(page, "run");
  await press(page, "Back to the builder");
  assert.equal((await server.people()).filter(({ teacher }) => !teacher).length, 0);

  await press(page, "Worksheet");
  await press(page, "Number");
  await enter(page, "Question", "What is the cart's acceleration?");
  const answer = page.getByRole("combobox", { name: /^Answer/ });
  await answer.fill("g * (0.6 - 0.8 * sin(slop)) / 1.4");
  await shows(page, ".mistake mark", /^slop$/);
  await answer.fill("");
  await answer.pressSequentially("g * (0.6 - 0.8 * sin(tr");
  await page.getByRole("option", { name: "track_angle" }).click();
  await answer.pressSequentially(")) / 1.4");
  await enter(page, "Unit", "m/s²");
  await shows(page, ".inspector", /1\.40143/);
  await look(page, "worksheet");
  await press(page, "Save");
  await page.getByRole("button", { name: /^Give it to the class/ }).click();
  await page.waitForURL(/desk$/);
  await shows(page, ".course", /Up the slope/);

  const students = [];
  for (const [name, degrees, room] of [
    ["Ana", 20, "1"],
    ["Ben", 40, "2"],
  ]) {
    const student = await join(await openTab(browser, `${server.link}&room=${room}`, laptop), name);
    const textbook = (9.81 * (0.6 - 0.8 * Math.sin((degrees * Math.PI) / 180))) / 1.4;
    await typeSetting(student, "Track: Angle (°)", `${degrees}`);
    await shows(student, ".cards", new RegExp(textbook.toPrecision(4)));
    await record(student);
    await student.getByRole("textbox", { name: /acceleration/ }).fill(textbook.toFixed(2));
    await press(student, "Hand in");
    await shows(student, ".worksheet", /Right/);
    await look(student, name);
    students.push({ name, textbook, complaints: student.complaints });
    await student.close();
  }
  const rows = recordsOf((await server.ctl("export")).replace("\ufeff", "").split(/\r?\n/));
  for (const { name, textbook } of students) {
    const measured = Number(rows.find(({ student }) => student === name).cart_a_m_s2);
    t.diagnostic(`${name}: ${measured} m/s², and the textbook has ${textbook}`);
    assert.ok(Math.abs(measured / textbook - 1) < 1e-7);
  }
  assert.deepEqual(
    [page, ...students].flatMap(({ complaints }) => complaints),
    [],
  );
});

test("the text and the drawing follow each other, by the pointer, the keyboard and a finger", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const page = await openBuilder(browser, server.link);
  const written =
    '# My ramp\r\nTitle = "Ramp"   # kept\r\n\r\n[parts.bob]\r\nis = "ball"\r\nat = [0, 1]  # high up\r\nradius = "10 cm"\r\n\r\n[parts.floor]\r\nis = "surface"\r\nthrough = [[-1, 0], [1, 0]]\r\n';
  await page.getByLabel("Open a file").setInputFiles(file("ramp.toml", `\ufeff${written}`));
  await press(page, "Text");
  const first = await fileText(page);
  assert.equal(first, written.replaceAll("\r", ""));

  await page.locator(".file-text").fill(first.replace("[0, 1]", "[0, -0.05]"));
  await shows(page, ".file-problem", /Line 6: The ball bob starts inside floor/);
  await page.locator(".halo.wrong").waitFor();
  await look(page, "text");
  await page.locator(".drawing").focus();
  await page.keyboard.press("Control+z");
  await settled(page);
  await click(page, await placeOf(page, "bob"));
  await page.keyboard.press("ArrowUp");
  assert.match(
    await fileText(page),
    /^# My ramp\ntitle = "Ramp" {3}# kept[\s\S]*at = \[0, 1\.0?[125]\] {2}# high up\nradius = "10 cm"/,
  );
  await settled(page);
  await page.keyboard.press("Control+d");
  await page.locator('[data-part="bob2"]').waitFor();
  await page.keyboard.press("Delete");
  await page.locator('[data-part="bob2"]').waitFor({ state: "detached" });
  await buttonOf(page, "Pulley").press("Enter");
  for (const key of ["Shift+ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await page.locator('[data-part="pulley"]').waitFor();
  for (let step = 0; step < 4; ++step) await page.keyboard.press("Control+z");
  assert.equal(await fileText(page), first);

  const small = await openBuilder(browser, server.link, phone);
  await press(small, "New experiment");
  await buttonOf(small, "Rod").tap();
  for (const { x, y } of [await spot(small, 0.4, 0.2), await spot(small, 0.6, 0.7)])
    await small.touchscreen.tap(x, y);
  await small.locator('[data-part="ball"]').waitFor();
  const bob = await placeOf(small, "ball");
  await boxNamed(small, "Hanging length").waitFor(); // on the rod too
  await small.touchscreen.tap(bob.x, bob.y);
  await buttonOf(small, "Slider for Hanging length").tap();
  await look(small, "phone");
  await buttonOf(small, "Copy").tap();
  await small.locator('[data-part="ball2"]').waitFor();
  await buttonOf(small, "Undo").tap();
  assert.match(
    await fileText(small),
    /ball = \{ is = "ball", at = \{ under = "rod", length = "ball_length", angle = "\d+°" \}.*\nrod/,
  );
  assert.ok(await small.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual([...page.complaints, ...small.complaints], []);
});

test("a draft outlasts an outage and a closed tab, and two tabs keep both of their changes", async (t) => {
  const server = await startServer(t);
  const relay = await startRelay(t, server);
  const page = await openBuilder(await launch(t), relay.address);
  await press(page, "New experiment");
  await useTool(page, "Ball", await spot(page, 0.5, 0.5));
  relay.cut();
  await boxNamed(page, "Mass").fill("7");
  await press(page, "Save");
  await shows(page, ".notice", /connection|server/i);
  relay.mend();
  await settled(page);
  await boxNamed(page, "Title of the lesson").fill("Typed at the last moment");
  const reopen = async () => {
    const tab = await page.context().newPage();
    await tab.goto(new URL("build", relay.address).href);
    await (await signIn(tab)).getByRole("button", { name: /^Typed at the last moment/ }).click();
    return tab;
  };
  await page.goto("about:blank");
  await page.close();
  const [one, other] = [await reopen(), await reopen()];
  assert.match(await fileText(one), /mass = 7/);
  await enter(one, "Gravity", "1.62");
  await enter(other, "Gravity", "3.71");
  await shows(other, ".notice", /Another tab has changed this draft/);
  for (const [tab, gravity] of [
    [one, /gravity = 1.62/],
    [other, /gravity = 3.71/],
  ]) {
    await tab.reload();
    await settled(tab);
    assert.match(await fileText(tab), gravity);
  }
});

test("a live room becomes a lesson, which is set up by playing, and a colleague opens its one file", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const page = await openDesk(browser, server, laptop);
  await press(page, "Open the lab");
  await chooseScene(page, "Incline");
  await server.ctl("hide", "--scene", "incline", "friction=0.125");
  await server.ctl("lock", "--scene", "incline", "angle=35");
  await press(page, "Save as a lesson");
  await shows(page, ".confirmation", /Mind the projector/);
  await press(page, "Save as a lesson");
  await settled(page);
  assert.match(
    await fileText(page),
    /\[scenes.incline\]\nset = \{ angle = 35, friction = 0.125 \}\nlocked = \["angle"\]\nhidden = \["friction"\]/,
  );

  await press(page, "Set it up by playing");
  await typeSetting(page, "Mass (kg)", "2");
  await eventually("the room had it", async () =>
    (await page.getByRole("slider", { name: /^Mass/ }).getAttribute("aria-valuetext"))?.startsWith("2"),
  );
  await press(page, "Use these settings");
  assert.equal(await boxNamed(page, "Mass").inputValue(), "2");
  await choose(page, "Friction: for students", "Hidden and random");
  await press(page, "Number");
  await enter(page, "Question", "How rough is it?");
  await page.getByRole("combobox", { name: /^Answer/ }).fill("friction");
  for (const [place, kind] of ["Choice", "Sketch", "Free text"].entries()) {
    await press(page, kind);
    await boxNamed(page, "Question")
      .nth(place + 1)
      .fill(`A ${kind}`);
  }
  await page.getByLabel("“B” is right").check();
  await shows(page, ".inspector", /Example 4[\s\S]*q1\s+0\.\d{6}/);
  const [drawn, expected] = (await page.locator(".inspector tbody tr").allInnerTexts()).map((line) =>
    line.split("\t").slice(1).map(Number),
  );
  assert.deepEqual([expected, new Set(drawn).size], [drawn, 4]);
  await look(page, "unknowns");
  await press(page, "Try as a student");
  await shows(page, ".worksheet", /How rough is it\?[\s\S]*A Choice[\s\S]*A Sketch[\s\S]*A Free text/);
  await press(page, "Back to the builder");
  await press(page, "Experiment");
  await enter(page, "Title", "A colleague's slope");
  const shared = await sharedFile(page);

  const desk = await openDesk(browser, await startServer(t), laptop);
  await press(desk, "Load a lesson…");
  await desk.getByLabel("files of your own").setInputFiles(shared);
  await buttonOf(desk, "Scene: A colleague's slope").waitFor();
  assert.deepEqual([...page.complaints, ...desk.complaints], []);
});

test("a file from someone else runs no script, and fetches nothing", async (t) => {
  const server = await startServer(t);
  const page = await openBuilder(await launch(t), server.link);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  const trap = `<img src=/trap onerror=window.ran=1><script>window.ran=1</script> ![x](/trap) [y](javascript:window.ran=1) $\\includegraphics{/trap}\\href{/trap}{z}$`;
  const scene = `title = "<img src=/trap onerror=window.ran=1>"\n[parts]\n__proto__ = { is = "ball", at = [0, 1], label = "<img src=/trap>" }\nconstructor = { is = "ball", at = [1, 1] }\n`;
  await page
    .getByLabel("Open a file")
    .setInputFiles(
      file(
        "odd.toml",
        `title = "<img src=/trap>"\nscene = "odd"\n[[steps]]\ntext = '${trap}'\n[scene_files]\nodd = '''${scene}'''\n`,
      ),
    );
  await page.locator('[data-part="__proto__"]').waitFor();
  await press(page, "constructor");
  await enter(page, "Mass", "3");
  await press(page, "Worksheet");
  await press(page, "Try as a student");
  await shows(page, ".worksheet", /<script>window.ran=1/);
  await page.locator(".worksheet .katex").waitFor();
  assert.deepEqual(
    await page.evaluate(() => [window.ran, {}.is, document.querySelectorAll(".worksheet a").length]),
    [undefined, undefined, 0],
  );
  assert.deepEqual(
    asked.filter(
      (url) => !/^http:\/\/127\.0\.0\.1:\d+\/(healthz|[\w-]+\.(js|css|woff2|webp|svg))$/.test(url),
    ),
    [],
  );
});
