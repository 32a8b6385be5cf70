import { maxSceneBytes } from "#constants";
import { upload } from "../session/upload.ts";
import type { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";

/** Each one's name and bytes. If one cannot be read, the teacher is told, and this gives nothing. */
export async function readFiles(
  context: Context,
  files: File[],
): Promise<[string, Uint8Array][] | undefined> {
  const read: [string, Uint8Array][] = [];
  for (const file of files) {
    const isTooLarge = file.size > maxSceneBytes;
    const whole = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (!whole) {
      const values = { file: file.name, most: maxSceneBytes };
      context.tell({ ok: false, message: { id: isTooLarge ? "file-too-large" : "file-unreadable", values } });
      return undefined;
    }
    read.push([file.name, new Uint8Array(whole)]);
  }
  return read;
}

/**
 * Sends a lesson with its scenes, and starts it. The server tells the one from the others. All are read before any is
 * sent, so that none is left waiting there.
 */
export async function loadLessonFiles(context: Context, files: File[]): Promise<boolean> {
  const read = await readFiles(context, files);
  if (!read?.length) return false;
  notices.outcome.value = undefined;
  return context.tell(await upload(context.session.requests, read)) && context.order("lesson");
}
