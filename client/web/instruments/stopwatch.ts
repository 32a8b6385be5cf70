import type { Picture } from "../session/picture.ts";

/**
 * Counts the scene's own seconds, so that it stops in a pause and crawls in slow motion. It counts on through a
 * restart, and a reset or another scene clears it.
 */
export class Stopwatch {
  isRunning = false;
  reading = 0;
  #last: Picture | undefined;
  #resets = 0;

  /** Call it with every picture that is drawn, running or not. */
  watch(picture: Picture, resets: number): void {
    const last = this.#last;
    const wasReset = this.#resets !== resets;
    [this.#last, this.#resets] = [picture, resets];
    if (last?.scene.scene !== picture.scene.scene || wasReset) {
      this.isRunning = false;
      this.reading = 0;
    } else if (this.isRunning) {
      const since = last.snapshot.run === picture.snapshot.run ? last.time : 0;
      this.reading = Math.max(this.reading + picture.time - since, 0);
    }
  }
}
