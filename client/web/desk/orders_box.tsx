import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { ScenePicker } from "../room/scene_picker.tsx";
import { compareNames, distinct } from "../session/lists.ts";
import { ScopeMenu, SettingsList } from "../settings/settings_list.tsx";
import { ShowHiddenButton } from "../settings/show_hidden_button.tsx";
import type { Context } from "../state/context.ts";
import type { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";

export interface DeskProps {
  context: Context;
  teacher: Teacher;
  list: wire.ClassList;
  /** Shows the lab, with orders going to this room, or with an empty name to all. */
  openLab(scope: string): void;
}

function SettingsButton({ context, teacher }: DeskProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => {
    setOpen(false);
    context.showHidden(false);
  };
  const { description, roster } = context.room;
  return (
    <>
      <Button icon="lock" onPress={async () => setOpen(await teacher.enterScope())}>
        {t("settings-and-locks")}
      </Button>
      {isOpen && (
        <Dialog
          title={t("settings-of", { title: context.titleOf(description?.scene ?? "") })}
          onClose={close}
        >
          <div class="chips">
            <ScopeMenu context={context} teacher={teacher} />
            <ShowHiddenButton context={context} />
          </div>
          {teacher.scope.value === "" && (
            <p class="muted">
              <Text>{t("values-of-room", { room: roster.room })}</Text>
            </p>
          )}
          <SettingsList context={context} teacher={teacher} />
        </Dialog>
      )}
    </>
  );
}

/** The orders that go to all rooms, or to one. While only some rooms are frozen or led, both ways are offered. */
export function OrdersBox(props: DeskProps): JSX.Element {
  const { context, teacher, list, openLab } = props;
  const scope = teacher.scope.value;
  // A chosen room stays when it empties, or the next order would go to all.
  const rooms = distinct(["", ...list.people.map(({ room }) => room).sort(compareNames), scope]);
  const people = list.people.filter(({ room }) => scope === "" || room === scope);
  const areAll = (state: "frozen" | "led"): boolean =>
    people.length > 0 && people.every((each) => each[state]);
  const areAny = (state: "frozen" | "led"): boolean => people.some((each) => each[state]);
  return (
    <section class="box orders" aria-label={t("orders")}>
      <div class="chips">
        <Select
          label={t("orders-go-to")}
          showsLabel
          value={scope}
          options={rooms.map((room): Option => [room, room ? t("room-named", { room }) : t("all-rooms")])}
          onChange={(room) => (teacher.scope.value = room)}
        />
        <Button
          icon="pause"
          class={areAll("frozen") ? "danger" : ""}
          help={t("freeze-help")}
          onPress={() => teacher.order(areAll("frozen") ? "unfreeze" : "freeze")}
        >
          {t(areAll("frozen") ? "unfreeze" : "freeze")}
        </Button>
        {areAny("frozen") && !areAll("frozen") && (
          <Button class="danger" onPress={() => teacher.order("unfreeze")}>
            {t("unfreeze")}
          </Button>
        )}
        {!areAll("led") && (
          <Button icon="people" onPress={async () => (await teacher.order("follow")) && openLab(scope)}>
            {t("lead")}
          </Button>
        )}
        {areAny("led") && (
          <Button class="danger" onPress={() => teacher.order("unfollow")}>
            {t("stop-leading")}
          </Button>
        )}
      </div>
      <div class="chips">
        <ScenePicker context={context} />
        <Button onPress={() => teacher.order("send")}>{t("send-to-scene")}</Button>
        <Button icon="restart" help={t("restart-help")} onPress={() => teacher.order("restart")}>
          {t("restart-scene")}
        </Button>
        <SettingsButton {...props} />
      </div>
    </section>
  );
}
