import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as wire from "#wire";
import { fromLink } from "../browser/link.ts";
import { t } from "../language/catalogue.ts";
import type { Fields } from "../session/codec.ts";
import { seats } from "../session/room.ts";
import { Field } from "../widgets/form.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import type { Connection } from "./connection.ts";
import { JoinPage } from "./join_page.tsx";

interface StudentFormProps {
  connection: Connection;
  /** What this browser last joined with. */
  last: Fields<"Hello">;
  onJoin(asked: Fields<"Hello">): void;
}

export function StudentForm({ connection, last, onJoin }: StudentFormProps): JSX.Element {
  const seatOptions: Option[] = [
    ["0", t("seat-any")],
    ...seats.map((each): Option => [`${each}`, `${each}`]),
    ["watch", t("seat-none")],
  ];
  const [name, setName] = useState(fromLink("name") || last.name || "");
  const [code, setCode] = useState(fromLink("code") || last.code || "");
  const [room, setRoom] = useState(fromLink("room"));
  const [seat, setSeat] = useState(seatOptions.find(([each]) => each === fromLink("seat"))?.[0] ?? "0");
  const [isPlaced] = useState(room !== "" || seat !== "0");
  const role = seat === "watch" ? wire.Role.spectator : wire.Role.student;
  return (
    <JoinPage
      tagline={t("tagline")}
      verb={t("join")}
      isJoining={connection.isJoining.value}
      problem={connection.problem.value}
      links={
        <>
          <a href="scenes">
            <Text>{t("the-scenes")}</Text>
          </a>
          <a href="desk">
            <Text>{t("desk")}</Text>
          </a>
        </>
      }
      onSubmit={() => onJoin({ name, code, room, seat: Number(seat) || 0, role, scene: fromLink("scene") })}
    >
      <Field label={t("your-name")} value={name} autocapitalize="words" onInput={setName} />
      <Field
        label={t("join-code")}
        value={code}
        autocapitalize="characters"
        placeholder={t("join-code-hint")}
        onInput={setCode}
      />
      <details open={isPlaced}>
        <summary>
          <Text>{t("choose-place")}</Text>
        </summary>
        <Field label={t("room")} value={room} placeholder={t("room-hint")} onInput={setRoom} />
        <Select label={t("seat")} showsLabel value={seat} options={seatOptions} onChange={setSeat} />
      </details>
    </JoinPage>
  );
}
