import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as wire from "#wire";
import { fromLink } from "../browser/link.ts";
import { t } from "../language/catalogue.ts";
import type { Fields } from "../session/codec.ts";
import { compareNames } from "../session/lists.ts";
import { seats } from "../session/room.ts";
import { Field } from "../widgets/form.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { fetchClassList } from "./brief_sessions.ts";
import type { Connection } from "./connection.ts";
import { JoinPage } from "./join_page.tsx";

interface StudentFormProps {
  connection: Connection;
  /** What this browser last joined with. */
  last: Fields<"Hello">;
  /** Gives the class list, if the server wants a name from it. */
  onJoin(asked: Fields<"Hello">): Promise<string[]>;
}

/** The refusals that a personal code answers. */
const aboutPersonalCode = ["server-name-taken", "server-wrong-personal-code", "server-personal-code-changed"];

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
  const [personalCode, setPersonalCode] = useState("");
  const [classList, setClassList] = useState({ code: "", names: [] as string[] });
  useEffect(() => {
    const linked = fromLink("code");
    if (linked && !connection.isJoining.peek())
      fetchClassList(linked).then((names) => setClassList({ code: linked, names }));
  }, [connection]);
  const names = classList.code === code ? classList.names : [];
  const nameOptions = [...names].sort(compareNames).map((each): Option => [each, each]);
  const problem = connection.problem.value;
  const submit = async (): Promise<void> => {
    const offered = await onJoin({
      name,
      code,
      personalCode,
      room,
      seat: Number(seat) || 0,
      role,
      scene: fromLink("scene"),
    });
    if (offered.length > 0) setClassList({ code, names: offered });
  };
  const role = seat === "watch" ? wire.Role.spectator : wire.Role.student;
  return (
    <JoinPage
      tagline={t("tagline")}
      verb={t("join")}
      isJoining={connection.isJoining.value}
      problem={problem}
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
      onSubmit={submit}
    >
      {names.length > 0 ? (
        <Select
          label={t("your-name")}
          showsLabel
          value={names.includes(name) ? name : ""}
          options={[["", t("choose-your-name")], ...nameOptions]}
          onChange={setName}
        />
      ) : (
        <Field label={t("your-name")} value={name} autocapitalize="words" onInput={setName} />
      )}
      <Field
        label={t("join-code")}
        value={code}
        autocapitalize="characters"
        placeholder={t("join-code-hint")}
        onInput={setCode}
      />
      <details open={aboutPersonalCode.includes(problem?.id ?? "") || personalCode !== ""}>
        <summary>
          <Text>{t("joined-before")}</Text>
        </summary>
        <Field
          label={t("personal-code")}
          value={personalCode}
          autocapitalize="characters"
          placeholder={t("personal-code-hint")}
          onInput={setPersonalCode}
        />
      </details>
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
