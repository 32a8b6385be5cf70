// All the page's own text comes from the Fluent catalogues in ../locales.

import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import { signal } from "@preact/signals-core";
import type { TextId } from "#text-ids";
import english from "../locales/en.ftl";
import type { Message, Value } from "../session/message.ts";
import { NumberStyle } from "./number_style.ts";
import { pseudoLocales } from "./pseudo_locales.ts";

interface Texts {
  catalogue: string;
  /** The words of the scenes that come with physroom, by their English. */
  sceneWords: Record<string, string>;
}

/** Each name is in its own language. A page fetches only the one that it shows. */
export const languages: Record<string, { name: string; load(): Promise<Texts> }> = {
  en: { name: "English", load: async () => ({ catalogue: english, sceneWords: {} }) },
  es: { name: "Español", load: () => import("../locales/es.ts") },
  de: { name: "Deutsch", load: () => import("../locales/de.ts") },
};

class List extends FluentType<string[]> {
  override toString(): string {
    return new Intl.ListFormat(locale.value.tag).format(this.value);
  }
}

/** In a catalogue, a list is joined with "and", and OR($list) with "or". */
const OR: FluentFunction = ([list]) =>
  new Intl.ListFormat(locale.value.tag, { type: "disjunction" }).format(
    list instanceof List ? list.value : [],
  );

class Locale {
  /** Of the catalogue. */
  readonly tag: string;
  /** What the reader asked for. Numbers and a teacher's translations follow it, even with no catalogue in it. */
  readonly wanted: string;
  readonly numbers: NumberStyle;
  readonly bundle: FluentBundle;
  readonly sceneWords: Map<string, string>;
  readonly transform: (text: string) => string;
  readonly isRightToLeft: boolean;

  constructor(tag: string, wanted: string, { catalogue, sceneWords }: Texts) {
    const pseudo = pseudoLocales[wanted];
    this.tag = tag;
    this.wanted = wanted;
    this.numbers = new NumberStyle(pseudo ? tag : wanted);
    this.transform = pseudo?.transform ?? ((text) => text);
    this.isRightToLeft = pseudo?.isRightToLeft ?? false;
    this.sceneWords = new Map(Object.entries(sceneWords));
    this.bundle = new FluentBundle(tag, {
      useIsolating: false,
      transform: this.transform,
      functions: { OR },
    });
    this.addCatalogue(catalogue);
  }

  addCatalogue(text: string): void {
    this.bundle.addResource(new FluentResource(text));
  }
}

export const locale = signal(new Locale("en", "en", { catalogue: english, sceneWords: {} }));

/** `chosen` is from the menu, or is empty. The browser's languages then decide, and always give the region. */
export async function loadLocale(chosen: string, browsers: readonly string[]): Promise<Locale> {
  const [tag = "en"] = negotiateLanguages([chosen, ...browsers], Object.keys(languages), {
    strategy: "lookup",
    defaultLocale: "en",
  });
  const regional = browsers.find((each) => each.split("-")[0] === chosen);
  const wanted = regional ?? (chosen in languages || chosen in pseudoLocales ? chosen : (browsers[0] ?? tag));
  const shown = wanted in pseudoLocales ? "en" : tag;
  return new Locale(
    shown,
    wanted,
    (await languages[shown]?.load()) ?? { catalogue: english, sceneWords: {} },
  );
}

const rightToLeft =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps text that runs the other way, such as a Hebrew name, from reordering what is around it. */
export function isolated(text: string): string {
  return text && (locale.value.isRightToLeft || rightToLeft.test(text)) ? `\u2068${text}\u2069` : text;
}

type Translate = (term: string) => string;

/** Nothing if the catalogue lacks the message, or one inside it. */
function format({ id, values = {} }: Message, translate: Translate): string | undefined {
  const { bundle, numbers } = locale.value;
  const pattern = bundle.getMessage(id)?.value;
  let isWhole = true;
  const textOf = (value: Value): string => {
    if (typeof value === "string") return isolated(value);
    if (typeof value === "number") return numbers.exact(value);
    if (Array.isArray(value)) return new List(value.map(textOf)).toString();
    if ("term" in value) return isolated(translate(value.term));
    const inner = format(value, translate) ?? value.english;
    isWhole &&= inner !== undefined;
    return inner ?? "";
  };
  const variableOf = (value: Value): FluentVariable => {
    if (Array.isArray(value)) return new List(value.map(textOf));
    const isCount = typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 1e7;
    return isCount ? new FluentNumber(value, { useGrouping: false }) : textOf(value);
  };
  const variables = Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, variableOf(value)]),
  );
  const errors: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, variables, errors) : undefined;
  return isWhole && errors.length === 0 ? text : undefined;
}

export function t(id: TextId, values: Record<string, Value> = {}): string {
  return format({ id, values }, (term) => term) ?? id;
}

/** A message as a sentence, with a capital. A name that begins it stays as it was typed. */
export function sentenceOf(message: Message, translate: Translate = (term) => term): string {
  const text = format(message, translate) ?? message.english ?? message.id;
  const beginsWithName = Object.values(message.values ?? {}).some(
    (value) => typeof value === "string" && value !== "" && text.startsWith(value),
  );
  return beginsWithName ? text : capitalised(text);
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
