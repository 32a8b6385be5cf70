// Every screen, at every size, in both themes, in German, and in two made-up languages.

import assert from "node:assert/strict";
import test from "node:test";
import { launch, openTab, shows } from "./browser.js";
import { accessibilityFaults, layoutFaults, untranslatedText } from "./layout_faults.js";
import { startServer, teacherKey } from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const sizes = [
  [320, 568],
  [568, 320],
  [390, 664],
  [744, 1050],
  [1366, 768],
  [1920, 1080],
];
const [phone, laptop] = [sizes[2], sizes[4]];
const typed = [
  "Ana",
  "Ben",
  "Teacher",
  "own.toml",
  "The pendulum's period, and g",
  "English",
  "Español",
  "Deutsch",
  "default",
  "ABCD",
  "lab",
];

/** A screen is reached by what its controls are, since their names are in the language being tried. */
const withIcon = (page, name) => page.locator(`button:has(.${name}-icon):visible`).first();

async function resize(page, [width, height]) {
  await page.cdp.send("Emulation.setTouchEmulationEnabled", { enabled: width < 1000 });
  await page.evaluate(() => document.activeElement.blur()); // or a lower window would be an on-screen keyboard
  await page.setViewportSize({ width, height });
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
  });
}

async function tourBuilder(page, see) {
  await page.goto(new URL("build", page.url()).href);
  await page.locator(".tile").first().waitFor();
  await see(page, "builder start");
  await page.locator(".tile:has([src^=atwood])").click();
  await page.locator('[data-part="left"]').waitFor();
  await see(page, "builder experiment");
  await page.locator(".contents button").nth(1).click();
  await see(page, "builder part");
  await page.locator(".top-bar .chips button").nth(1).click();
  await page.locator(".setup-lines").first().waitFor();
  for (const kind of [0, 1, 2])
    await page.locator(".cards-column fieldset.chips:visible").last().locator("button").nth(kind).click();
  await see(page, "builder worksheet");
}

/** Calls `look` at each screen of the student's and of the teacher's, with its name. */
async function tour(t, options, look) {
  const server = await startServer(t);
  const browser = await launch(t);
  const open = async (link) => {
    const page = await openTab(browser, "", {
      ...options.profile,
      viewport: { width: laptop[0], height: laptop[1] },
    });
    if (options.preferences)
      await page.addInitScript(
        (kept) => location.host && localStorage.setItem("physroom / tastes", kept),
        JSON.stringify(options.preferences),
      );
    await page.goto(link);
    return Object.assign(page, { cdp: await page.context().newCDPSession(page) });
  };
  const see = async (page, name) => {
    await look(page, name);
    await resize(page, laptop);
  };
  const seeDialog = async (page, name, opener, content = "h2") => {
    await opener.click();
    await page.locator(`dialog[open] ${content}`).first().waitFor();
    await see(page, name);
    await page.keyboard.press("Escape");
  };
  const submit = async (page, text) => {
    await page.locator("input").first().fill(text);
    await page.keyboard.press("Enter");
  };

  const page = await open(`${server.link}&room=1`);
  await submit(page, "Ana ".repeat(10));
  await shows(page, ".problem", /39/);
  await see(page, "join");
  await submit(page, "Ana");
  await page.locator(".label.mine").waitFor();
  await see(page, "balls");
  await seeDialog(page, "scenes", page.locator(".scene-menu"));
  await seeDialog(page, "roster", withIcon(page, "people"));
  await seeDialog(page, "options", withIcon(page, "options"));
  await seeDialog(page, "leave", withIcon(page, "leave"));
  await withIcon(page, "force").click();
  await server.ctl("set", "gravity=1");
  await server.ctl("set", "lift=10", "pulse=2");
  await page.keyboard.press("a");
  await page.locator(".marker:visible").waitFor();
  await server.ctl("pause");
  await see(page, "forces");

  await server.ctl("lesson", "pendulum-period");
  await page.locator(".worksheet .question").waitFor();
  await withIcon(page, "force").click();
  await see(page, "lesson");
  await page.locator(".switches .quiet").click();
  for (const [count, [length, period]] of [
    ["0.25", /1[.,]003/],
    ["0.5", /1[.,]419/],
  ].entries()) {
    await server.ctl("set", `length=${length}`);
    await server.ctl("restart", "--scene", "pendulum");
    await server.ctl("start", "--scene", "pendulum");
    await shows(page, ".label", period);
    await withIcon(page, "record").click();
    await page.locator(".sheet tbody tr").nth(count).waitFor();
  }
  await server.ctl("pause", "--scene", "pendulum");
  await resize(page, phone);
  await withIcon(page, "tools").click();
  await see(page, "table");
  await seeDialog(page, "withdraw", page.locator(".sheet button").first());
  for (const tool of ["table", "graph"]) await withIcon(page, tool).click();
  await page.locator(".plot canvas").waitFor();
  await see(page, "graph");
  await seeDialog(page, "graph choices", page.locator(".pane .menu"));
  for (const tool of ["graph", "readouts", "energy", "stopwatch", "ruler", "protractor"])
    await withIcon(page, tool).click();
  await see(page, "instruments");
  await page.locator(".worksheet-foot button").first().click();
  await page.locator(".own-graph").waitFor();
  await see(page, "workbench");
  await seeDialog(page, "column", page.locator(".table-part .primary"));
  await page.locator(".worksheet-foot button").nth(1).click();
  await page.locator(".report .own-graph").waitFor();
  await see(page, "report");
  const { complaints } = page;
  await page.goto("about:blank");

  const desk = await open(new URL("desk", server.link).href);
  await see(desk, "teacher key");
  await submit(desk, teacherKey);
  await desk.locator(".progress tbody tr").waitFor();
  await see(desk, "progress");
  await desk.locator(".views button").nth(1).click();
  await desk.locator(".choice-bars").waitFor();
  await see(desk, "answers");
  await desk.locator(".views button").last().click();
  await desk.locator(".plot canvas").waitFor();
  await desk.locator(".results-foot button").first().click();
  await shows(desk, ".fit", /\d/);
  await see(desk, "desk");
  await seeDialog(desk, "invitation", desk.locator(".joining .primary"));
  await seeDialog(desk, "lessons", desk.locator(".course button").first(), ".lesson-card");
  await server.ctl("add-teacher", "Ben");
  for (const [place, name] of ["classes", "students", "server"].entries()) {
    await desk.locator(".top-bar > button").nth(place).click();
    const last = desk.locator("dialog .entries button").last();
    await last.waitFor();
    if (name !== "server") await see(desk, name);
    await last.click();
    await see(desk, `${name} details`);
    await desk.keyboard.press("Escape");
  }
  await seeDialog(desk, "locks", withIcon(desk, "lock"));
  await seeDialog(desk, "student", desk.locator(".rooms .name.quiet"));
  await withIcon(desk, "table").click();
  await desk.locator(".results .chips > button").nth(3).click();
  await desk.locator(".enlarged .sheet").waitFor();
  await see(desk, "class table");
  await desk.keyboard.press("Escape");
  await withIcon(desk, "people").click();
  await desk.locator(".leading").waitFor();
  await desk.locator(".card.label").waitFor();
  await see(desk, "leading");
  if (!options.skipsBuilder) await tourBuilder(desk, see);
  assert.deepEqual([...complaints, ...desk.complaints], []);
}

