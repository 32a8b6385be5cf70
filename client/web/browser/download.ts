import { h } from "./dom.ts";

export function download(name: string, parts: BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** With a byte order mark, which Excel needs for letters such as ë. */
export function downloadCsv(name: string, parts: BlobPart[]): void {
  download(`${name}.csv`, ["\ufeff", ...parts], "text/csv");
}
