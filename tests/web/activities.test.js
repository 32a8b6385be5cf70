// Whole activities in real browsers, with the desk beside them.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join as joinPath } from "node:path";
import test from "node:test";
import {
  buttonOf,
  centreOf,
  choose,
  isInRoom,
  join,
  launch,
  openDesk,
  openTab,
  phone,
  press,
  record,
  saved,
  shows,
  typeSetting,
} from "./browser.js";
import { accessibilityFaults, layoutFaults } from "./layout_faults.js";
import { eventually, folderFor, recordsOf, startRelay, startServer } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const laptop = { viewport: { width: 1366, height: 768 }, colorScheme: "light" };

async function look(page, name) {
  await keepScreenshot(`activity ${name}`, () => page.screenshot());
  assert.deepEqual([...(await page.evaluate(layoutFaults)), ...(await accessibilityFaults(page))], [], name);
}

const questionOf = (page, words) => page.locator(".worksheet .question", { hasText: words });

async function handIn(page, words, text, verdict) {
  const question = questionOf(page, words);
  if (text) await question.getByRole("textbox").fill(text);
  await question.getByRole("button", { name: /^Hand in/ }).click();
  await question.getByText(verdict).waitFor();
}

async function goTo(page, step) {
  await page.getByRole("button", { name: new RegExp(`^Step ${step}:`) }).click();
  await shows(page, ".worksheet h3", new RegExp(`^${step}\\.`));
}

