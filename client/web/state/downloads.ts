import * as wire from "#wire";
import { download, downloadCsv } from "../browser/download.ts";
import { t } from "../language/catalogue.ts";
import type { Fields } from "../session/codec.ts";
import type { Context } from "./context.ts";
import { notices } from "./notices.ts";
import { semicolons } from "./preferences.ts";

/** As blobs, the parts are the browser's to keep, and take none of the page's memory. Nothing if they are not whole. */
async function fetchParts<K extends "Export" | "Backup">(
  context: Context,
  kind: K,
  fields: Fields<K>,
): Promise<Blob[] | undefined> {
  const parts: Blob[] = [];
  let size = 0;
  const answer = await context.session.requests.download(kind, fields, ({ text, bytes }: wire.ExportPart) => {
    parts.push(new Blob([text, Uint8Array.from(bytes)]));
    size += text.length + bytes.length;
    if (size > 1e6) notices.show(t("downloading", { megabytes: Math.floor(size / 1e6) }), "good");
  });
  return context.tell(answer) ? parts : undefined;
}

/** Saves every row of the class, with its hidden values. The page may not hold them all, so they come from the server. */
export async function exportClass(context: Context): Promise<void> {
  const { className } = context.room.briefing;
  const parts = await fetchParts(context, "Export", { semicolons: semicolons.value });
  if (parts) downloadCsv(`rows ${className}`, parts);
}

/** Saves the class's answers, or its marks, in all its lessons. */
export async function exportWork(context: Context, kind: "answers" | "gradebook"): Promise<void> {
  const parts = await fetchParts(context, "Export", {
    semicolons: semicolons.value,
    kind: wire.ExportKind[kind],
  });
  if (parts) downloadCsv(`${kind} ${context.room.briefing.className}`, parts);
}

export async function saveBackup(context: Context): Promise<void> {
  const parts = await fetchParts(context, "Backup", {});
  if (parts)
    download(`physroom-${new Date().toISOString().slice(0, 10)}.sqlite`, parts, "application/vnd.sqlite3");
}