/** Tours the screens, and at each of these sizes collects the faults of layout and whatever `more` finds. */
async function check(t, run, options, wanted, more = () => []) {
  const faults = [];
  await tour(t, options, async (page, screen) => {
    for (const size of wanted) {
      await resize(page, size);
      const name = `${run} ${screen} ${size.join("x")}`;
      await keepScreenshot(name, () => page.screenshot());
      for (const fault of [...(await page.evaluate(layoutFaults)), ...(await more(page, size, screen))])
        faults.push(`${name}: ${fault}`);
    }
  });
  assert.deepEqual(faults, []);
}

async function pictureFaults(page, [width, height], screen) {
  const picture =
    screen === "graph" || screen === "balls" ? await page.locator(".picture").boundingBox() : undefined;
  // The graph is opened in an activity, whose worksheet takes a column of its own.
  const [onLaptop, onPhone] = screen === "balls" ? [0.5, 0.27] : [0.33, 0.2];
  const least = width >= 1366 ? onLaptop : onPhone;
  return picture && picture.width * picture.height < least * width * height
    ? [`the picture is only ${picture.width} × ${picture.height}`]
    : [];
}

test("in the light theme, every screen is laid out at six sizes, and meets WCAG 2.2 AA", (t) =>
  check(t, "light", { profile: { colorScheme: "light" } }, sizes, async (page, size, screen) => [
    ...(await pictureFaults(page, size, screen)),
    ...(size === phone || size === laptop ? await accessibilityFaults(page) : []),
  ]));

test("in the dark theme and in German, every screen is laid out, and meets WCAG 2.2 AA", (t) =>
  check(
    t,
    "dark German",
    { profile: { colorScheme: "dark", locale: "de-DE" } },
    [sizes[0], laptop],
    accessibilityFaults,
  ));

test("with the projector's text size, every screen is laid out", (t) =>
  check(t, "projector", { preferences: { textSize: 1.5, language: "es" } }, [laptop, sizes[5]]));

// The builder shows a file's own names and words, which are plain English.
test("in a made-up language with longer words, no text is missed or cut off", (t) =>
  check(t, "pseudo", { preferences: { language: "en-XA" }, skipsBuilder: true }, [phone, sizes[1]], (page) =>
    page.evaluate(untranslatedText, typed),
  ));

test("in a made-up language from right to left, the screens are mirrored, and the physics is not", (t) =>
  check(
    t,
    "right to left",
    { preferences: { language: "ar-XB" } },
    [phone, laptop],
    async (page, size, screen) => {
      if (screen !== "balls" || size !== laptop) return [];
      const leftOf = async (locator) => (await locator.boundingBox()).x;
      const cards = page.locator(".card.label");
      return [
        (await leftOf(page.locator(".panel"))) > (await leftOf(page.locator(".picture"))) &&
          "the panel is on the right",
        (await leftOf(cards.first())) > (await leftOf(cards.last())) && "the balls are mirrored",
      ].filter(Boolean);
    },
  ));

test("the checks find an overlap, a cut, a control out of reach and plain English", async (t) => {
  const page = await openTab(await launch(t), "");
  await page.setContent(`<button style="width: 20px; white-space: nowrap">much too long</button>
    <p style="position: fixed; top: -8px; left: 0">over it</p><button style="position: fixed; top: 2000px">far</button>`);
  const faults = (await page.evaluate(layoutFaults)).join("\n");
  for (const kind of [/much too long" is cut off/, /overlaps p "over it"/, /"far" is out of reach/])
    assert.match(faults, kind);
  assert.deepEqual(await page.evaluate(untranslatedText, ["much too long", "far"]), ["over it"]);
});

test("the page of the scenes meets WCAG 2.2 AA in both themes", async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  for (const [colorScheme, [width, height]] of [
    ["light", phone],
    ["dark", laptop],
  ]) {
    const page = await openTab(browser, new URL("scenes", server.link).href, {
      colorScheme,
      viewport: { width, height },
    });
    assert.deepEqual(await accessibilityFaults(page), []);
  }
});