async function addColumn(page, formula) {
  await press(page, "Add a column");
  await page.getByLabel("Formula", { exact: true }).fill(formula);
  await press(page, "Add");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Along shares of an element's width and height. */
async function drag(page, element, ...shares) {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await element.boundingBox();
  for (const [place, [across, down]] of shares.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: 4 });
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Runs the scene to its end, and records it. */
async function runAndRecord(page) {
  await press(page, "Restart");
  await shows(page, ".banner", /^(Ready.*)?$/);
  const start = buttonOf(page.locator(".run"), "Start");
  if (await start.isVisible()) await start.click();
  await shows(page, ".banner", /Finished/);
  await record(page);
}

const slopeOf = async (page) => Number((await shows(page, ".fit-result", /slope A = ([\d.]+)/))[1]);

test("on a laptop, a student sketches, measures, graphs and reports, and the teacher paces, helps and marks", async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const desk = await openDesk(browser, server, laptop);
  await press(desk, "Load a lesson…");
  await desk.locator(".lesson-card img").first().waitFor();
  await look(desk, "shelf");
  await press(desk, "Load: Speeding up on a slope");
  await choose(desk, "Pace", "Hold at step 2: Slope and area");
  const page = await join(await openTab(browser, server.link, laptop), "Ana");

  await shows(page, ".worksheet", /Hand in your prediction/);
  await press(page, "Start");
  await shows(page, ".notice", /Make your prediction first/);
  await drag(page, page.locator(".sketch-pad"), [0.02, 0.97], [0.5, 0.8], [0.95, 0.2]);
  await handIn(page, "How will its speed change", "", /Your prediction is in/);
  await press(page, "Start");
  await shows(page, ".banner", /Finished/);
  await page.locator(".worksheet .outcome").waitFor();
  await look(page, "sketch");

  await press(page, "Next step");
  await press(page, "Graph");
  await page.locator(".pane.graph .menu").click();
  await page.getByRole("dialog").getByRole("button", { name: "Speed" }).click();
  await page.keyboard.press("Escape");
  await press(page, "Slope");
  await drag(page, page.locator(".plot-area"), [0.5, 0.4], [0.55, 0.4]);
  const [, slope] = await shows(page, ".measured", /Slope ([\d.]+ m\/s²)/);
  await handIn(page, "The slope of speed", "3 kg", /another kind of quantity/);
  await handIn(page, "The slope of speed", "9.81", /You have 2 more tries/);
  await handIn(page, "The slope of speed", slope, "Right!");
  await press(page, "Area");
  await page.getByLabel("From (s)").fill("0");
  await page.getByLabel("To (s)").fill("0,8");
  const [, area] = await shows(page, ".measured", /Area (1[\d.]+) m$/);
  await handIn(page, "The area under the line", `${100 * area} cm`, "Right!");
  await look(page, "area");

  await buttonOf(page, "Next step").click({ force: true });
  await shows(page, ".notice", /holding the class at step 2/);
  await press(page, "Ask for help");
  await shows(desk, ".progress tbody", /Ana\s+Wants help\s+1\s+●\s+✓\s*✓/);
  await look(desk, "progress");
  await desk.getByRole("button", { name: /^Ana wants help/ }).click();
  await buttonOf(page, "Ask for help").waitFor();
  await choose(desk, "Pace", "Each at their own");
  await goTo(page, 3);
  await press(page, "Graph");
  // The timer's noise is not seeded. With five long runs, the tolerance is over four standard errors.
  for (const start of ["0.5", "0.5", "1", "1", ...Array(5).fill("1.85")]) {
    await typeSetting(page, "Start (m)", start);
    await runAndRecord(page);
  }
  await look(page, "measuring");

  await goTo(page, 4);
  await press(page, "Table and graph");
  await addColumn(page, "run_time²");
  await choose(page, "Vertical", "s (m)");
  await choose(page, "Horizontal", "run_time² (s²)");
  await press(page, "My own line");
  const grip = await centreOf(page.locator(".line-grip").last());
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(grip.x, grip.y - 100, { steps: 3 });
  await page.mouse.up();
  await shows(page, ".fit-result", /Your line: slope 0\.[1-9]/);
  await choose(page, "Fit", "Proportional (through the origin)");
  for (const name of ["Mean of repeats", "Error bars", "Residuals"]) await press(page, name);
  assert.equal(await page.locator(".data-sheet tbody tr").count(), 3);
  await handIn(page, "What is your cart's acceleration", `${2 * (await slopeOf(page))}`, "Right!");
  await page.locator(".worksheet .katex").first().waitFor();
  await look(page, "graph");
  await handIn(page, "Four times the distance", "=It is <b>faster</b> by then", "Handed in.");

  await press(desk, "Answers");
  await choose(desk, "Question", "4. Graph: why");
  await choose(desk, "Mark for Ana", "1.5 / 2");
  await shows(page, ".verdict", /Points: 1\.5 of 2/);
  await shows(desk, ".answer-list", /=It is <b>faster<\/b> by then/);
  await look(desk, "marking");
  await press(desk, "Students' graphs");
  await desk.getByLabel("Project the work of Ana").check();
  await press(desk, "Project");
  assert.equal(await slopeOf(desk), await slopeOf(page));
  assert.doesNotMatch(await desk.getByRole("dialog").innerText(), /Ana/);
  await look(desk, "projected graph");
  await desk.keyboard.press("Escape");
  assert.doesNotMatch(await page.locator("body").innerText(), /twice the slope/);
  for (const name of ["Reveal all answers", "Reveal now"]) await press(desk, name);
  await shows(page, ".revealed", /The answer: [\d.]+ m\/s²\s+It is twice the slope/);

  await page.reload();
  await press(page, "See your report");
  await shows(
    page,
    ".report",
    /Ana[\s\S]*run_time²[\s\S]*slope A[\s\S]*solid one is what happened[\s\S]*=It is <b>faster/,
  );
  await look(page, "report");
  await page.emulateMedia({ media: "print" });
  await keepScreenshot("activity printed", () => page.screenshot({ fullPage: true }));
  const sheets = `${await page.pdf({ format: "A4" })}`.match(/\/Type \/Page\b/g).length;
  assert.ok(sheets >= 2 && sheets <= 3, `${sheets} sheets`);

  const [marks] = recordsOf((await saved(desk, buttonOf(desk, "Download the gradebook"))).split(/\r?\n/));
  assert.deepEqual([marks.student, marks.total], ["Ana", "6.5"]);
  assert.match(await saved(desk, buttonOf(desk, "Download the answers")), /,'=It is <b>faster<\/b> by then,/);
  assert.deepEqual([...page.complaints, ...desk.complaints], []);
});

test("on a phone, a student weighs the cart, and loses nothing to an outage, a reload or a restart", async (t) => {
  let server = await startServer(t);
  await server.ctl("lesson", "weigh-the-cart");
  const [relay, browser] = [await startRelay(t, server), await launch(t)];
  const desk = await openDesk(browser, server, laptop);
  const page = await join(await openTab(browser, relay.address, phone), "Ben");

  await page.getByLabel("Exactly double").tap();
  await look(page, "phone prediction");
  await handIn(page, "What will the acceleration do", "", /Your prediction is in/);
  await goTo(page, 2);
  await press(page, "Settings");
  for (const mass of ["50", "70", "100", "300"]) {
    await typeSetting(page, "Hanging mass (g)", mass);
    await runAndRecord(page);
  }
  assert.doesNotMatch(await page.locator("body").innerText(), /Acceleration/);
  await press(page, "Worksheet");
  await goTo(page, 3);

  relay.cut();
  await questionOf(page, "bends over").getByRole("textbox").fill("The weight is pulled along too");
  await shows(page, ".saved", /Kept on this device/);
  await page.goto("about:blank");
  await server.stop();
  server = await server.startAgain();
  relay.mend();
  await page.goto(relay.address);
  await isInRoom(page);
  await shows(page, ".saved", /All saved/);
  assert.equal(
    await page.getByRole("textbox", { name: /bends over/ }).inputValue(),
    "The weight is pulled along too",
  );
  await handIn(page, "bends over", "", "Handed in.");

  await goTo(page, 4);
  await page.locator(".katex-display").waitFor();
  await look(page, "phone maths");
  await press(page, "Table and graph");
  for (const formula of ["v = 0,2/gate_time", "a = v^2/(2*0.6)", "1/a", "1/hanging_mass"])
    await addColumn(page, formula);
  await choose(page, "Vertical", "1/a (s²)");
  await choose(page, "Horizontal", "1/hanging_mass (1/kg)");
  await choose(page, "Fit", "Linear");
  await page.locator(".fit-result").scrollIntoViewIfNeeded();
  await look(page, "phone graph");
  const grams = Math.round(9810 * (await slopeOf(page)));
  await press(page, "Worksheet");
  await handIn(page, "What is your cart's mass", `${grams} g`, "Right!");

  await shows(desk, ".progress tbody", /Ben\s+1\s+✗\s+went on\s+●\s+✓\s+on this step\s+4\s/);
  await press(desk, "Answers");
  await shows(desk, ".choice-bars", /Stay the same\s+0\s+Exactly double\s+1\s+Nearly double\s+0/);
  await press(desk, "Project");
  await look(desk, "projected choices");
  await desk.keyboard.press("Escape");
  await choose(desk, "Question", "4. Work it out: mass");
  await desk.locator(".chart .bar").waitFor();
  await look(desk, "histogram");
  assert.deepEqual(
    page.complaints.filter((each) => !/net::|WebSocket/.test(each)),
    [],
  );
});

test("the ruler, the stopwatch and typed numbers go into a row, in a preview that disturbs no class", async (t) => {
  const server = await startServer(t);
  const desk = await openDesk(await launch(t), server, laptop);
  await press(desk, "Load a lesson…");
  await press(desk, "Notes: How fast is it going?");
  await shows(desk, "dialog.notes", /Usual mistakes[\s\S]*speed ± 4%/);
  await look(desk, "notes");
  await desk.keyboard.press("Escape");
  await press(desk, "Preview: How fast is it going?");
  await desk.getByLabel("A wave").check();
  await handIn(desk, "What will the graph be", "", /Your prediction is in/);
  await goTo(desk, 3);
  for (const name of ["Ruler", "Stopwatch"]) await press(desk, name);
  await desk.locator(".run .start").click();
  await desk.locator(".stopwatch button").first().click();
  await shows(desk, "[role=timer]", /[1-9]/);
  await desk.locator(".stopwatch button").first().click();
  await shows(desk, ".stopwatch", /Start/);
  const [[time], [length]] = [
    await shows(desk, "[role=timer]", /[\d.]+/),
    await shows(desk, ".world [role=status]", /[\d.]+(?= m)/),
  ];
  await record(desk);
  await press(desk, "Table and graph");
  const cell = desk.getByLabel("laps, row 1");
  await cell.fill("two");
  await cell.press("Enter");
  await desk.locator("input[aria-invalid=true]").waitFor();
  await cell.fill("2,5"); // it is saved as it is typed
  await desk.locator(".own-graph .point").waitFor();
  await addColumn(desk, "laps*2");
  await shows(desk, ".data-sheet tbody", /5\.000/);
  const [row] = recordsOf((await saved(desk, buttonOf(desk, "Save CSV").first())).split("\n"));
  assert.deepEqual([row["Stopwatch (s)"], row["Ruler (m)"], row.laps].map(Number), [
    Number(time),
    Number(length),
    2.5,
  ]);
  await look(desk, "preview");

  await desk.locator(".top-bar .primary").click();
  await shows(desk, ".course", /No lesson/);
  assert.equal((await server.ctl("export")).trim().split("\n").length, 1);
  assert.deepEqual(desk.complaints, []);
});

test("a lesson's markup stays text and fetches nothing, and a page with no worksheet fetches none of its libraries", async (t) => {
  const server = await startServer(t);
  const page = await openTab(await launch(t), "", laptop);
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(server.link);
  await join(page, "Ana");
  assert.deepEqual(
    fetched.filter((url) => /worksheet|workbench|typesetter|maths|woff/.test(url)),
    [],
  );

  const lesson = joinPath(folderFor(t), "odd.toml");
  const text = String.raw`<img src=stray.png onerror=alert(1)> **bold** ![a picture](stray.png) [a link](javascript:alert(1))

<script>alert(1)</script>

It costs $5 and $6. $\href{stray.png}{x} \includegraphics{stray.png}$ $\frac{1$ $a_1 * b_2 * \vec{c}$`;
  writeFileSync(lesson, `[[steps]]\ntitle = "<i>T</i>"\ntext = '''${text}'''`);
  await server.ctl("lesson", lesson);
  await eventually("the maths was set", async () => (await page.locator(".katex").count()) === 2);
  await shows(
    page,
    ".worksheet",
    /<i>T<\/i>\s+<img src=stray.png onerror=alert\(1\)> bold a picture a link\s+<script>alert\(1\)<\/script>\s+It costs \$5 and \$6\./,
  );
  assert.equal(await page.locator(".markdown :is(img, a, script, em)").count(), 0);
  assert.deepEqual(
    fetched.filter((url) => url.includes("stray")),
    [],
  );
  assert.deepEqual(page.complaints, []);
});
