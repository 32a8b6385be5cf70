import { Color, SRGBColorSpace } from "three";
import { lerp } from "../session/numbers.ts";

/** 0xRRGGBB in sRGB. */
export type Rgb = number;
export const white: Rgb = 0xffffff;

/** The two colours from which everything that has none of its own is mixed. */
export interface Palette {
  background: Rgb;
  foreground: Rgb;
}

export type ThemeName = "light" | "dark";

/** What a canvas needs of a theme. The rest is in styles/theme.css. */
export interface Theme {
  palette: Palette;
  /** For the series of a graph. They stay distinct to the colour-blind. */
  inks: Rgb[];
}

export const themes: Record<ThemeName, Theme> = {
  light: {
    palette: { background: 0xcbdff4, foreground: 0x2b3a52 },
    inks: [0x1546d0, 0xc47f00, 0x8c1212, 0x1a1a1a, 0x009680, 0xc46ad6],
  },
  dark: {
    palette: { background: 0x1b2638, foreground: 0xdce6f5 },
    inks: [0x6cb8ff, 0xffc83d, 0xf0603c, 0xf4f4f4, 0x179c78, 0x8f5bff],
  },
};

export function partsOf(rgb: Rgb): [number, number, number] {
  return [((rgb >> 16) & 255) / 255, ((rgb >> 8) & 255) / 255, (rgb & 255) / 255];
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const part = (shift: number): number =>
    Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, share)) << shift;
  return part(16) | part(8) | part(0);
}

export function css(rgb: Rgb): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

function luminanceOf(rgb: Rgb): number {
  const { r, g, b } = new Color().setHex(rgb, SRGBColorSpace);
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

/** Black or white, whichever can be read on it. */
export function inkOn(rgb: Rgb): Rgb {
  return luminanceOf(rgb) > 0.179 ? 0x000000 : white;
}

export function isDark(rgb: Rgb): boolean {
  return inkOn(rgb) === white;
}

/** The colour, made darker or paler until it has this contrast with the ground, as WCAG measures that. */
export function standingOut(rgb: Rgb, ground: Rgb, contrast: number): Rgb {
  for (let share = 0; ; share += 0.05) {
    const ink = mix(rgb, inkOn(ground), Math.min(share, 1));
    const ratio = (luminanceOf(ink) + 0.05) / (luminanceOf(ground) + 0.05);
    if (Math.max(ratio, 1 / ratio) >= contrast || share >= 1) return ink;
  }
}
