// The installer and the zip that tools/windows builds, under wine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { buttonOf, launch, saved } from "./browser.js";
import { openScreen } from "./desktop.js";
import { deskAt, fakeDesktop, liftAndRecord, stopFromDesk } from "./launcher.js";
import { checkEveryScene, sourcePath } from "./other_builds.js";
import {
  cleanUp,
  eventually,
  folderFor,
  program,
  recordsOf,
  run,
  start,
  startServer,
  teacherKey,
} from "./programs.js";
import { keepScreenshot } from "./screenshots.js";

const packages = sourcePath("build/windows/packages");
const packageWith = (ending) =>
  join(
    packages,
    readdirSync(packages).find((name) => name.endsWith(ending)),
  );

/** A new Windows, with a screen. */
async function openWindows(t) {
  const [prefix, desktop] = [folderFor(t), fakeDesktop(t)];
  const environment = {
    ...desktop.environment,
    DISPLAY: await openScreen(t, "1000x700"),
    HOME: prefix, // wine links its own Desktop and Documents there
    LC_ALL: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe=",
  };
  const settings = Object.entries(environment).map((pair) => pair.join("="));
  // Wine's own services would hold a pipe open for as long as they run.
  const quietly = (command, ...words) =>
    once(spawn(command, words, { env: { ...process.env, ...environment }, stdio: "ignore" }), "exit");
  cleanUp(t, async () => (await quietly("wineserver", "--kill")) && quietly("wineserver", "--wait"));
  await quietly("wineserver", "--persistent");
  await quietly("wine", "wineboot", "--init");
  await quietly("wine", "winecfg", "-v", "win10");
  return {
    ...desktop,
    home: join(prefix, "drive_c/users", userInfo().username),
    run: (...words) => run("env", ...settings, "wine", ...words),
    runQuietly: async (...words) => (await quietly("wine", ...words))[0],
    start: (test, ...words) => start(test, "wine", words, environment),
  };
}

async function rowsAt(desk) {
  return recordsOf((await saved(desk, buttonOf(desk, "Download all rows"))).split(/\r?\n/));
}

