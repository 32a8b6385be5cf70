import { h } from "./dom.ts";

/** With a byte order mark, which Excel needs for letters such as ë. */
export function downloadCsv(name: string, parts: BlobPart[]): void {
  const href = URL.createObjectURL(new Blob(["\ufeff", ...parts], { type: "text/csv" }));
  h("a", { href, download: `${name}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
