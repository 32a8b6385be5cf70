import * as wire from "#wire";
import type { PlayedSetting } from "../drafts/setups.ts";
import { tidy } from "../drafts/sliders.ts";
import type { Room } from "../session/room.ts";

/** The settings of the scene that is being watched, as a lesson would give them. A teacher also has the hidden ones. */
export function playedSettings({ description, values }: Room): PlayedSetting[] {
  return (description?.settings ?? []).flatMap(({ name, kind, marks, initial, hidden }): PlayedSetting[] => {
    const present = values.values.find((each) => each.name === name);
    if (!present) return [];
    const mark =
      kind === wire.SettingKind.choice ? marks.find(({ value }) => value === present.value)?.name : undefined;
    const value = kind === wire.SettingKind.toggle ? present.value !== 0 : (mark ?? tidy(present.value));
    return [
      {
        name,
        value,
        isUsual: present.value === initial,
        access: hidden ? "hidden" : present.locked ? "locked" : "",
      },
    ];
  });
}
