import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import test from "node:test";
import { buttonOf, join, launch, openDesk, openTab, press, saved, shows, typeSetting } from "./browser.js";
import { eventually, folderFor, program, recordsOf, run, startServer } from "./programs.js";

const small = { viewport: { width: 780, height: 500 } };
const scan = async (folder, name, image) => {
  writeFileSync(joinPath(folder, name), image);
  return (await run("zbarimg", "--quiet", "--raw", "--nodbus", joinPath(folder, name))).trim();
};

test("the pendulum lesson, run from the desk, gives g within 0.2%", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  await press(desk, "Load a lesson…");
  await press(desk, "The pendulum's period, and g");

  const students = [];
  for (const [name, length] of [
    ["Ana", "0.25"],
    ["Ben", "0,5"],
    ["Kim", "1.5"],
  ]) {
    const page = await join(await openTab(browser, `${server.link}&room=${name}'s`, small), name);
    students.push(page);
    await shows(page, ".panel", /Gravity\s+hidden: work it out/);
    await typeSetting(page, "Length (m)", length);
    await shows(page, ".notice", /set length/);
    await press(page, "Start");
    await shows(page, ".captions", /Period \d/);
    await press(page, "Record");
    await shows(page, ".rows", /1 row/);
    await press(page, "Pause");
    assert.doesNotMatch(await page.locator("body").innerText(), /9\.81/);
  }

  await shows(desk, ".class-graph footer", /3 points/);
  await desk.getByLabel("The vertical axis", { exact: true }).selectOption("period_s");
  await desk.getByLabel("The horizontal axis", { exact: true }).selectOption("length_m");
  await desk.getByLabel("The form of the vertical axis").selectOption("squared");
  assert.equal(await desk.locator(".fit").innerText(), "");
  await press(desk, "Reveal the fit");
  const [, slope] = await shows(desk, ".fit", /slope ([\d.]+)/);
  const g = (4 * Math.PI ** 2) / slope;
  t.diagnostic(`slope ${slope}, so g = ${g}`);
  assert.ok(Math.abs(g / 9.81 - 1) < 0.002);

  // Each program has its own way to write an exponent.
  const cellsOf = (csv) =>
    recordsOf(csv.replaceAll(", and", " and").split("\n")).map((row) =>
      Object.entries(row).map(([name, cell]) => [name, Number(cell) || cell]),
    );
  const downloaded = cellsOf(await saved(desk, buttonOf(desk, "Download CSV")));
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
  await shows(desk, ".rooms", /Room 1[\s\S]*Ana\s+web \d+ ms/);

  await press(desk, "Freeze");
  await shows(page, ".banner", /Frozen/);
  assert.ok(await buttonOf(page, "Restart").isDisabled());
  await press(desk, "Unfreeze");
  await desk.getByRole("combobox", { name: "Scene", exact: true }).selectOption("coin");
  await press(desk, "Settings and locks…");
  await desk.getByLabel("Students' access to Speed").selectOption("locked");
  await typeSetting(desk, "Speed (m/s)", "4");
  await press(desk, "Close");
  await press(desk, "Gather");
  await eventually(
    "the speed was set",
    async () => (await page.getByLabel("Speed (m/s)").inputValue()) === "4",
  );
  assert.ok(await page.getByLabel("Speed (m/s)").isDisabled());

  await press(desk, "Lead");
  await shows(page, ".hint", /following Teacher/);
  await desk.locator(".surface").press("ArrowLeft");
  await press(desk, "Desk");
  await press(desk, "Let go");
  await buttonOf(page, "Reset view").waitFor();

  await press(desk, "Ana");
  await desk.getByLabel("Another room").fill("Green");
  await press(desk, "Move");
  await shows(page, ".roster", /Room Green/);
  await press(desk, "Close door");
  await shows(desk, ".invitation", /door is closed/);
  await press(desk, "Ana");
  await press(desk, "Kick");
  await shows(page, ".problem", /teacher/);
  await press(desk, "Change the code");
  await press(desk, "New class…");
  await desk.getByLabel("Its name").fill("9B");
  await press(desk, "Start");
  await desk.reload();
  await shows(desk, ".top-bar", /Class 9B\s+Earlier: default/);
  assert.doesNotMatch(await desk.locator(".invitation").innerText(), /ABCD2345|closed/);
  assert.deepEqual([...desk.complaints, ...page.complaints], []);
});

test("an order for one room stays with it, and a lock reveals nothing", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  const page = await join(await openTab(browser, `${server.link}&room=Red`), "Ana");
  await server.ctl("hide", "--room", "Red", "mass5=3.4");
  await press(desk, "Settings and locks…");
  await desk.getByLabel("Students' access to Orange").selectOption("locked");
  await shows(desk, ".notice", /locked mass5/);
  await press(desk, "Close");

  const scope = desk.getByLabel("The rooms that orders go to");
  await scope.selectOption("Red");
  await press(desk, "Settings and locks…");
  await typeSetting(desk, "Lift (G)", "6");
  await shows(page, ".notice", /set lift to 6/);
  await shows(page, ".settings", /Orange\s+hidden/);
  await press(desk, "Close");
  await press(desk, "Freeze");
  await buttonOf(desk, "Freeze").waitFor({ state: "hidden" });

  const other = await join(await openTab(browser, server.link), "Ben");
  assert.equal(await other.getByLabel("Lift (G)").inputValue(), "4");
  await scope.selectOption("");
  await press(desk, "Freeze");
  await shows(other, ".banner", /Frozen/);
  await scope.selectOption("1");
  await press(other, "Leave");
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
  await shows(desk, ".notice", /own\.toml.*save as UTF-8/);
  await upload(Buffer.from(`\ufefftitle = "${markup}"\r\ninstructions = "${markup}"\r\n`));
  await shows(page, ".lesson", /<img.*\s+<img/);
  await press(page, "Record");
  await press(desk, "Table");

  for (const [where, places] of [
    [page, [".roster h2", ".roster .name", ".captions", ".sheet"]],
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
  await shows(desk, ".class-graph footer", /5,?300 points/);
  const csv = await saved(desk, buttonOf(desk, "Download CSV"));
  assert.equal(recordsOf(csv.split("\n")).length, 5300);
  assert.deepEqual(desk.complaints, []);
});
