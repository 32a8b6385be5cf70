// Chromium, Firefox and WebKit behind one small interface, with real input from a mouse and a keyboard.

import { once } from "node:events";
import { createServer } from "node:net";
import { firefox } from "playwright-core";
import { launch, openTab } from "./browser.js";
import { openScreen } from "./desktop.js";
import { cleanUp, eventually, start } from "./programs.js";

const viewport = { width: 1100, height: 700 };

function onPlaywright(page) {
  return {
    open: (link) => page.goto(link),
    evaluate: (script, argument) => page.evaluate(script, argument),
    moveMouse: ({ x, y }) => page.mouse.move(x, y),
    setButton: (isDown) => page.mouse[isDown ? "down" : "up"](),
    setKey: (key, isDown) => page.keyboard[isDown ? "down" : "up"](key),
    screenshot: () => page.screenshot(),
  };
}

async function openChromium(test) {
  return onPlaywright(await openTab(await launch(test), "", { viewport }));
}

// Headless, Firefox has no WebGL 2. Playwright drives the stock browser through WebDriver BiDi.
async function openFirefox(test) {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.PHYSROOM_FIREFOX,
    headless: false,
    env: { ...process.env, DISPLAY: await openScreen(test, "1280x900") },
    // It looks up no name, and slows failed WebSockets as it does for a user.
    firefoxUserPrefs: { "network.dns.disabled": true, "network.websocket.delay-failed-reconnects": true },
  });
  cleanUp(test, () => browser.close());
  return onPlaywright(await browser.newPage({ viewport }));
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// WebKitGTK speaks only classic WebDriver, which is JSON over HTTP.
async function openWebKit(test) {
  const port = await freePort();
  start(test, process.env.PHYSROOM_WEBKIT_DRIVER, [`--port=${port}`], {
    DISPLAY: await openScreen(test, "1280x900"),
    LANG: "en_US.UTF-8",
    LC_ALL: "",
  });
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await eventually("the driver started", () => call("status").catch(() => false));
  const options = {
    binary: process.env.PHYSROOM_WEBKIT,
    args: ["--automation", `--geometry=${viewport.width}x${viewport.height + 50}`],
  };
  const { sessionId } = await call("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const session = `session/${sessionId}`;
  cleanUp(test, () => call(session, undefined, "DELETE"));
  const act = (type, action) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions: [action] }] });
  return {
    open: (url) => call(`${session}/url`, { url }),
    evaluate: (script, argument = null) =>
      call(`${session}/execute/sync`, { script: `return (${script})(arguments[0])`, args: [argument] }),
    moveMouse: ({ x, y }) => act("pointer", { type: "pointerMove", x: Math.round(x), y: Math.round(y) }),
    setButton: (isDown) => act("pointer", { type: isDown ? "pointerDown" : "pointerUp", button: 0 }),
    setKey: (key, isDown) =>
      act("key", { type: isDown ? "keyDown" : "keyUp", value: key === "Enter" ? "\uE007" : key }),
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
  };
}

/** Runs in the page. The middle of the control with this name, once it is in view. */
function placeOf(name) {
  const nameOf = (each) => each.getAttribute("aria-label") ?? (each.labels?.[0] ?? each).textContent;
  const control = [...document.querySelectorAll("button, input")].find(
    (each) => nameOf(each).startsWith(name) && each.offsetParent,
  );
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Adds what a user does, to what each engine can be told. */
function asUser(engine) {
  const user = {
    ...engine,
    find: (name) => eventually(`there was a control ${name}`, () => engine.evaluate(placeOf, name)),
    async press(name) {
      await engine.moveMouse(await user.find(name));
      for (const isDown of [true, false]) await engine.setButton(isDown);
    },
    async type(name, text) {
      await user.press(name);
      for (const key of [...text, "Enter"])
        for (const isDown of [true, false]) await engine.setKey(key, isDown);
    },
    // A menu opens a window of the system's, which no driver reaches.
    choose: (name, value) =>
      engine.evaluate(
        ([label, chosen]) => {
          const menu = document.querySelector(`[aria-label="${label}"]`);
          menu.value = chosen;
          menu.dispatchEvent(new Event("change"));
        },
        [name, value],
      ),
    shows: (selector, pattern) =>
      eventually(`${selector} showed ${pattern}`, async () =>
        (await engine.evaluate((each) => document.querySelector(each)?.textContent ?? "", selector)).match(
          pattern,
        ),
      ),
  };
  return user;
}

export const engines = {
  Chromium: (test) => openChromium(test).then(asUser),
  Firefox: (test) => openFirefox(test).then(asUser),
  WebKit: (test) => openWebKit(test).then(asUser),
};
