import type * as wire from "#wire";
import { locale, t } from "./catalogue.ts";

/** "The mass of ball 3." is listed as "The mass of ball #.", and its translation has a # for each number too. */
function listedTranslation(text: string): string | undefined {
  const { sceneWords } = locale.value;
  const numbers = text.match(/\d+/g) ?? [];
  return (
    sceneWords.get(text) ??
    sceneWords.get(text.replace(/\d+/g, "#"))?.replace(/#/g, () => numbers.shift() ?? "")
  );
}

/** The translation that came with a scene's or a lesson's file. A file may name a text by its `key`, such as "title". */
export function ownTranslation(text: string, own: wire.Translation[], key = text): string | undefined {
  const { wanted, tag } = locale.value;
  const candidates = own.filter(({ original }) => original === text || original === key);
  const full = wanted.toLowerCase();
  const inWanted = [full, full.split("-")[0], tag === "en" ? undefined : tag].flatMap((each) =>
    candidates.filter(({ language }) => language === each),
  );
  return inWanted[0]?.text;
}

/**
 * A scene's or a lesson's words in the reader's language. The translations that came with the file are tried first,
 * and then those of the scenes that come with physroom.
 */
export function translated(text: string, own: wire.Translation[], key = text): string {
  if (text === "true" || text === "false") return t(text === "true" ? "on" : "off");
  // A name stands in for a label that the file does not give.
  return locale.value.transform(
    ownTranslation(text, own, key) ||
      listedTranslation(text) ||
      (/^\w+$/.test(text) ? text.replaceAll("_", " ") : text),
  );
}
