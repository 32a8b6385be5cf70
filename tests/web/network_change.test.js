// A laptop that moves from one network to another. The test runs in a network namespace of its own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import test from "node:test";
import { launch, press, shows } from "./browser.js";
import { deskAt, fakeDesktop, liftAndRecord } from "./launcher.js";
import { eventually, folderFor, program, run, start } from "./programs.js";

const inNamespace = (...command) =>
  spawnSync("unshare", ["--map-root-user", "--net", ...command], {
    env: { ...process.env, PHYSROOM_IN_NAMESPACE: "1", PATH: `${process.env.PATH}:/sbin` },
    stdio: "inherit",
  }).status;

async function moveBetweenNetworks(t) {
  const ip = (words) => run("ip", ...words.split(" "));
  for (const words of [
    "link set lo up",
    "link add wifi type veth peer name air",
    "link set air up",
    "link set wifi up",
  ])
    await ip(words);
  const { environment, nextLink } = fakeDesktop(t);
  start(t, program("physroom-desk"), ["--data", folderFor(t)], environment);
  const browser = await launch(t);
  const desk = await deskAt(browser, await nextLink());
  await shows(desk, ".joining", /on no network/);

  // An adapter with no gateway stands for a virtual machine's.
  await ip("address add 203.0.113.1/24 dev air");
  await shows(desk, ".joining select", /203\.0\.113\.1/);
  await shows(desk, ".joining", /on no network/);
  await ip("address add 192.0.2.10/24 dev wifi");
  await ip("route add default via 192.0.2.1");
  await shows(desk, ".invitation", /192\.0\.2\.10:7401/);
  assert.doesNotMatch(await desk.locator(".joining").innerText(), /no network|has changed/);

  await ip("address add 198.51.100.20/24 dev wifi");
  await ip("route replace default via 198.51.100.1");
  await ip("address delete 192.0.2.10/24 dev wifi");
  await shows(desk, ".invitation", /198\.51\.100\.20:7401/);
  await shows(desk, ".joining", /has changed.*192\.0\.2\.10:7401/);

  // A connection from another address stands for a phone.
  await press(desk, "If students cannot get in");
  await shows(desk, "dialog", /No other device has reached/);
  await ip("address add 198.51.100.77/24 dev air");
  const phone = connect({ host: "198.51.100.20", port: 7401, localAddress: "198.51.100.77" });
  await once(phone, "connect");
  phone.destroy();
  await shows(desk, "dialog", /Another device has reached/);
  await liftAndRecord(browser, desk, "Ana");
  await eventually(
    "the warning went",
    async () => !/has changed|cannot get in/.test(await desk.locator(".joining").innerText()),
  );
}

const name = "the desk follows the computer's address, and says when it has changed or has none";
if (process.env.PHYSROOM_IN_NAMESPACE) test(name, moveBetweenNetworks);
else if (inNamespace("ip", "link", "add", "type", "veth") !== 0)
  console.log("SKIPPED: no network namespace can be made here");
else process.exitCode = inNamespace(process.execPath, ...process.execArgv, process.argv[1]);
