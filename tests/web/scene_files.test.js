// A teacher's own scene file, from the desk to the students' pages.

import assert from "node:assert/strict";
import test from "node:test";
import {
  buttonOf,
  choose,
  countPixels,
  inDialog,
  join,
  launch,
  openDesk,
  openTab,
  partOfPicture,
  press,
  shows,
  typeSetting,
} from "./browser.js";
import { eventually, startServer } from "./programs.js";

const scene = `title = "Our ramp"
[settings]
mass1 = { value = 2, unit = "kg", range = [1, 5], label = "Mass" }
[parts]
ramp = { is = "track", from = [0, 0], to = [2, 1], friction = 0.6 }
box = { is = "cart", on = "ramp", at = 1, mass = "mass1", seat = 1 }
[readouts]
normal = { value = "box.normal", unit = "N", card = true }
[translations.de]
title = "Unsere Rampe"
normal = "Stützkraft"`;

const isWeight = (red, green, blue) => blue > 200 && red > 170 && green < red - 25;

test("the desk sends a lesson with its scene, whose forces are drawn and whose setting is one seat's", async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const desk = await openDesk(browser, server);
  const ana = await join(await openTab(browser, server.link), "Ana");
  const ben = await join(await openTab(browser, server.link), "Ben");

  await press(desk, "Load a lesson…");
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await desk
    .getByLabel("files of your own")
    .setInputFiles([file("week.toml", 'scene = "our_ramp"'), file("our_ramp.toml", scene)]);
  for (const page of [ana, ben]) await page.locator('.surface[aria-label^="Our ramp"]').waitFor();
  await inDialog(ben, "Scene: Our ramp", () => shows(ben, "dialog", /More\s+Our ramp/));

  await buttonOf(ben, "Mass: 2 kg").click({ force: true });
  await shows(ben, ".notice", /That belongs to Ana/);
  await typeSetting(ana, "Mass (kg)", "4");
  await shows(ben, ".cards", /35\.10 N/); // 4 kg × 9.81 m/s² × 2 / √5

  await inDialog(ben, "Language and display", () => choose(ben, "Language", "Deutsch"));
  await shows(ben, ".room", /Unsere Rampe[\s\S]*Stützkraft\s+35,10 N[\s\S]*Masse/);

  const canvas = await partOfPicture(ana);
  assert.equal(await countPixels(ana, canvas, isWeight), 0);
  await press(ana, "Forces");
  await eventually("the weight was drawn", async () => (await countPixels(ana, canvas, isWeight)) > 100);
  const whole = await countPixels(ana, canvas, isWeight);
  await press(ana, "Components");
  await eventually(
    "its parts were drawn",
    async () => (await countPixels(ana, canvas, isWeight)) > whole + 30,
  );
  assert.deepEqual([...desk.complaints, ...ana.complaints, ...ben.complaints], []);
});
