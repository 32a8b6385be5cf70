import { clamp } from "../session/numbers.ts";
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

/** To the second figure of its error, but no finer than the sixth of `size`. */
export function withError(value: number, error: number, size: number): string {
  const placeOf = (number: number): number => -Math.floor(Math.log10(Math.abs(number) || 1e-30));
  const exponent = -placeOf(size);
  if (size !== 0 && (exponent < -4 || exponent > 6)) {
    const [figures, power] = [
      withError(value / 10 ** exponent, error / 10 ** exponent, 1),
      locale.value.numbers.exact(10 ** exponent, 1),
    ];
    return `${figures.includes("±") ? `(${figures})` : figures}${power.slice(1)}`;
  }
  const decimals = clamp(Math.min(placeOf(error || 0) + 1, placeOf(size || 1) + 5), 0, 20);
  const rounded = (number: number): string =>
    locale.value.numbers.fixed(Number(number.toFixed(decimals)) + 0, decimals);
  return Number(error.toFixed(decimals)) > 0 ? `${rounded(value)} ± ${rounded(error)}` : rounded(value);
}
