import type { ComponentChildren, JSX } from "preact";
import { languages, locale, t } from "../language/catalogue.ts";
import { css, type Palette, type ThemeName } from "../render/palette.ts";
import { chosenLanguage, showLanguage } from "../state/document.ts";
import { palette, prefer, preferences, semicolons, soundIsOn, textSize } from "../state/preferences.ts";
import { Button } from "./button.tsx";
import { DialogButton } from "./dialog.tsx";
import { type Option, Select } from "./select.tsx";
import { Text } from "./text.tsx";

export function LanguageMenu(): JSX.Element {
  const choose = (language: string): Promise<void> => {
    prefer({ language });
    return showLanguage(language);
  };
  const options = Object.entries(languages).map(([tag, { name }]): Option => [tag, name]);
  return (
    <Select
      label={t("language")}
      showsLabel
      value={chosenLanguage() in languages ? chosenLanguage() : ""}
      options={[["", t("language-of-browser")], ...options]}
      onChange={choose}
    />
  );
}

function PictureColours(): JSX.Element {
  const { background, foreground } = palette.value;
  const well = (part: keyof Palette, label: string): JSX.Element => (
    <label class="well">
      <input
        type="color"
        value={css(palette.value[part])}
        onInput={({ currentTarget }) =>
          prefer({ palette: { ...palette.value, [part]: Number.parseInt(currentTarget.value.slice(1), 16) } })
        }
      />
      <Text>{label}</Text>
    </label>
  );
  return (
    <details>
      <summary>
        <Text>{t("picture-colours")}</Text>
      </summary>
      <div class="chips">
        {well("background", t("background"))}
        {well("foreground", t("foreground"))}
        <Button onPress={() => prefer({ palette: { background: foreground, foreground: background } })}>
          {t("exchange-colours")}
        </Button>
        <Button onPress={() => prefer({ palette: undefined })}>{t("usual-colours")}</Button>
      </div>
    </details>
  );
}

function OptionsForm(): JSX.Element {
  return (
    <>
      <LanguageMenu />
      {locale.value.tag !== "en" && (
        <p class="muted">
          <Text>{t("translation-note")}</Text>
        </p>
      )}
      <Select
        label={t("theme")}
        showsLabel
        value={preferences.value.theme ?? ""}
        options={[
          ["", t("theme-of-system")],
          ["light", t("theme-light")],
          ["dark", t("theme-dark")],
        ]}
        onChange={(theme) =>
          prefer({ theme: (theme || undefined) as ThemeName | undefined, palette: undefined })
        }
      />
      <Select
        label={t("text-size")}
        showsLabel
        value={`${textSize.value}`}
        options={[
          ["1", t("text-usual")],
          ["1.25", t("text-large")],
          ["1.5", t("text-projector")],
        ]}
        onChange={(size) => prefer({ textSize: Number(size) })}
      />
      <Select
        label={t("csv-kind")}
        showsLabel
        value={`${semicolons.value}`}
        options={[
          ["false", t("csv-commas")],
          ["true", t("csv-semicolons")],
        ]}
        onChange={(value) => prefer({ semicolons: value === "true" })}
      />
      <Button isPressed={soundIsOn.value} onPress={() => (soundIsOn.value = !soundIsOn.value)}>
        {t("play-sounds")}
      </Button>
      <PictureColours />
    </>
  );
}

/** What is this browser's alone: its language, its look and its sound. */
export function OptionsButton({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <DialogButton
      button={{ icon: "options", isIconOnly: true, children: t("options") }}
      title={t("options")}
      class="options"
    >
      {() => (
        <>
          <OptionsForm />
          {children}
        </>
      )}
    </DialogButton>
  );
}
