import type { JSX } from "preact";
import type { PartFormat } from "../drafts/answers.ts";
import { addReadout, readoutOf } from "../drafts/sliders.ts";
import { dropReadout } from "../editor/part_actions.ts";
import { labelFor, wordsFor } from "../editor/words.ts";
import { Entry } from "../fields/entry.ts";
import { type FieldProps, Fields } from "../fields/key_field.tsx";
import { NumberField } from "../fields/number_field.tsx";
import { Row } from "../fields/row.tsx";
import { SeatChoice } from "../fields/seat_choice.tsx";
import { t } from "../language/catalogue.ts";
import { tableAt, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";
import { PlaceField } from "./place_fields.tsx";

/** What passes through 0 once each way in a swing: a ball's velocity along its spring, or else across the picture. */
function swingOf({ editor, path }: Entry, format: PartFormat): string {
  const layout = editor.layout.value;
  const spring = layout.parts.find(
    ({ kind, points }) => kind === "spring" && [points.from, points.to].some((end) => end?.[0] === path[1]),
  );
  const [from, to] = spring ? layout.lineOf(spring) : [];
  const isUpright = from && to && Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  return format.name === "cart" ? "v" : format.name !== "ball" ? "spin" : isUpright ? "vy" : "vx";
}

/** A button for each of the part's properties, which makes it a readout. */
function Properties({ entry, format }: { entry: Entry; format: PartFormat }): JSX.Element | null {
  const [{ editor }, part] = [entry, `${entry.path[1]}`];
  const all = format.properties.map(({ name, unit }) => ({
    name,
    unit,
    key: "value",
    formula: `${part}.${name}`,
  }));
  if (format.isBody)
    all.push({ name: "period", unit: "s", key: "period_of", formula: `${part}.${swingOf(entry, format)}` });
  if (all.length === 0) return null;
  return (
    <fieldset class="properties">
      <legend>
        <Text>{t("measure-part")}</Text>
      </legend>
      <div class="chips">
        {all.map(({ name, unit, key, formula }) => {
          const [readout, words] = [
            readoutOf(editor.dataOf("scene"), key, formula),
            wordsFor("property", name),
          ];
          const wanted = {
            [key]: formula,
            ...(unit && { unit: unit === "rad" ? "°" : unit }),
            label: labelFor(part, words),
            card: true,
          };
          const toggle = (): unknown =>
            readout
              ? dropReadout(editor, readout)
              : editor.edit(({ scene }) => addReadout(scene, `${part}_${name}`.slice(0, 30), wanted));
          return (
            <Button key={name} isPressed={!!readout} help={formula} onPress={toggle}>
              {words}
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}

/** A pendulum's length belongs to the place of its bob, but people look for it on the rope or the rod. */
function HangingLength({ entry: { editor, path } }: { entry: Entry }): JSX.Element | null {
  const parts = Object.entries(tableAt(editor.dataOf("scene"), ["parts"]));
  const [bob] = parts.find(([, part]) => textAt(part, ["at", "under"]) === path[1]) ?? [];
  const key = editor.workshop.formats.relations
    .find(({ name }) => name === "under")
    ?.keys.find(({ name }) => name === "length");
  if (!bob || !key) return null;
  const length = new Entry(editor, "scene", ["parts", bob, "at", "length"]);
  return <NumberField entry={length} format={key} label={wordsFor("key", "drop")} />;
}

export function PartInspector({ entry, format }: { entry: Entry; format: PartFormat }): JSX.Element {
  const planned = entry.editor.layout.value.part(entry.path[1]);
  const special = (props: FieldProps): JSX.Element | null => {
    const { format: key, entry: own } = props;
    // An outline has one of three forms, and its tool has chosen which.
    const isOfForm =
      ["from", "to", "through", "centre", "radius"].includes(key.name) &&
      ["track", "surface"].includes(format.name);
    if (own.value === undefined && (isOfForm || (format.name === "gate" && key.name === "on"))) return null;
    if (key.name === "key")
      return (
        <Row label={props.label} help={t("seat-key-help")} entry={own} isWide>
          <SeatChoice entry={own} label={props.label} wordsOf={(seat) => `${seat}: ${"asdfg"[seat - 1]}`} />
        </Row>
      );
    const isAlong = key.name === "at" && key.type !== "position" && !Array.isArray(own.value);
    if (isAlong)
      return <NumberField entry={own} format={key} label={t("key-along")} present={planned?.numbers.at} />;
    return <PlaceField {...props} />;
  };
  return (
    <>
      {["rope", "rod"].includes(format.name) && <HangingLength entry={entry} />}
      <Fields table={entry} keys={format.keys} special={special}>
        <Properties entry={entry} format={format} />
      </Fields>
    </>
  );
}
