// Works the builder as a teacher does: with the palette, the pointer and the inspector.

import { readFileSync } from "node:fs";
import { buttonOf, openTab, press } from "./browser.js";
import { teacherKey } from "./programs.js";

export const laptop = { viewport: { width: 1366, height: 768 } };

export async function signIn(page) {
  await page.getByLabel("Teacher key").fill(teacherKey);
  await press(page, "Open the builder");
  await buttonOf(page, "New experiment").waitFor();
  return page;
}

export const openBuilder = async (browser, link, options = laptop) =>
  signIn(await openTab(browser, new URL("build", link).href, options));

/** Waits until the server has answered about the files as they are now. */
export const settled = (page) => page.locator('.builder [aria-busy="false"]').waitFor();

/** A place on the screen, from shares of the drawing's width and height. */
export async function spot(page, across, down) {
  const { x, y, width, height } = await page.locator(".drawing").boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export async function placeOf(page, part) {
  const { x, y, width, height } = await page
    .locator(`[data-part="${part}"] > :is(circle, path)`)
    .last()
    .boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await settled(page);
}

export async function click(page, { x, y }) {
  await page.mouse.click(x, y);
  await settled(page);
}

export async function useTool(page, tool, ...places) {
  await page.getByRole("navigation").getByRole("button", { name: tool, exact: true }).click();
  for (const place of places) await click(page, place);
}

export const boxNamed = (page, label) => page.getByLabel(label, { exact: true });

export async function enter(page, label, text) {
  await boxNamed(page, label).fill(text);
  await boxNamed(page, label).blur();
  await settled(page);
}

/** The text of the file that is on show. */
export async function fileText(page) {
  const wasShown = await page.locator(".file-text").isVisible();
  if (!wasShown) await press(page, "Text");
  const text = await page.locator(".file-text").inputValue();
  if (!wasShown) await press(page, "Text");
  return text;
}

export async function sharedFile(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Share as a file")]);
  return {
    name: download.suggestedFilename(),
    mimeType: "text/plain",
    buffer: readFileSync(await download.path()),
  };
}
