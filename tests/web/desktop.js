import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderFor, program, run, start } from "./programs.js";

/** A screen of its own, which Xvfb keeps as a file in the folder. Gives its name. */
export async function openScreen(test, size, folder = folderFor(test)) {
  const xvfb = start(test, "Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    `${size}x24`,
    "-nolisten",
    "tcp",
    "-fbdir",
    folder,
  ]);
  const [number] = await once(xvfb.lines, "line");
  return `:${number}`;
}

/** The native viewer, in a window of 900 × 560. */
export async function openViewer(test, words) {
  const folder = folderFor(test);
  const DISPLAY = await openScreen(test, "900x560", folder);
  start(test, program("physroom-viewer"), [...words, "--size", "900x560"], {
    DISPLAY,
    XDG_SESSION_TYPE: "x11",
    XDG_STATE_HOME: folder,
    ASAN_OPTIONS: "detect_leaks=0",
  });
  return {
    xdotool: (...command) => run("env", `DISPLAY=${DISPLAY}`, "xdotool", ...command),

    /** How many pixels of a box pass a test. Xvfb keeps the screen as an XWD file. */
    count({ x, y, width, height }, matches) {
      const screen = readFileSync(join(folder, "Xvfb_screen0"));
      const [first, rowBytes] = [
        screen.readUInt32BE(0) + 12 * screen.readUInt32BE(76),
        screen.readUInt32BE(48),
      ];
      let pixels = 0;
      for (let row = y; row < y + height; ++row) {
        for (let at = first + row * rowBytes + 4 * x, left = width; left > 0; at += 4, --left)
          pixels += matches(screen[at + 2], screen[at + 1], screen[at]);
      }
      return pixels;
    },
  };
}
