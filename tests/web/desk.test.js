import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import test from "node:test";
import {
  boxOf,
  buttonOf,
  choose,
  chooseScene,
  inDialog,
  join,
  launch,
  leave,
  openDesk,
  openTab,
  press,
  record,
  saved,
  shows,
  typeSetting,
} from "./browser.js";
import { eventually, folderFor, program, recordsOf, run, startServer } from "./programs.js";

const small = { viewport: { width: 880, height: 500 } };

/** Records the period of a pendulum of this length. */
async function measure(page, length) {
  await typeSetting(page, "Length (m)", length);
  await shows(page, ".notice", /set Length/);
  await press(page, "Restart");
  await shows(page, ".label", /Period\s+–/);
  if (await buttonOf(page, "Start").isVisible()) await press(page, "Start");
  await shows(page, ".label", /Period\s+\d/);
  await record(page);
}

const chosenIn = (page, menu) =>
  page.getByRole("combobox", { name: menu, exact: true }).locator("option:checked").innerText();

const scan = async (folder, name, image) => {
  writeFileSync(joinPath(folder, name), image);
  return (await run("zbarimg", "--quiet", "--raw", "--nodbus", joinPath(folder, name))).trim();
};

test("the pendulum lesson, run from the desk, gives g within 0.2%", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  await press(desk, "Load a lesson…");
  await press(desk, "Load: The pendulum's period, and g");
  await press(desk, "Recorded rows");

  const students = [];
  for (const [name, length] of [
    ["Ana", "0.25"],
    ["Ben", "0,5"],
    ["Kim", "1.5"],
  ]) {
    const page = await join(await openTab(browser, `${server.link}&room=${name}'s`, small), name);
    students.push(page);
    await shows(page, ".panel", /Gravity\s+hidden: work it out/);
    for (const name of ["More tools", "Forces"]) await press(page, name);
    await shows(page, ".notice", /give away a hidden value/);
    await measure(page, length);
    await press(page, "Pause");
    assert.doesNotMatch(await page.locator("body").innerText(), /9\.81/);
  }

  await shows(desk, ".results-foot", /3 points/);
  assert.deepEqual(
    [await chosenIn(desk, "Vertical"), await chosenIn(desk, "Horizontal")],
    ["Period (s)", "Length (m)"],
  );
  await choose(desk, "The form of the vertical axis", "squared");
  assert.equal(await desk.locator(".fit").innerText(), "");
  await press(desk, "Show the best line");
  const [, slope] = await shows(desk, ".fit", /slope ([\d.]+)[^·]* s²\/m/);
  const g = (4 * Math.PI ** 2) / slope;
  t.diagnostic(`slope ${slope}, so g = ${g}`);
  assert.ok(Math.abs(g / 9.81 - 1) < 0.002);

  // Each program has its own way to write an exponent.
  const cellsOf = (csv) =>
    recordsOf(csv.replaceAll(", and", " and").split("\n")).map((row) =>
      Object.entries(row).map(([name, cell]) => [name, Number(cell) || cell]),
    );
  const downloaded = cellsOf(await saved(desk, buttonOf(desk, "Download all rows")));
  assert.equal(downloaded.length, 3);
  assert.deepEqual(downloaded, cellsOf(await server.ctl("export")));
  assert.deepEqual(
    [desk, ...students].flatMap((page) => page.complaints),
    [],
  );
});

