// What the tests of the builds for Windows and for WebAssembly share.

import assert from "node:assert/strict";
import { join } from "node:path";
import { program, run } from "./programs.js";

export const sourcePath = (...parts) => join(process.env.PHYSROOM_SOURCE, ...parts);

/** `simulate` runs another build's physroom-sim. Each of its scenes must give the numbers that Linux's does. */
export async function checkEveryScene(simulate) {
  const native = (...words) => run(program("physroom-sim"), ...words);
  const listing = await native("--list");
  assert.equal(await simulate("--list"), listing);
  const scenes = listing.match(/^\w+/gm);
  assert.ok(scenes.length > 30);
  for (const scene of scenes) {
    // The last digits differ with the maths library, and in a longer run chaos would magnify them.
    const words = [scene, "--duration", "1.5", "--every", "0.5"];
    const [ours, theirs] = (await Promise.all([native(...words), simulate(...words)])).map((csv) =>
      csv.split(/[,\n]/),
    );
    assert.equal(theirs.length, ours.length, scene);
    const tolerance = scene === "wind" ? 1e-3 : 1e-6; // its leaves are in single precision
    for (const [place, cell] of ours.entries()) {
      const isClose = Math.abs(theirs[place] - cell) <= tolerance * Math.max(Math.abs(cell), 1);
      assert.ok(theirs[place] === cell || isClose, `${scene}: ${theirs[place]} should be ${cell}`);
    }
  }
}
