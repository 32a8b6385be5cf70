import { effect } from "@preact/signals-core";
import { setTabbing } from "../browser/dom.ts";
import { wakeFramesAtInput } from "../browser/frames.ts";
import { fromLink } from "../browser/link.ts";
import { ignoreStrayDoubleClicks } from "../browser/pointers.ts";
import { loadLocale, locale, t } from "../language/catalogue.ts";
import { hasKeyboardUp, layout } from "./layout.ts";
import { notices } from "./notices.ts";
import { preferences, textSize, themeName } from "./preferences.ts";

/** The reader's own choice, or else the link's. Empty for the browser's. */
export const chosenLanguage = (): string => preferences.value.language ?? fromLink("lang");

/** An empty language is the browser's. If it cannot be fetched, the page stays in the one that it has. */
export async function showLanguage(language: string): Promise<void> {
  try {
    locale.value = await loadLocale(language, navigator.languages);
  } catch {
    notices.show(t("language-failed"), "error");
  }
}

/** Keeps the page's root element in step with the preferences. The styles read it from there. */
export async function setUpDocument(): Promise<void> {
  const root = document.documentElement;
  effect(() => {
    root.lang = locale.value.tag;
    root.dir = locale.value.isRightToLeft ? "rtl" : "ltr";
    root.style.fontSize = `${100 * textSize.value}%`;
    Object.assign(root.dataset, {
      theme: themeName.value,
      layout: layout.value,
      keyboard: hasKeyboardUp.value,
    });
  });
  addEventListener("keydown", ({ key }) => key === "Tab" && setTabbing(true));
  addEventListener("pointerdown", () => setTabbing(false), { capture: true });
  ignoreStrayDoubleClicks();
  wakeFramesAtInput();
  await showLanguage(chosenLanguage());
}
