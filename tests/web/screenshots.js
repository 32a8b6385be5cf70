import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Saves what `take` gives in the folder PHYSROOM_SCREENSHOTS, if that is set, for someone to look at. */
export async function keepScreenshot(name, take) {
  const folder = process.env.PHYSROOM_SCREENSHOTS;
  if (folder) writeFileSync(join(folder, `${name.replaceAll(" ", "-")}.png`), await take());
}