test("the desk's orders reach a student", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  const page = await join(await openTab(browser, server.link), "Ana");
  await shows(desk, ".rooms", /Room 1[\s\S]*Ana/);

  await press(desk, "Freeze");
  await shows(page, ".banner", /Frozen/);
  assert.ok(await buttonOf(page, "Restart").isDisabled());
  await press(desk, "Unfreeze");
  await chooseScene(desk, "Coin toss");
  await press(desk, "Settings and locks…");
  await desk.getByLabel("Students' access to Speed").selectOption("locked");
  await typeSetting(desk, "Speed (m/s)", "4");
  await press(desk, "Close");
  await press(desk, "Send them to this scene");
  assert.ok(await (await boxOf(page, "Speed: 4 m/s")).isDisabled());

  await press(desk, "Make them follow my view");
  await shows(page, ".hint", /following Teacher/);
  await shows(desk, ".leading", /They follow your scene and camera/);
  await desk.locator(".surface").press("ArrowLeft");
  await press(desk, "Desk");
  await press(desk, "Let them look freely");
  await buttonOf(page, "Reset view").waitFor();

  await press(desk, "Ana");
  await desk.getByLabel("Another room").fill("Green");
  await press(desk, "Move");
  await buttonOf(page, "Room Green").waitFor();
  await press(desk, "Let nobody else in");
  await shows(desk, ".invitation", /Nobody else can join/);
  await press(desk, "Ana");
  await press(desk, "Remove from the class");
  await shows(page, ".problem", /teacher/);
  await buttonOf(desk.getByRole("dialog"), "Change the code").click();
  await inDialog(desk, "Classes…", async () => {
    await press(desk, "Manage… default");
    await desk.getByText("Start a new class in its place").click();
    await desk.getByLabel("Its name").fill("9B");
    await press(desk, "Start");
  });
  await shows(desk, ".top-bar select", /9B/);
  await desk.reload();
  await shows(desk, ".top-bar select", /^\W*9B\W*$/);
  assert.doesNotMatch(await desk.locator(".invitation").innerText(), /ABCD2345|Nobody/);
  assert.deepEqual([...desk.complaints, ...page.complaints], []);
});

test("an order for one room stays with it, and the desk says where the rooms differ", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  const page = await join(await openTab(browser, `${server.link}&room=Red`), "Ana");
  await server.ctl("hide", "--room", "Red", "mass5=3.4");
  await typeSetting(page, "Red mass (kg)", "7");
  await press(desk, "Settings and locks…");
  await eventually(
    "it said so",
    async () => (await chosenIn(desk, "Students' access to Orange mass")) === "Hidden in some rooms only",
  );
  await desk.getByLabel("Students' access to Orange mass").selectOption("locked");
  await desk.getByRole("dialog", { name: "Show Orange mass to the students?" }).press("Escape");
  await shows(desk, '[aria-label="Red mass"]', /The rooms' values differ/);
  await desk.getByLabel("Students' access to Red mass").selectOption("locked");
  await boxOf(page, "Red mass: 1 kg");
  await press(desk, "Close");

  const scope = desk.getByLabel("Orders go to", { exact: true });
  await scope.selectOption("Red");
  await press(desk, "Settings and locks…");
  await typeSetting(desk, "Lift (G)", "6");
  await shows(page, ".notice", /set Lift to 6/);
  await shows(page, ".settings", /Orange mass\s+hidden/);
  await press(desk, "Close");
  await press(desk, "Freeze");
  await buttonOf(desk, "Freeze").waitFor({ state: "hidden" });

  const other = await join(await openTab(browser, server.link), "Ben");
  assert.equal(await other.getByLabel("Lift (G)").inputValue(), "4");
  await scope.selectOption("");
  await press(desk, "Freeze");
  await shows(other, ".banner", /Frozen/);
  await buttonOf(desk, "Look in on room Red").click();
  await desk.locator(".label").first().waitFor();
  assert.equal(await chosenIn(desk, "Settings change in"), "Room Red alone");
  await desk.goBack();
  await scope.selectOption("1");
  await leave(other);
  await buttonOf(desk, "Ben").waitFor({ state: "hidden" });
  assert.equal(await scope.inputValue(), "1");
});

