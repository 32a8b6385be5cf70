import * as wire from "#wire";
import { type Access, Authority } from "./authority.ts";
import type { Context } from "./context.ts";
import { button, enable, groupBy, h, refill, setAttribute, show, watcher } from "./dom.ts";
import { SettingRow } from "./setting_row.ts";

interface Entry {
  setting: wire.Setting;
  row: SettingRow;
  showAccess: ((access: Access) => void) | undefined;
}

/** A scene's presets and settings. */
export class Settings {
  readonly element = h("div", { class: "settings" });
  /** For a teacher. */
  readonly authority: Authority | undefined;
  #context: Context;
  #presets = h("fieldset", { class: "chips", "aria-label": "Presets" });
  #presetsTitle = h("h3");
  #entries: Entry[] = [];
  #changed = watcher();
  #outlineChanged = watcher();

  constructor(context: Context) {
    this.#context = context;
    this.authority = context.room.isTeacher ? new Authority(context) : undefined;
    this.#presetsTitle.append(this.authority ? "Try, in the room that you are in" : "Try");
    this.element.classList.toggle("teaching", context.room.isTeacher);
  }

  update(): void {
    const { room, mayChange } = this.#context;
    const scene = room.description;
    if (!scene) return;
    // A change of structure, such as a wind's count of leaves, must not take the slider from under the hand.
    if (
      this.#changed(scene) &&
      this.#outlineChanged(JSON.stringify([scene.scene, scene.settings, scene.presets]))
    )
      this.#build(scene);
    this.authority?.update();
    enable(this.#presets, mayChange);
    const { lockedPresets } = room.values;
    for (const [index, preset] of [...this.#presets.querySelectorAll("button")].entries())
      show(preset, !lockedPresets.includes(index));
    show(this.#presetsTitle, scene.presets.length > lockedPresets.length);
    for (const { setting, row, showAccess } of this.#entries) {
      const value = room.setting(setting.name);
      const access = setting.hidden ? "hidden" : value?.locked ? "locked" : "open";
      const isFree = access === "open" && room.mayUse(setting.seat);
      row.update(value?.value, mayChange && (isFree || room.isTeacher));
      const owner = room.occupant(setting.seat);
      row.showOwner(!owner || owner.absent ? "" : owner === room.me ? "yours" : owner.name);
      setAttribute(row.element, "data-access", access);
      show(row.element, !!value || setting.hidden);
      showAccess?.(access);
    }
  }

  #build(scene: wire.Description): void {
    this.#presets.replaceChildren(
      ...scene.presets.map(({ name, help }) =>
        button(name, () => this.#context.command("preset", name), { title: help }),
      ),
    );
    this.#entries = scene.settings.map((setting) => this.#entryFor(setting));
    refill(this.element, [
      this.#presetsTitle,
      this.#presets,
      this.authority?.element,
      ...[...groupBy(this.#entries, ({ setting }) => setting.group)].map(([group, entries]) =>
        h(
          "div",
          { role: "group", "aria-label": group },
          h("h3", {}, group),
          ...entries.map(({ row }) => row.element),
        ),
      ),
    ]);
  }

  #entryFor(setting: wire.Setting): Entry {
    const row = new SettingRow(
      setting,
      (value) =>
        this.authority?.set(setting, value) ??
        this.#context.ask("SetValues", { values: [new wire.Assignment(setting.name, value)] }),
    );
    const [menu, showAccess] = this.authority?.menuFor(setting) ?? [];
    if (menu) row.element.append(menu);
    for (const [index, control] of [...row.element.elements].entries())
      control.setAttribute("data-key", `${setting.name} ${index}`);
    return { setting, row, showAccess };
  }
}
