import { downloadCsv } from "../browser/download.ts";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";
import { semicolons } from "../state/preferences.ts";

/** Saves every row of a class, with its hidden values. The page may not hold them all, so they come from the server. */
export async function exportClass(context: Context, className: string): Promise<void> {
  // As blobs, the parts are the browser's to keep, and take none of the page's memory.
  const parts: Blob[] = [];
  let bytes = 0;
  const answer = await context.session.requests.export(
    { className, semicolons: semicolons.value },
    (text) => {
      parts.push(new Blob([text]));
      bytes += text.length;
      if (bytes > 1e6) notices.show(t("downloading", { megabytes: Math.floor(bytes / 1e6) }), "good");
    },
  );
  if (answer.ok) downloadCsv(`rows ${className}`, parts);
  else context.tell(answer);
}
