// What a student does with fingers.

import assert from "node:assert/strict";
import test from "node:test";
import {
  boxOf,
  buttonOf,
  centreOf,
  chooseScene,
  inDialog,
  join,
  launch,
  openTab,
  phone,
  placeOfHandle,
  press,
  shows,
  typeSetting,
} from "./browser.js";
import { eventually, startServer } from "./programs.js";

/** Sends a touch screen's events, each with the places of the fingers that are down. */
async function touchScreenOf(page) {
  const screen = await page.context().newCDPSession(page);
  return (type, ...points) =>
    screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

test("on a phone, a swipe over a slider scrolls, and a tap on a moving body changes nothing", async (t) => {
  const server = await startServer(t);
  const small = { ...phone, viewport: { width: 390, height: 664 } };
  const page = await join(await openTab(await launch(t), server.link, small), "Ana");
  const touch = await touchScreenOf(page);
  const swipe = async ({ x, y }, across, down) => {
    await touch("touchStart", { x, y });
    for (let i = 1; i <= 6; ++i) await touch("touchMove", { x: x + (across * i) / 6, y: y + (down * i) / 6 });
    await touch("touchEnd");
  };
  // The server answers in order, so what was sent before has been done by the time that this is.
  const settled = async (name) => {
    await press(page, "Restart");
    await shows(page, ".notice", /restarted/);
    return (await boxOf(page, name)).inputValue();
  };

  await chooseScene(page, "Bouncing ball");
  await typeSetting(page, "Start height (m)", "3");
  await typeSetting(page, "Start speed (m/s)", "0");
  await server.ctl("set", "--scene", "bouncing_ball", "gravity=0.001");
  await press(page, "Start");
  await buttonOf(page, "Pause").waitFor();
  await swipe(await placeOfHandle(page), 13, -5);
  assert.equal(await settled("Start height (m)"), "3");

  const slider = page.getByRole("slider", { name: "Mass slider" });
  await slider.scrollIntoViewIfNeeded();
  const before = await slider.boundingBox();
  const thumb = await slider.inputValue();
  await swipe({ x: before.x + 8, y: before.y + before.height / 2 }, 3, 60);
  await eventually("the panel scrolled", async () => (await slider.boundingBox()).y > before.y + 20);
  assert.equal(await settled("Mass (kg)"), "1");
  assert.equal(await slider.inputValue(), thumb);
  await slider.scrollIntoViewIfNeeded();
  await swipe(await centreOf(slider), 50, 2);
  await shows(page, ".notice", /set Mass to/);
  assert.deepEqual(page.complaints, []);
});

test("on a phone, a tap straight after a flick of the picture presses its button", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), `${server.link}&scene=pendulum`, phone), "Ana");
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  // Each event says when it happened, so that the flick is as quick on any machine.
  for (const [i, type] of ["touchStart", ...Array(5).fill("touchMove"), "touchEnd"].entries())
    await screen.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchEnd" ? [] : [{ x: 20 + 40 * i, y: 130 }],
      timestamp: start + 0.008 * i,
    });
  await buttonOf(page, "Reset view").tap();
  await buttonOf(page, "Reset view").waitFor({ state: "hidden" });
});

test("a phone holds keys, drags, turns and pinches by touch", async (t) => {
  const server = await startServer(t);
  await server.ctl("set", "ceiling=4");
  const [balls, pendulum] = [await server.watch("balls"), await server.watch("pendulum")];
  const page = await join(await openTab(await launch(t), server.link, phone), "Ana");
  const touch = await touchScreenOf(page);

  assert.ok((await buttonOf(page, "Lift: Blue").boundingBox()).width >= 44);
  const floor = balls("y1_m");
  await touch(
    "touchStart",
    await centreOf(buttonOf(page, "Lift: yours")),
    await centreOf(buttonOf(page, "Lift: Blue")),
  );
  await eventually("two balls rose", () => balls("y1_m") > floor + 1 && balls("y3_m") > floor + 1);
  await touch("touchEnd");
  await eventually("they fell", () => balls("y1_m") === floor && balls("y3_m") < floor + 0.5);

  await buttonOf(page, "Tools").tap();
  await buttonOf(page, "Graph").tap();
  await eventually("the graph came into view", async () => {
    const [graph, bar] = [
      await page.locator(".plot").boundingBox(),
      await page.locator(".run").boundingBox(),
    ];
    return graph.y + graph.height <= bar.y;
  });

  await chooseScene(page, "Pendulum");
  const bob = await placeOfHandle(page);
  await touch("touchStart", bob);
  for (const share of [0.3, 0.6, 1])
    await touch("touchMove", { x: bob.x - 2 * share * (bob.x - 195), y: bob.y });
  await eventually("the bob was dragged to the other side", () => Math.abs(pendulum("angle_deg") + 30) < 2);
  await touch("touchEnd");
  await eventually("it swung back", () => pendulum("angle_deg") > 20);

  for (const [from, to] of [
    [[{ x: 60, y: 130 }], [{ x: 120, y: 130 }]],
    [
      [
        { x: 40, y: 120 },
        { x: 90, y: 120 },
      ],
      [
        { x: 20, y: 120 },
        { x: 130, y: 120 },
      ],
    ],
  ]) {
    await touch("touchStart", ...from);
    await touch("touchMove", ...to);
    await touch("touchEnd");
    await buttonOf(page, "Reset view").tap();
    await buttonOf(page, "Reset view").waitFor({ state: "hidden" });
  }
  assert.deepEqual(page.complaints, []);
});

test("with an on-screen keyboard up, the box and its refusal are in view, and the layout stays", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), server.link, phone), "Ana");
  const box = await boxOf(page, "Orange mass (kg)");
  await box.tap();
  await page.setViewportSize({ width: 390, height: 300 });
  await page.keyboard.type("99\n");
  await shows(page, ".notice", /99 kg is too large/);
  const isUncovered = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [y + 2, y + height - 2].every((each) =>
      element.contains(document.elementFromPoint(x + width / 2, each)),
    );
  };
  for (const each of [box, page.locator(".notice")]) assert.ok(await each.evaluate(isUncovered));
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await shows(page, ".notice", /set Orange mass to 9 kg/);
  await page.setViewportSize(phone.viewport);
  await buttonOf(page, "Record").waitFor();
});

test("a panel that is put away comes back after the tablet is turned", async (t) => {
  const server = await startServer(t);
  const page = await join(
    await openTab(await launch(t), server.link, { ...phone, viewport: { width: 1133, height: 690 } }),
    "Ana",
  );
  await buttonOf(page, "Hide panel").tap();
  await page.setViewportSize({ width: 744, height: 1050 });
  await buttonOf(page, "Show panel").tap();
  await buttonOf(page, "Hide panel").tap();
  await page.setViewportSize({ width: 390, height: 664 });
  await buttonOf(page, "Settings").tap();
  await page.getByLabel("Red mass (kg)").waitFor();
});

test("a long press on a key selects nothing, and a touch brings back the sound", async (t) => {
  const server = await startServer(t);
  const page = await join(await openTab(await launch(t), server.link, phone), "Ana");
  await page.evaluate(() => {
    addEventListener("touchstart", (event) =>
      Object.assign(window, { wasPrevented: event.defaultPrevented }),
    );
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await inDialog(page, "Language and display", () => press(page, "Play sounds"));
  await page.evaluate(() => window.audio.suspend());
  await buttonOf(page, "Lift: yours").tap();
  await eventually("the sound resumed", () => page.evaluate(() => window.audio.state === "running"));
  assert.ok(await page.evaluate(() => window.wasPrevented));
});
