// The builder's texts are in catalogues of their own, so that no student fetches them.

import { effect } from "@preact/signals-core";
import type { TextId } from "#text-ids";
import { nameFrom, wordsOfName } from "../drafts/names.ts";
import { locale, t } from "../language/catalogue.ts";
import de from "../locales/builder.de.ftl";
import en from "../locales/builder.en.ftl";
import es from "../locales/builder.es.ftl";

export function addBuilderTexts(): void {
  const catalogues: Record<string, string> = { de, en, es };
  effect(() => locale.value.addCatalogue(catalogues[locale.value.tag] ?? en));
}

/** The words for something that the formats or the palette name. With no entry, it is that name. */
export function wordsFor(
  kind: "key" | "property" | "palette" | "placing" | "word" | "family",
  name: string,
): string {
  const id = `${kind}-${name.replaceAll("_", "-")}`;
  return locale.value.bundle.hasMessage(id) ? t(id as TextId) : name;
}

export const partNameFor = (tool: string): string => nameFrom(wordsFor("palette", tool)) || tool;

/** The label of a part's slider or readout. */
export const labelFor = (part: string, what: string): string =>
  part ? `${wordsOfName(part)}: ${what}` : what;

/** The formats' meanings are Markdown. */
export const withoutMarks = (meaning: string): string =>
  meaning.replace(/\[([^\]]*)\]\([^)]*\)/g, "$1").replace(/`"?([^`]*?)"?`/g, "“$1”");
