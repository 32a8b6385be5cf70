import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import * as wire from "#wire";
import { locale, t } from "../language/catalogue.ts";
import { titled, withUnit } from "../language/quantities.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";
import { NumberBox, type Send } from "./number_box.tsx";
import { Slider } from "./slider.tsx";

/** A setting's value for people to read. With none, it is hidden. */
export function settingText(context: Context, setting: wire.Setting, value: number | undefined): string {
  if (value === undefined) return withUnit("?", setting.unit);
  const choice =
    setting.kind >= wire.SettingKind.choice && setting.marks.find((mark) => mark.value === value);
  return choice ? context.word(choice.name) : withUnit(locale.value.numbers.exact(value, 6), setting.unit);
}

interface SettingRowProps {
  context: Context;
  setting: wire.Setting;
  label: string;
  help: string;
  /** Nothing if it is hidden. */
  value: number | undefined;
  /** Why it cannot be changed. It then shows only its value, under a padlock. */
  whyNot: string | undefined;
  /** Such as whose it is. */
  note?: string | undefined;
  /** For a teacher's menu. */
  children?: ComponentChildren;
  send: Send;
}

/** One setting: a box and a slider, or its choices. A press on its label shows what it means. */
export function SettingRow({
  context,
  setting,
  label,
  help,
  value,
  whyNot,
  note,
  children,
  send,
}: SettingRowProps): JSX.Element {
  const [showsHelp, setShowsHelp] = useState(false);
  const { unit, min, max, marks } = setting;
  const isNumeric = setting.kind < wire.SettingKind.choice;
  const isFree = value !== undefined && !whyNot;
  const range =
    isNumeric && max > min
      ? t("setting-range", { least: min, most: settingText(context, setting, max) })
      : "";
  return (
    <fieldset class="setting" aria-label={label}>
      <div class="setting-head">
        <button
          type="button"
          class="setting-label"
          aria-expanded={showsHelp}
          title={help}
          onClick={() => setShowsHelp(!showsHelp)}
        >
          <Text>{label}</Text>
        </button>
        {note && (
          <small class="muted">
            <Text>{note}</Text>
          </small>
        )}
        {isFree && isNumeric && (
          <span class="amount" dir="ltr">
            <NumberBox label={titled(label, unit)} value={value} mayBeNegative={min < 0} send={send} />
            <small translate={false}>{unit}</small>
          </span>
        )}
        {!isFree && (
          <Button
            class={value === undefined ? "secret" : ""}
            whyNot={whyNot}
            label={`${label}: ${settingText(context, setting, value)}`}
            onPress={() => {}}
          >
            {settingText(context, setting, value)}
          </Button>
        )}
      </div>
      {showsHelp && (
        <p class="help">
          <Text>{`${help} ${range}`}</Text>
        </p>
      )}
      {isFree && isNumeric && (
        <Slider label={t("slider-label", { label })} setting={setting} value={value} send={send} />
      )}
      {isFree && (!isNumeric || marks.length > 1) && (
        <div class="chips">
          {marks.map((mark) => (
            <Button
              key={mark.name}
              label={`${label}: ${context.word(mark.name)}`}
              isPressed={mark.value === value}
              onPress={() => send(mark.name)}
            >
              {context.word(mark.name)}
            </Button>
          ))}
        </div>
      )}
      {children}
    </fieldset>
  );
}