test("markup in a name, a room or a lesson stays text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  const page = await join(
    await openTab(browser, `${server.link}&room=${encodeURIComponent(markup)}`),
    markup,
  );
  await press(desk, "Load a lesson…");
  const upload = (buffer) =>
    desk.getByLabel("files of your own").setInputFiles({ name: "own.toml", mimeType: "text/plain", buffer });
  await upload(Buffer.from("\ufefftitle = 'a'", "utf16le"));
  await shows(desk, ".notice", /own\.toml, line 1.*save as UTF-8/);
  await desk.locator(".status .notice:empty").waitFor({ state: "attached" });
  await shows(desk, "dialog .notice", /save as UTF-8/);
  assert.equal(await desk.getByLabel("files of your own").getAttribute("accept"), null);
  await upload(Buffer.from(`\ufefftitle = "${markup}"\r\ninstructions = "${markup}"\r\n`));
  await shows(page, ".lesson", /<img.*\s+<img/);
  await press(desk, "Table");
  // The picture, and so the first row, may still be from before the lesson.
  await eventually("the lesson had a row", async () => {
    await record(page);
    return desk.locator(".sheet tbody tr").count();
  });

  for (const [where, places] of [
    [page, [".roster-button", ".label", ".sheet"]],
    [desk, [".rooms h3", ".rooms button", ".course h2", ".sheet"]],
  ]) {
    for (const place of places) await shows(where, place, /<img src=x onerror=alert\(1\)>/);
    assert.equal(await where.locator("img").count(), 0);
    assert.deepEqual(where.complaints, []);
  }
});

test("the printed QR code and the desk's both lead to the room, over TLS too", async (t) => {
  const folder = folderFor(t);
  const [cert, key] = [joinPath(folder, "cert.pem"), joinPath(folder, "key.pem")];
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=physroom -addext subjectAltName=IP:127.0.0.1";
  await run("openssl", ...request.split(" "), "-keyout", key, "-out", cert);
  const server = await startServer(t, ["--tls-cert", cert, "--tls-key", key]);
  assert.equal(server.link, `https://${server.web}/#code=ABCD2345`);

  // As a terminal of any colour shows it, four pixels to a module.
  const [whiteOnBlack, plain] = ["  \x1b[38;5;231;48;5;16m", "\x1b[0m"];
  const lines = server.printed
    .filter((line) => line.startsWith(whiteOnBlack) && line.endsWith(plain))
    .map((line) => [...line.slice(whiteOnBlack.length, -plain.length)]);
  const quietZone = [
    ...lines.slice(0, 2),
    ...lines.slice(-2),
    ...lines.map((line) => [...line.slice(0, 4), ...line.slice(-4)]),
  ];
  assert.deepEqual([...new Set(quietZone.flat())], ["█"]);
  const rows = lines.flatMap((line) =>
    ["█▀", "█▄"].flatMap((lit) =>
      Array(4).fill(line.flatMap((block) => Array(4).fill(lit.includes(block) ? 255 : 0))),
    ),
  );
  const image = Buffer.concat([
    Buffer.from(`P5 ${rows[0].length} ${rows.length} 255\n`),
    Buffer.from(rows.flat()),
  ]);
  assert.equal(await scan(folder, "printed.pgm", image), server.link);

  const browser = await launch(t);
  const desk = await openDesk(browser, server, { ignoreHTTPSErrors: true });
  await press(desk, "Fill the screen");
  const link = await scan(folder, "desk.png", await desk.locator(".projected").screenshot());
  assert.equal(link, server.link);
  const page = await join(
    await openTab(browser, link.replace("https", "http"), { ignoreHTTPSErrors: true }),
    "Ana",
  );
  assert.equal(page.url(), link);

  await page.goto(new URL("desk", link).href);
  await page.getByLabel("Teacher key").fill("not the teacher's key");
  await press(page, "Open the desk");
  await shows(page, ".problem", /not this server's teacher key/);
});

test("the desk shows a large class's newest rows, adds the older ones, and downloads them all", async (t) => {
  const data = folderFor(t);
  await run(program("physroom-write-large-class"), joinPath(data, "class.sqlite"), "5300");
  const desk = await openDesk(await launch(t), await startServer(t, [], { data }));
  await press(desk, "Add 300 older rows");
  await shows(desk, ".results-foot", /4240 points, and 1060 rows with no value for an axis/);
  await press(desk, "Table");
  await choose(desk, "Page", "Page 106 of 106");
  assert.equal(await desk.locator(".sheet tbody tr").count(), 50);
  const csv = await saved(desk, buttonOf(desk, "Download all rows"));
  assert.equal(recordsOf(csv.split("\n")).length, 5300);
  assert.deepEqual(desk.complaints, []);
});

test("Mars has a line of its own, no hidden value is on the desk unasked, and the axes last for the lesson", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const page = await join(await openTab(browser, `${server.link}&scene=pendulum`, small), "Ana");
  await measure(page, "0.2"); // before the lesson, and at 30°
  await server.ctl("lesson", "pendulum-period");
  await page.locator(".worksheet h3").waitFor();
  for (const length of ["0.1", "0.15", "0.25"]) await measure(page, length);
  await server.ctl("set", "gravity=3.71");
  for (const length of ["0.1", "0.15"]) await measure(page, length);
  await page.close();

  const desk = await openDesk(browser, server);
  const isOnShow = async () =>
    /9\.81|3\.71/.test(
      await desk.evaluate(
        () => document.body.textContent + [...document.querySelectorAll("input")].map(({ value }) => value),
      ),
    );
  await press(desk, "Recorded rows");
  await shows(desk, ".results-foot", /5 points/);
  await choose(desk, "The form of the vertical axis", "squared");
  await press(desk, "Show the best line");
  await desk.reload();
  await shows(desk, ".fit", /Gravity A: slope 4\.02\d[\s\S]*Gravity B: slope 10\.64/);
  assert.doesNotMatch(await desk.getByLabel("Horizontal", { exact: true }).innerText(), /Gravity/);
  await press(desk, "Table");
  await desk.locator(".sheet").waitFor();
  assert.equal(await isOnShow(), false);
  await press(desk, "Show hidden values");
  await eventually("they were shown", isOnShow);

  for (const way of ["Open the lab", "Make them follow my view"]) {
    await press(desk, way);
    for (const tool of ["More tools", "Forces", "Readouts"]) await press(desk, tool);
    await shows(desk, ".readouts", /Potential\s+–/);
    assert.equal(await isOnShow(), false);
    await press(desk, "Show hidden values");
    await eventually("they were shown", isOnShow);
    await desk.keyboard.press("Escape");
  }

  await choose(desk, "The lesson whose rows are shown", "All lessons");
  await shows(desk, ".results-foot", /6 points/);
  await server.ctl("lesson", "force-and-mass");
  await shows(desk, ".results", /Points appear/);
  await choose(desk, "The lesson whose rows are shown", "All lessons");
  assert.equal(await chosenIn(desk, "The form of the vertical axis"), "as it is");
  assert.deepEqual(desk.complaints, []);
});

