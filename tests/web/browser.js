import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { saveCounts, startCounting } from "./coverage.js";
import { cleanUp, eventually, folderFor, start, teacherKey } from "./programs.js";

export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

// It draws in software, and looks up no name.
export const args = [
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

export async function launch(test) {
  const browser = await chromium.launch({ executablePath: process.env.PHYSROOM_CHROMIUM, args });
  cleanUp(test, () => browser.close());
  cleanUp(test, saveCounts);
  return browser;
}

/** A profile whose tabs are really hidden and slowed, which Playwright otherwise prevents. */
export async function launchPlain(test) {
  const quiet = [
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  const asRoot = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const own = [
    "--headless",
    "--force-dark-mode",
    "--remote-debugging-port=0",
    `--user-data-dir=${folderFor(test)}`,
    "--window-size=900,700",
  ];
  const child = start(test, process.env.PHYSROOM_CHROMIUM, [
    ...args,
    ...quiet,
    ...asRoot,
    ...own,
    "about:blank",
  ]);
  const [address] = await eventually("Chromium started", () => child.log().match(/ws:\S+(?=\n)/));
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  cleanUp(test, () => browser.close());
  return browser.contexts()[0];
}

/** A tab in a browser profile of its own. Its `complaints` are all that its profile has logged or thrown. */
export async function openTab(browser, link, options = {}) {
  const profile = await browser.newContext({
    viewport: { width: 900, height: 560 },
    colorScheme: "dark",
    ...options,
  });
  profile.setDefaultTimeout(60_000);
  const complaints = [];
  profile.on("weberror", (thrown) => complaints.push(thrown.error().stack || `${thrown.error()}`));
  profile.on("console", (message) => {
    // The software renderer speaks of its own speed.
    if (["error", "warning"].includes(message.type()) && !message.text().includes("GPU stall"))
      complaints.push(message.text());
  });
  const page = await profile.newPage();
  await startCounting(page);
  if (link) await page.goto(link);
  return Object.assign(page, { complaints });
}

export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => buttonOf(page, name).click();
export const isInRoom = (page) => page.locator(".surface[aria-label]").waitFor();

export async function join(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await isInRoom(page);
  return page;
}

export async function leave(page) {
  await press(page, "Leave");
  await press(page, "Leave, and forget me here");
}

export async function openDesk(browser, server, options) {
  const desk = await openTab(browser, new URL("desk", server.link).href, options);
  await desk.getByLabel("Teacher key").fill(teacherKey);
  await press(desk, "Open the desk");
  await desk.locator(".qr").waitFor();
  return desk;
}

export async function chooseScene(page, title) {
  await page.getByRole("button", { name: /^Scene: / }).click();
  await page.getByRole("dialog").getByText(title, { exact: true }).click();
  await buttonOf(page, `Scene: ${title}`).waitFor();
  if (await page.locator(".surface").count())
    await page.locator(`.surface[aria-label^="${title}."]`).waitFor();
}

/** Opens the group that a control is folded away in, and gives the control. */
export async function unfold(control) {
  await control.waitFor({ state: "attached" });
  if (!(await control.isVisible())) await control.locator("xpath=ancestor::details/summary").click();
  return control;
}

export const boxOf = (page, name) => unfold(page.getByLabel(name, { exact: true }));
export const choose = (page, menu, label) =>
  page.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });

export async function typeSetting(page, name, value) {
  const box = await boxOf(page, name);
  await box.fill(value);
  await box.press("Enter");
}

/** Does something in the dialog that a button opens, and closes it. */
export async function inDialog(page, opener, act) {
  await page.getByRole("button", { name: opener }).click();
  await act();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Presses Record, and waits until it has been stored. A second press within half a second would be a double click. */
export async function record(page) {
  await press(page, "Record");
  await Promise.all([shows(page, ".notice", /Recorded/), sleep(550)]);
}

/** A box on the screen, from shares of the picture's width and height. */
export async function partOfPicture(page, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const { x, y, width, height } = await page.locator(".picture").boundingBox();
  return {
    x: x + left * width,
    y: y + top * height,
    width: (right - left) * width,
    height: (bottom - top) * height,
  };
}

export const shows = (page, selector, pattern) =>
  eventually(`${selector} showed ${pattern}`, async () =>
    (await page.locator(selector).allInnerTexts()).join("\n").match(pattern),
  );

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const text = readFileSync(await download.path(), "utf8");
  assert.equal(text[0], "\ufeff");
  return text.slice(1);
}

/** How many pixels of a box on the screen pass a test. */
export async function countPixels(page, clip, matches) {
  const png = await page.screenshot({ clip });
  const data = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
    paper.drawImage(image, 0, 0);
    return new Uint8Array(paper.getImageData(0, 0, image.width, image.height).data);
  }, Uint8Array.from(png));
  let pixels = 0;
  for (let at = 0; at < data.length; at += 4) pixels += matches(data[at], data[at + 1], data[at + 2]);
  return pixels;
}

export const centreOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

/** The keyboard's stop on a handle lies over it. */
export async function placeOfHandle(page) {
  const handle = page.locator(".handle").last();
  await handle.focus();
  await shows(page, ".handle:focus .tip", /Arrow keys/);
  const place = await centreOf(handle);
  await handle.blur();
  return place;
}
