// The fields for places, and for the parts that a part names.

import type { JSX } from "preact";
import { Vector2 } from "three";
import type { KeyFormat } from "../drafts/answers.ts";
import { relationOf } from "../drafts/references.ts";
import { inDegrees, tidy } from "../drafts/sliders.ts";
import { between, directionOf } from "../drawing/layout.ts";
import { isBody, pairOf } from "../drawing/snapping.ts";
import { placeAt } from "../editor/part_actions.ts";
import { wordsFor } from "../editor/words.ts";
import type { Entry } from "../fields/entry.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { type FieldProps, KeyField, Menu } from "../fields/key_field.tsx";
import { NumberField } from "../fields/number_field.tsx";
import { MistakeNote, Row } from "../fields/row.tsx";
import { t } from "../language/catalogue.ts";
import { isTable, listAt, textAt } from "../toml/data.ts";
import { Button } from "../widgets/button.tsx";
import type { Option } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";

function PartMenu({ entry, format, label }: FieldProps): JSX.Element {
  const fits = entry.editor.layout.value.parts.filter(
    (part) =>
      part.name !== entry.path[1] &&
      (format.type === "track"
        ? part.kind === "track"
        : !["body", "point"].includes(format.type) || isBody(part)),
  );
  return (
    <Row label={label} entry={entry}>
      <Menu
        entry={entry}
        label={label}
        options={fits.map(({ name }): Option => [name, name])}
        none={format.isRequired ? undefined : "–"}
      />
    </Row>
  );
}

function Coordinates({ entry, format, label }: FieldProps): JSX.Element {
  const number: KeyFormat = { ...format, type: "number", isRequired: true };
  if (entry.value === undefined)
    return (
      <Row label={label}>
        <IconButton icon="plus" onPress={() => entry.set([0, 0])}>
          {t("add-to", { label })}
        </IconButton>
      </Row>
    );
  return (
    <>
      {["x", "y"].map((axis, place) => (
        <NumberField key={axis} entry={entry.at(place)} format={number} label={`${label} ${axis}`} />
      ))}
    </>
  );
}

/** The point that a place could be given as a length and an angle from. */
function pointBefore({ editor, path }: Entry): Vector2 | undefined {
  const [, name, key, place] = path;
  const part = editor.layout.value.part(name);
  return part && (key === "to" || Number(place) > 0)
    ? editor.layout.value.cornersOf(part)[key === "to" ? 0 : Number(place) - 1]
    : undefined;
}

function Position(props: FieldProps): JSX.Element {
  const { entry, label } = props;
  const { editor, path } = entry;
  const [relation, before] = [relationOf(editor.workshop.formats, entry.value), pointBefore(entry)];
  if (relation) {
    const isOnly = path[2] !== "through" || listAt(editor.dataOf("scene"), path.slice(0, 3)).length === 2;
    const keys = relation.keys.filter(
      ({ name }) => name !== "side" || editor.layout.value.part(entry.at("under").value)?.kind === "wheel",
    );
    return (
      <div class="place">
        {keys.map((format) => {
          const words = wordsFor(
            "key",
            format.name === "length" && relation.name === "under" ? "drop" : format.name,
          );
          return (
            <PlaceField
              key={format.name}
              entry={entry.at(format.name)}
              format={format}
              label={isOnly ? words : `${label}: ${words}`}
            />
          );
        })}
        {entry.mistake?.path.length === path.length && (
          <MistakeNote mistake={entry.mistake} data={editor.dataOf("scene")} />
        )}
        <Button
          class="quiet form-switch"
          onPress={() => editor.whenPlanned(() => entry.set(placeAt(editor, path)))}
        >
          {t("use-coordinates")}
        </Button>
      </div>
    );
  }
  const toPolar = (from: Vector2): void => {
    const way = between(from, new Vector2().fromArray(listAt(placeAt(editor, path)).map(Number)));
    entry.set({ length: tidy(way.length(), 7), angle: inDegrees(directionOf(way)) });
  };
  return (
    <>
      <Coordinates {...props} />
      {before && (
        <Button
          class="quiet form-switch"
          onPress={() => editor.whenPlanned(() => toPolar(pointBefore(entry) ?? before))}
        >
          {t("use-length-and-angle")}
        </Button>
      )}
    </>
  );
}

