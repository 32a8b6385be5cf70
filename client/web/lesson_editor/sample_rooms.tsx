import type { JSX } from "preact";
import type { LessonReport } from "../drafts/answers.ts";
import { locale, t } from "../language/catalogue.ts";
import { Sheet } from "../widgets/sheet.tsx";
import { Name, Text } from "../widgets/text.tsx";

/** The unknowns that a few rooms might draw, and the answers that those rooms would then be marked against. */
export function SampleRooms({ report }: { report: LessonReport | undefined }): JSX.Element {
  const { numbers } = locale.value;
  const all = report?.rooms ?? [];
  const [first] = all;
  const rooms = first?.unknowns.length ? all : all.slice(0, 1);
  const unitOf = (scene: string, name: string): string =>
    report?.scenes.find((each) => each.name === scene)?.settings.find((each) => each.name === name)?.unit ??
    "";
  const line = (name: string, unit: string, cells: string[], kind?: string): JSX.Element => (
    <tr key={`${kind} ${name}`} class={kind}>
      <th scope="row">
        <Name>{unit ? `${name} (${unit})` : name}</Name>
      </th>
      {cells.map((cell, room) => (
        <td key={room}>{cell}</td>
      ))}
    </tr>
  );
  if (!first || first.unknowns.length + first.answers.length === 0)
    return (
      <p class="muted">
        <Text>{t(report?.mistake ? "no-samples-yet" : "no-samples")}</Text>
      </p>
    );
  return (
    <>
      <Sheet label={t("sample-rooms")}>
        <thead>
          <tr>
            <td />
            {rooms.map((_, room) => (
              <th key={room} scope="col">
                {rooms.length > 1 ? t("sample-room", { number: room + 1 }) : t("every-room")}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {first.unknowns.map(({ scene, name }, place) =>
            line(
              name,
              unitOf(scene, name),
              rooms.map(({ unknowns }) => numbers.exact(unknowns[place]?.value ?? 0)),
              "muted",
            ),
          )}
          {first.answers.map(({ name, unit }, place) =>
            line(
              name,
              unit,
              rooms.map(({ answers }) => numbers.reading(Number(answers[place]?.value), 6)),
            ),
          )}
        </tbody>
      </Sheet>
      {rooms.length > 1 && (
        <small class="muted">
          <Text>{t("samples-note")}</Text>
        </small>
      )}
    </>
  );
}
