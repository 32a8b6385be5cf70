import { computed, signal } from "@preact/signals-core";
import { Stored } from "../browser/storage.ts";
import { locale } from "../language/catalogue.ts";
import { type Palette, type ThemeName, themes } from "../render/palette.ts";

/** They are this browser's alone. One that is absent follows the system. */
export interface Preferences {
  language?: string | undefined;
  theme?: ThemeName | undefined;
  /** As a multiple of the usual. */
  textSize?: number;
  /** The picture's own colours, in place of the theme's. */
  palette?: Palette | undefined;
  semicolons?: boolean;
}

const stored = new Stored<Preferences>("localStorage", "tastes");

// The first release stored its usual palette as if it had been chosen.
function read(): Preferences {
  const kept = stored.read() ?? {};
  const isUsual = JSON.stringify(kept.palette) === JSON.stringify(themes.dark.palette);
  return isUsual ? { ...kept, palette: undefined } : kept;
}

export const preferences = signal(read());

export function prefer(changes: Preferences): void {
  preferences.value = { ...preferences.value, ...changes };
  stored.write(preferences.value);
}

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

export const themeName = computed(
  (): ThemeName => preferences.value.theme ?? (systemIsDark.value ? "dark" : "light"),
);
export const theme = computed(() => themes[themeName.value]);
export const palette = computed(() => preferences.value.palette ?? theme.value.palette);
export const textSize = computed(() => preferences.value.textSize ?? 1);
/** A spreadsheet that writes decimal commas expects semicolons. */
export const semicolons = computed(
  () => preferences.value.semicolons ?? locale.value.numbers.hasDecimalComma,
);
/** Sound begins only at a press, so this is not stored. */
export const soundIsOn = signal(false);