function Point(props: FieldProps): JSX.Element {
  const { entry, format, label } = props;
  if (Array.isArray(entry.value)) return <Coordinates {...props} />;
  if (!isTable(entry.value)) return <PartMenu {...props} />;
  return (
    <>
      <PartMenu {...props} entry={entry.at("on")} />
      {entry.at("at").value && <Coordinates entry={entry.at("at")} format={format} label={label} />}
    </>
  );
}

/** A rope's way round one of its wheels. */
function WheelSide({ entry, label, isEnd }: { entry: Entry; label: string; isEnd: boolean }): JSX.Element {
  const wheel = textAt(entry.value) || textAt(entry.value, ["on"]);
  const layout = entry.editor.layout.value;
  const axle = layout.centreOf(layout.part(wheel));
  const sides = entry.editor.workshop.formats.parts
    .find(({ name }) => name === "rope")
    ?.keys.find(({ name }) => name === "side");
  return (
    <Row label={t("key-side")}>
      <select
        aria-label={`${label}: ${t("key-side")}`}
        value={entry.at("at").value ? "axle" : textAt(entry.value, ["side"])}
        onChange={({ currentTarget: { value: side } }) =>
          entry.set(
            side === "axle" && axle ? { on: wheel, at: pairOf(axle) } : side ? { on: wheel, side } : wheel,
          )
        }
      >
        <option value="">{t("on-the-rim")}</option>
        {isEnd && <option value="axle">{t("at-the-axle")}</option>}
        {sides?.words.map((side) => (
          <option key={side} value={side}>
            {wordsFor("word", side)}
          </option>
        ))}
      </select>
    </Row>
  );
}

function PointList({ entry, format, label }: FieldProps): JSX.Element | null {
  const { editor, path } = entry;
  const [items, layout] = [listAt(entry.value), editor.layout.value];
  const part = path[0] === "parts" ? layout.part(path[1]) : undefined;
  const type = format.type === "positions" ? "position" : format.type === "path" ? "point" : "part";
  const extend = (): void => {
    const [last, before] = part ? layout.cornersOf(part).reverse() : [];
    if (last && before) entry.set([...items, pairOf(last.clone().lerp(before, -0.5))]);
  };
  if (!part)
    return (
      <Row label={label} entry={entry}>
        <input
          type="checkbox"
          aria-label={label}
          checked={items.length > 0}
          onChange={() =>
            entry.set(
              items.length > 0
                ? undefined
                : [
                    [-1, -1],
                    [3, 2],
                  ],
            )
          }
        />
        {items.map((_, place) => (
          <Coordinates
            key={place}
            entry={entry.at(place)}
            format={format}
            label={t("point-number", { number: place + 1 })}
          />
        ))}
      </Row>
    );
  return (
    <>
      {items.map((item, place) => {
        const words = t(type === "part" ? "part-number" : "point-number", { number: place + 1 });
        const isWheel =
          type === "point" && layout.part(textAt(item) || textAt(item, ["on"]))?.kind === "wheel";
        return (
          <div key={place} class="fields">
            <PlaceField
              entry={entry.at(place)}
              format={{ ...format, type, isRequired: true }}
              label={words}
            />
            {isWheel && (
              <WheelSide
                entry={entry.at(place)}
                label={words}
                isEnd={place === 0 || place === items.length - 1}
              />
            )}
            {items.length > 2 && (
              <Button class="quiet form-switch" onPress={() => entry.at(place).set(undefined)}>
                {t("delete-this", { name: words })}
              </Button>
            )}
          </div>
        );
      })}
      {entry.mistake?.path.length === path.length && (
        <MistakeNote mistake={entry.mistake} data={editor.dataOf("scene")} />
      )}
      {type === "position" && (
        <button type="button" onClick={extend}>
          <Text>{t("add-point")}</Text>
        </button>
      )}
    </>
  );
}

/** The field for any key of a scene. */
export function PlaceField(props: FieldProps): JSX.Element | null {
  const { entry, format, label } = props;
  switch (format.type) {
    case "vector":
      return <Coordinates {...props} />;
    case "position":
      return <Position {...props} />;
    case "point":
      return <Point {...props} />;
    case "positions":
    case "path":
    case "pair":
      return <PointList {...props} />;
    case "part":
    case "body":
    case "track":
      return <PartMenu {...props} />;
    case "place":
      return Array.isArray(entry.value) ? (
        <Coordinates {...props} />
      ) : (
        <NumberField entry={entry} format={format} label={label} />
      );
    default:
      return <KeyField {...props} />;
  }
}
