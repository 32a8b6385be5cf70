import { maxSceneBytes, maxUploadBytes } from "#constants";
import type { Context } from "../state/context.ts";

/**
 * Sends a lesson with its scenes, and starts it. The server tells the one from the others. All are read before any is
 * sent, so that none is left waiting there.
 */
export async function loadLessonFiles(context: Context, files: File[]): Promise<boolean> {
  const read: [string, ArrayBuffer][] = [];
  for (const file of files) {
    const isTooLarge = file.size > maxSceneBytes;
    const whole = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const values = { file: file.name, most: maxSceneBytes };
    if (!whole)
      return context.tell({
        ok: false,
        message: { id: isTooLarge ? "file-too-large" : "file-unreadable", values },
      });
    read.push([file.name, whole]);
  }
  for (const [name, whole] of read) {
    for (let offset = 0; offset === 0 || offset < whole.byteLength; offset += maxUploadBytes) {
      const bytes = [...new Uint8Array(whole.slice(offset, offset + maxUploadBytes))];
      if (!(await context.ask("Upload", { name, offset, bytes }))) return false;
    }
  }
  return read.length > 0 && context.order("lesson");
}
