import type { HTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import { poorRoundTrip } from "#constants";
import * as wire from "#wire";
import { isolated, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { compareNames, groupBy } from "../session/lists.ts";
import { seats } from "../session/room.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Entry } from "../widgets/form.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Name, Text } from "../widgets/text.tsx";
import type { DeskProps } from "./orders_box.tsx";

const carriers = {
  [wire.Carrier.none]: "",
  [wire.Carrier.tcp]: "TCP",
  [wire.Carrier.udp]: "UDP",
  [wire.Carrier.web]: "WebSocket",
};

function PersonDialog({
  context,
  teacher,
  list,
  person,
  onClose,
}: DeskProps & { person: wire.Person; onClose(): void }): JSX.Element {
  const [wasRemoved, setRemoved] = useState(false);
  const { viewer, name, scene, carrier, lagMs } =
    list.people.find((each) => each.viewer === person.viewer) ?? person;
  const order = async (kind: keyof typeof wire.OrderKind, words = ""): Promise<unknown> =>
    (await teacher.order(kind, { room: "", viewer, name: words })) && onClose();
  if (wasRemoved) {
    return (
      <Dialog title={t("may-come-back")} onClose={onClose}>
        <p class="muted">
          <Text>{t(list.code ? "knows-the-code" : "server-is-open")}</Text>
        </p>
        <Button class="primary" isOnce onPress={() => order(list.code ? "new_code" : "close_door")}>
          {t(list.code ? "new-code" : "close-door")}
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={isolated(name)} onClose={onClose}>
      <p class="muted">
        <Text>{t("looking-at", { title: context.titleOf(scene) })}</Text>
        {carrier !== wire.Carrier.none && (
          <span translate={false}>{` · ${carriers[carrier]} ${withUnit(`${lagMs}`, "ms")}`}</span>
        )}
      </p>
      <Entry
        label={t("new-name")}
        verb={t("rename")}
        initial={name}
        onEnter={(words) => order("rename", words)}
      />
      <Entry label={t("another-room")} verb={t("move")} onEnter={(words) => order("move", words)} />
      <div class="chips">
        <Button onPress={() => order("follow")}>{t("all-follow")}</Button>
        {!person.teacher && (
          <Button
            class="danger"
            isOnce
            onPress={async () => setRemoved(await teacher.order("kick", { viewer }))}
          >
            {t("kick")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function PersonLine({
  person,
  onOpen,
  onDrag,
}: {
  person: wire.Person;
  onOpen(): void;
  onDrag(dragged?: wire.Person): void;
}): JSX.Element {
  const { seat, name, teacher, carrier, lagMs } = person;
  const trouble =
    carrier === wire.Carrier.none ? t("away") : lagMs > 1000 * poorRoundTrip ? t("slow-link") : "";
  const beginDrag = ({ dataTransfer }: DragEvent): void => {
    dataTransfer?.setData("text/plain", name); // Safari drags nothing that has no data
    setTimeout(() => onDrag(person)); // Chromium ends a drag if the page changes as it begins
  };
  return (
    <li draggable onDragStart={beginDrag} onDragEnd={() => setTimeout(() => onDrag())}>
      <span class="muted" translate={false}>
        {seat || "–"}
      </span>
      <button type="button" class="name quiet" onClick={onOpen}>
        <Name>{name}</Name>
      </button>
      {(trouble || teacher) && (
        <small class={trouble ? "secret" : "muted"}>
          <Text>{trouble || t("teacher")}</Text>
        </small>
      )}
    </li>
  );
}

function Grouping({ teacher, list }: DeskProps): JSX.Element {
  const sizes = seats.map((size): Option => [`${size}`, t("groups-of", { size })]);
  return (
    <div class="chips grouping">
      <Select
        label={t("group-size")}
        value={`${list.groupSize}`}
        options={sizes}
        onChange={(size) => teacher.order("group_size", { number: Number(size) })}
      />
      {list.groupSize > 1 && (
        <Button isOnce help={t("shuffle-help")} onPress={() => teacher.order("shuffle")}>
          {t("shuffle")}
        </Button>
      )}
    </div>
  );
}

/** Every room, with its students, who can be dragged from one to another. */
export function RoomList(props: DeskProps): JSX.Element {
  const { context, teacher, list, openLab } = props;
  const [opened, setOpened] = useState<wire.Person>();
  const [dragged, setDragged] = useState<wire.Person>();
  const dropInto = (room: string): HTMLAttributes<HTMLDivElement> =>
    dragged && dragged.room !== room
      ? {
          class: "box drop-target",
          onDragOver: (event) => event.preventDefault(),
          onDrop: (event) => {
            event.preventDefault();
            setDragged(undefined);
            teacher.order("move", { room: "", viewer: dragged.viewer, name: room });
          },
        }
      : { class: "box" };
  let freeRoom = 1;
  while (list.people.some(({ room, teacher }) => !teacher && room === `${freeRoom}`)) ++freeRoom;
  const people = list.people
    .filter(({ viewer }) => viewer !== context.room.viewer)
    .sort((a, b) => compareNames(a.room, b.room) || (a.seat || 6) - (b.seat || 6) || a.viewer - b.viewer);
  const cardOf = (room: string, members: wire.Person[]): JSX.Element => (
    <div key={room} {...dropInto(room)}>
      <div class="chips">
        <h3 class="name">
          <Text>{t("room-named", { room })}</Text>
        </h3>
        <Button label={t("visit-label", { room })} onPress={() => openLab(room)}>
          {t("visit")}
        </Button>
      </div>
      {members[0]?.frozen && (
        <small class="secret">
          <Text>{t("room-is-frozen")}</Text>
        </small>
      )}
      {members[0]?.led && (
        <small class="secret">
          <Text>{t("room-is-led")}</Text>
        </small>
      )}
      <ul>
        {members.map((person) => (
          <PersonLine
            key={person.viewer}
            person={person}
            onOpen={() => setOpened(person)}
            onDrag={setDragged}
          />
        ))}
      </ul>
    </div>
  );
  return (
    <section class="rooms" aria-label={t("rooms")}>
      <Grouping {...props} />
      {people.length === 0 && (
        <p class="box muted">
          <Text>{t("nobody-yet")}</Text>
        </p>
      )}
      {[...groupBy(people, ({ room }) => room)].map(([room, members]) => cardOf(room, members))}
      {dragged && (
        <div {...dropInto(`${freeRoom}`)}>
          <Text>{t("a-new-room")}</Text>
        </div>
      )}
      {opened && <PersonDialog {...props} person={opened} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
