// What the styles promise: colours for the colour-blind, and nothing that the oldest browsers lack.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import compatibility from "@mdn/browser-compat-data/forLegacyNode";
import { markerOf, mostDotSeries, styleOf } from "../../client/web/charts/series_style.ts";
import { themes } from "../../client/web/render/palette.ts";
import { program } from "./programs.js";

const oldest = { chrome: 100, firefox: 100, safari: 15.4, safari_ios: 15.4 };

/** Machado, Oliveira and Fernandes (2009), at full severity, for linear sRGB. */
const visions = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};
const times = (matrix, vector) =>
  matrix.map((row) => row.reduce((sum, each, index) => sum + each * vector[index], 0));

/** CIELAB, under D65. */
function appearanceOf(rgb, vision) {
  const linear = [16, 8, 0]
    .map((shift) => ((rgb >> shift) & 255) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  const seen = times(vision, linear).map((each) => Math.min(Math.max(each, 0), 1));
  const [x, y, z] = times(
    [
      [0.4339, 0.3762, 0.1899],
      [0.2126, 0.7152, 0.0722],
      [0.0177, 0.1095, 0.8728],
    ],
    seen,
  ).map((each) => (each > 0.008856 ? Math.cbrt(each) : 7.787 * each + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function leastDifference(colours) {
  const differences = Object.values(visions).flatMap((vision) => {
    const seen = colours.map((each) => appearanceOf(each, vision));
    return seen.flatMap((a, place) =>
      seen.slice(0, place).map((b) => Math.hypot(...a.map((part, index) => part - b[index]))),
    );
  });
  return Math.min(...differences);
}

test("the seats' colours and the graphs' stay apart under each kind of colour blindness", (t) => {
  const paint = readFileSync(`${process.env.PHYSROOM_SOURCE}/server/scenes/paint.hpp`, "utf8");
  const seats = [...paint.matchAll(/\{"\w+", (0x\w+)\}/g)].map(([, rgb]) => Number(rgb));
  assert.equal(seats.length, 5);
  // A difference of 2 can just be seen, and one of 10 is plain side by side. A plain green and orange are 13 apart.
  assert.ok(leastDifference([0x1fb84a, 0xff7a0d]) < 18);
  for (const colours of [seats, themes.light.inks, themes.dark.inks]) {
    t.diagnostic(`ΔE ${leastDifference(colours).toFixed(1)}`);
    assert.ok(leastDifference(colours) > 18);
  }
});

test("no two series of points have both the same colour and the same shape", () => {
  const styles = Array.from(
    { length: mostDotSeries },
    (_, place) => `${styleOf(place, themes.dark).ink} ${markerOf(styleOf(place, themes.dark).pattern)}`,
  );
  assert.equal(new Set(styles).size, mostDotSeries);
});

/** The features of a minified style sheet that one of the oldest browsers lacks, by MDN's data. */
function tooNewIn(sheet) {
  const { properties, selectors, types, "at-rules": rules } = compatibility.css;
  const found = new Map();
  const functions = { ...types, ...types.color, ...types.gradient };
  for (const [, selector, block] of sheet.matchAll(/([^{}]*)\{([^{}]*)\}/g)) {
    for (const [whole, name] of selector.matchAll(/::?([a-z][a-z-]*)/g)) found.set(whole, selectors[name]);
    for (const [, name, value] of block.matchAll(/([a-z-]+):([^;]*)/g)) {
      const hasPrefixedTwin = block.includes(`-webkit-${name}:`);
      if (!name.startsWith("-") && !hasPrefixedTwin) found.set(name, properties[name]);
      for (const [word] of value.replace(/--[a-z-]+/g, "").matchAll(/[a-z][a-z-]+/g))
        if (!hasPrefixedTwin) found.set(`${name}: ${word}`, properties[name]?.[word]);
      for (const [whole, called] of value.matchAll(/([a-z-]+)\(/g)) found.set(whole, functions[called]);
      if (/\d[dsl]v[hw]/.test(value)) found.set(value, types.length.viewport_percentage_units_dynamic);
      if (name === "content" && /"\s*\//.test(value)) found.set(value, properties.content.alt_text);
    }
  }
  for (const [whole, name] of sheet.matchAll(/@([a-z-]+)/g)) found.set(whole, rules[name]);
  const isOldEnough = (feature, browser) =>
    [feature.__compat.support[browser]]
      .flat()
      .some(
        (each) =>
          !each.flags &&
          !each.prefix &&
          Number.parseFloat(`${each.version_added}`.replace("≤", "")) <= oldest[browser],
      );
  // A touch screen has no cursor to miss.
  const matters = (name) => !name.startsWith("cursor");
  return [...found]
    .filter(
      ([name, feature]) =>
        feature?.__compat &&
        matters(name) &&
        !Object.keys(oldest).every((browser) => isOldEnough(feature, browser)),
    )
    .map(([name]) => name);
}

test("the pages use no CSS, and no regular expression, that the oldest browsers lack", () => {
  assert.deepEqual(tooNewIn('a:has(b){content:""/"c";height:1dvh;color:color-mix(in srgb,red,blue)}'), [
    ":has",
    '""/"c"',
    "1dvh",
    "color-mix(",
  ]);
  const site = program("../share/physroom/web");
  for (const sheet of ["style", "desk", "build"])
    assert.deepEqual(tooNewIn(readFileSync(`${site}/${sheet}.css`, "utf8")), []);
  // Safari had no lookbehind until 16.4.
  for (const name of readdirSync(site).filter((each) => each.endsWith(".js")))
    assert.ok(!/\(\?<[=!]/.test(readFileSync(`${site}/${name}`, "utf8")), name);
});
