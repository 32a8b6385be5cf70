// Finding g with a pendulum, as a user of one of the engines does it.

import assert from "node:assert/strict";

/** Records the period at three lengths. A pendulum that `isWaiting` needs a press of Start the first time. */
export async function recordThreeLengths(user, { isWaiting = false } = {}) {
  for (const [count, [length, period]] of [
    ["0.25", /1\.003/],
    ["0.5", /1\.419/],
    ["1", /2\.006/],
  ].entries()) {
    await user.type("Length (m)", length);
    await user.press("Restart");
    if (isWaiting && count === 0) await user.press("Start");
    await user.shows(".card", period);
    await user.press("Record");
    await user.shows(".pane.table h2", new RegExp(`${count + 1} row`));
  }
}

/** Fits a line on the graph of the rows. Its slope must give the Earth's g, which this gives too. */
export async function checkFittedG(user) {
  await user.press("Show the best line");
  await user.choose("The form of the vertical axis", "squared");
  const [, slope] = await user.shows(".fit", /slope (4[\d.]+)/);
  const g = (4 * Math.PI ** 2) / slope;
  assert.ok(Math.abs(g / 9.81 - 1) < 0.002);
  return g;
}
