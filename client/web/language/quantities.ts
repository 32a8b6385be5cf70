import type { Picture } from "../session/picture.ts";
import { isolated, locale } from "./catalogue.ts";

export function withUnit(figure: string, unit: string): string {
  const text = unit === "" || unit.startsWith("°") ? `${figure}${unit}` : `${figure} ${unit}`;
  return locale.value.isRightToLeft ? `\u2066${text}\u2069` : text;
}

/** As an axis, a column or a box is headed. */
export function titled(label: string, unit: string): string {
  return unit ? `${label} (${isolated(unit)})` : label;
}

export function figureOf(picture: Picture, channel: number): string {
  const [{ numbers }, value] = [locale.value, picture.reading(channel)];
  return picture.scene.channels[channel]?.whole && Number.isFinite(value)
    ? numbers.fixed(value, 0)
    : numbers.reading(value);
}

export function quantityOf(picture: Picture, channel: number): string {
  const unit = Number.isNaN(picture.reading(channel)) ? "" : (picture.scene.channels[channel]?.unit ?? "");
  return withUnit(figureOf(picture, channel), unit);
}