test("on Windows", async (t) => {
  const windows = await openWindows(t);
  const unzipped = join(folderFor(t), "Größe 物理");
  await run("unzip", "-q", packageWith(".zip"), "-d", unzipped);
  const portable = (name) => join(unzipped, "physroom", name);

  await t.test(
    "a teacher installs, teaches, stops, upgrades and uninstalls, and the rows stay",
    async (t) => {
      const installed = join(windows.home, "AppData/Local/Programs/physroom");
      const click = () => windows.runQuietly(join(installed, "physroom.exe"));
      const browser = await launch(t);
      assert.equal(await windows.runQuietly(packageWith("setup.exe"), "/S"), 0);
      assert.ok(existsSync(join(windows.home, "Desktop/physroom.lnk")));
      assert.match(
        readFileSync(join(installed, "physroom-manual/index.html"), "utf8"),
        /href="docs\/teacher-guide\.html"/,
      );

      const first = click();
      const desk = await deskAt(browser, await windows.nextLink());
      for (const name of ["Ana", "Zoë"]) await (await liftAndRecord(browser, desk, name)).close();
      await keepScreenshot("Windows desk", () => desk.screenshot());
      assert.ok((await fetch(new URL("physroom.html", desk.url()), { method: "HEAD" })).ok);
      const rows = await rowsAt(desk);
      assert.deepEqual(
        rows.map(({ student }) => student),
        ["Ana", "Zoë"],
      );
      assert.ok(rows[0].y1_m > 2 && rows[1].y2_m > 2);
      assert.equal(await click(), 0);
      assert.equal((await deskAt(browser, await windows.nextLink())).url(), desk.url());
      await stopFromDesk(desk);
      assert.equal(await first, 0);

      // An upgrade that cannot replace every program changes nothing.
      const other = windows.start(
        t,
        join(installed, "physroom-server.exe"),
        "--port",
        "0",
        "--data",
        folderFor(t),
      );
      await once(other.lines, "line");
      assert.notEqual(await windows.runQuietly(packageWith("setup.exe"), "/S"), 0);
      await other.stop();

      // The installer has to stop this one itself.
      const second = click();
      await windows.nextLink();
      assert.equal(await windows.runQuietly(packageWith("setup.exe"), "/S"), 0);
      assert.equal(await second, 0);
      const third = click();
      assert.deepEqual(await rowsAt(await deskAt(browser, await windows.nextLink())), rows);

      await windows.runQuietly(join(installed, "uninstall.exe"), "/S");
      assert.equal(await third, 0);
      await eventually("the program was removed", () => !existsSync(installed));
      assert.ok(existsSync(join(windows.home, "AppData/Local/physroom/class.sqlite")));
    },
  );

  await t.test("every scene gives Linux's numbers, in lines that end as Linux's do", () =>
    checkEveryScene((...words) => windows.run(portable("physroom-sim.exe"), ...words)),
  );

  await t.test(
    "the first release's class.sqlite opens in a folder named Größe 物理, over UDP too",
    async (t) => {
      const [data, onLinux] = [join(unzipped, "Daten 物理 🧲"), folderFor(t)];
      mkdirSync(data);
      for (const folder of [data, onLinux])
        copyFileSync(sourcePath("tests/fixtures/class-1.sqlite"), join(folder, "class.sqlite"));
      const server = windows.start(
        t,
        portable("physroom-server.exe"),
        "--port",
        "0",
        "--open",
        "--data",
        data,
        "--teacher-key",
        teacherKey,
      );
      const [listening] = await once(server.lines, "line");
      const address = `127.0.0.1:${listening.split(":").at(-1)}`;
      const ctl = (command, ...words) =>
        windows.run(portable("physroom-ctl.exe"), command, address, "--teacher-key", teacherKey, ...words);
      const expected = await (await startServer(t, [], { data: onLinux })).ctl("export");
      assert.ok(expected.split("\n").length > 2);
      assert.equal(await ctl("export"), expected);
      assert.ok(existsSync(join(data, "class.sqlite.format-1")));

      const scene = join(data, "fall.toml");
      copyFileSync(sourcePath("tests/fixtures/scene-3.toml"), scene);
      assert.match(await ctl("shelve", scene), /fall/);

      // One viewer vanishes while datagrams are being sent to it, and the other must still get its own.
      const onUdp = async () => JSON.parse(await run(program("physroom-ctl"), "status", address)).viewers.udp;
      const gone = spawn(program("physroom-ctl"), ["watch", address, "--teacher-key", teacherKey], {
        stdio: "ignore",
      });
      cleanUp(t, () => gone.kill());
      const watcher = windows.start(
        t,
        portable("physroom-ctl.exe"),
        "watch",
        address,
        "--teacher-key",
        teacherKey,
      );
      let snapshots = 0;
      watcher.lines.on("line", () => ++snapshots);
      await eventually("both used UDP", async () => (await onUdp()) === 2);
      gone.kill("SIGKILL");
      const before = snapshots;
      await eventually("snapshots went on", () => snapshots > before + 120);
      assert.equal(await onUdp(), 1);
    },
  );

  await t.test("a port that another program listens on is neither shared nor taken from it", async (t) => {
    const other = createServer();
    await once(other.listen(0, "127.0.0.1"), "listening");
    cleanUp(t, () => other.close());
    const [taken, data] = [`${other.address().port}`, folderFor(t)];
    const ended = windows.runQuietly(
      portable("physroom.exe"),
      "--port",
      "0",
      "--web-port",
      taken,
      "--data",
      data,
    );
    assert.notEqual(new URL(await windows.nextLink()).port, taken);
    assert.equal(await windows.runQuietly(portable("physroom.exe"), "--stop", "--data", data), 0);
    assert.equal(await ended, 0);
  });

  await t.test("the viewer draws a lab of its own", async () => {
    const picture = join(unzipped, "Bild 物理.png");
    await windows.run(
      portable("physroom-viewer.exe"),
      "--solo",
      "--lesson",
      "pendulum-period",
      "--size",
      "900x560",
      "--screenshot",
      picture,
    );
    assert.ok(readFileSync(picture).length > 30_000); // a window of one colour takes a fifth of that
    await keepScreenshot("Windows viewer", () => readFileSync(picture));
  });
});