test("an earlier class's rows stay on the desk, and long instructions leave the graph in view", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const lesson = joinPath(folderFor(t), "long.toml");
  writeFileSync(lesson, `instructions = "${"A long line of instructions.\\n".repeat(200)}"`);
  await server.ctl("lesson", lesson);
  const page = await join(await openTab(browser, server.link, small), "Ana");
  await record(page);
  await server.ctl("new-class", "9B");

  const desk = await openDesk(browser, server, { viewport: { width: 1366, height: 768 } });
  await press(desk, "Classes…");
  await desk.getByText("Archived (1)").click();
  await desk.getByRole("button", { name: /^\W*default/ }).click();
  await desk.locator(".results .plot canvas").waitFor();
  const { y, height } = await desk.locator(".results").boundingBox();
  assert.ok(y + height <= 768);
  assert.match(await saved(desk, buttonOf(desk, "Download all rows")), /,default,.*Ana/);
  await press(desk, "Enlarge");
  await desk.goBack();
  await buttonOf(desk, "Enlarge").waitFor();

  await desk.getByLabel("Class", { exact: true }).selectOption("2");
  await shows(desk, ".results", /Points appear/);
  assert.doesNotMatch(await saved(desk, buttonOf(desk, "Download all rows")), /Ana/);
});
