import type { JSX } from "preact";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { groupBy } from "../session/lists.ts";
import type { Message } from "../session/message.ts";
import type { Context } from "../state/context.ts";
import type { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { AccessMenu } from "./access_menu.tsx";
import { SettingRow } from "./setting_row.tsx";

interface SettingsProps {
  context: Context;
  teacher?: Teacher | undefined;
}

/** With more settings than this to change, only the student's own group, or else the first, starts open. */
const mostAtFirst = 8;

function SceneSetting({ context, teacher, setting }: SettingsProps & { setting: wire.Setting }): JSX.Element {
  const { room } = context;
  const current = room.setting(setting.name);
  const whyNot = ((): Message | undefined => {
    if (!current) return { id: teacher ? "hidden-from-screen" : "hidden-by-teacher" };
    if (teacher) return undefined;
    return current.locked ? { id: "locked-by-teacher" } : room.whyNot(setting.seat);
  })();
  const send = (value: string): Promise<boolean> => {
    const values = [new wire.Assignment(setting.name, value)];
    return teacher?.order("set", { values }) ?? context.ask("SetValues", { values });
  };
  const owner = room.occupant(setting.seat);
  const note =
    owner && !owner.absent && !context.isAlone
      ? t(owner === room.me ? "yours" : "owners", { owner: owner.name })
      : undefined;
  return (
    <SettingRow
      context={context}
      setting={setting}
      label={context.word(setting.label)}
      help={context.word(setting.help)}
      value={current?.value}
      whyNot={whyNot && context.say(whyNot)}
      note={!current && !teacher ? t("work-it-out") : note}
      send={send}
    >
      {teacher && <AccessMenu context={context} teacher={teacher} setting={setting} />}
    </SettingRow>
  );
}

export function ScopeMenu({ context, teacher }: { context: Context; teacher: Teacher }): JSX.Element {
  const { room } = context.room.roster;
  return (
    <Select
      label={t("changes-go-to")}
      showsLabel
      value={teacher.scope.value && room}
      options={[
        ["", t("all-rooms")],
        [room, t("room-alone", { room })],
      ]}
      onChange={(scope) => (teacher.scope.value = scope)}
    />
  );
}

/** Those that would change a locked setting are left out. */
export function Presets({ context }: { context: Context }): JSX.Element | null {
  const { description, values } = context.room;
  const [presets, whyNot] = [
    description?.presets.filter((_, index) => !values.lockedPresets.includes(index)),
    context.room.whyNot(),
  ];
  if (!presets?.length) return null;
  return (
    <fieldset class="chips presets" aria-label={t("presets")}>
      <span class="muted">
        <Text>{t("try")}</Text>
      </span>
      {presets.map(({ name, help }) => (
        <Button
          key={name}
          help={context.word(help)}
          whyNot={whyNot && context.say(whyNot)}
          onPress={() => context.command("preset", name)}
        >
          {context.word(name)}
        </Button>
      ))}
    </fieldset>
  );
}

/** A scene's settings. For a student, those that the teacher has locked are folded away at the end. */
export function SettingsList({ context, teacher }: SettingsProps): JSX.Element {
  const { room } = context;
  const settings = room.description?.settings ?? [];
  const fixed = teacher ? [] : settings.filter(({ name, hidden }) => !hidden && room.setting(name)?.locked);
  const offered = settings.filter((each) => !fixed.includes(each));
  const own = offered.find(({ seat }) => seat !== 0 && seat === room.seat);
  const group = (key: string, title: string, members: wire.Setting[], isOpen: boolean): JSX.Element => (
    <details key={key} class="group" open={isOpen}>
      <summary>
        <Text>{title}</Text>
      </summary>
      {members.map((setting) => (
        <SceneSetting key={setting.name} context={context} teacher={teacher} setting={setting} />
      ))}
    </details>
  );
  return (
    <div class="settings" key={room.description?.scene}>
      {[...groupBy(offered, (each) => each.group)].map(([name, members]) => {
        const isNeeded =
          offered.length <= mostAtFirst ||
          name === (own ?? offered[0])?.group ||
          members.some(({ hidden }) => hidden);
        return group(name, context.word(name), members, !!teacher || isNeeded);
      })}
      {fixed.length > 0 && group("", t("set-by-teacher", { count: fixed.length }), fixed, false)}
    </div>
  );
}
