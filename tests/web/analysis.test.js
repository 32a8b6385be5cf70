// A student's fits, formulas and table, and the slope and the area of the live graph.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { ticks } from "d3-array";
import { DataTable, valueIn } from "../../client/web/analysis/data_table.ts";
import { compile, unitOf } from "../../client/web/analysis/formula.ts";
import { fitCurve } from "../../client/web/analysis/least_squares.ts";
import { graphOf } from "../../client/web/analysis/own_graph.ts";
import { rangeAround } from "../../client/web/figures/chart.tsx";
import { areaUnder, tangentAt } from "../../client/web/instruments/calculus.ts";
import { pageOf, readNotebook } from "../../client/web/instruments/notebook.ts";
import { readSketch, writeSketch } from "../../client/web/instruments/sketch.ts";
import { withError } from "../../client/web/language/quantities.ts";

const numbers = (text) => text.trim().split(/\s+/).map(Number);
const near = (actual, expected, share = 1e-9) =>
  assert.ok(Math.abs(actual - expected) <= share * Math.abs(expected), `${actual} is not ${expected}`);
const series = (count, at) => Array.from({ length: count }, (_, index) => at(index));

// The data and the certified values are from NIST's Statistical Reference Datasets. Each list of `certified` has the
// coefficients from the highest power down, their standard deviations, the residuals' standard deviation, and r².
const nist = {
  Norris: {
    kind: "linear",
    xs: numbers(`0.2 337.4 118.2 884.6 10.1 226.5 666.3 996.3 448.6 777.0 558.2 0.4 0.6 775.5 666.9 338.0 447.5 11.6
      556.0 228.1 995.8 887.6 120.2 0.3 0.3 556.8 339.1 887.2 999.0 779.0 11.1 118.3 229.2 669.1 448.9 0.5`),
    ys: numbers(`0.1 338.8 118.1 888.0 9.2 228.1 668.5 998.5 449.1 778.9 559.2 0.3 0.1 778.1 668.8 339.3 448.9 10.8
      557.7 228.3 998.0 888.8 119.6 0.3 0.6 557.6 339.3 888.0 998.5 778.9 10.2 117.6 228.9 668.4 449.2 0.2`),
    certified: numbers(`1.00211681802045 -0.262323073774029 0.429796848199937e-3 0.232818234301152
      0.884796396144373 0.999993745883712`),
  },
  NoInt1: {
    kind: "proportional",
    xs: series(11, (index) => 60 + index),
    ys: series(11, (index) => 130 + index),
    certified: numbers("2.07438016528926 0.0165289256198347 3.56753034006338 0.999365492298663"),
  },
  Pontius: {
    kind: "quadratic",
    xs: series(40, (index) => 150000 * ((index % 20) + 1)),
    ys: numbers(`.11019 .21956 .32949 .43899 .54803 .65694 .76562 .87487 .98292 1.09146 1.20001 1.30822 1.41599 1.52399
      1.63194 1.73947 1.84646 1.95392 2.06128 2.16844 .11052 .22018 .32939 .43886 .54798 .65739 .76596 .87474 .98300
      1.09150 1.20004 1.30818 1.41613 1.52408 1.63159 1.73965 1.84696 1.95445 2.06177 2.16829`),
    certified: numbers(`-0.316081871345029e-14 0.732059160401003e-6 0.673565789473684e-3 0.486652849992036e-16
      0.157817399981659e-9 0.107938612033077e-3 0.205177424076185e-3 0.999999900178537`),
  },
};

for (const [name, { kind, certified, ...points }] of Object.entries(nist)) {
  test(`the ${kind} fit of NIST's ${name} has the certified values to nine digits`, (t) => {
    const { coefficients, errors, scatter, rSquared } = fitCurve(kind, points);
    const found = [...coefficients, ...errors, scatter, rSquared];
    assert.equal(found.length, certified.length);
    for (const [place, value] of certified.entries()) near(found[place], value, 1e-10);
    const worst = Math.max(...certified.map((value, place) => Math.abs(found[place] / value - 1)));
    t.diagnostic(`${name}: ${(-Math.log10(worst)).toFixed(1)} digits`);
  });
}

test("a power is fitted to the points themselves, as in NIST's DanWood, and not to their logarithms", () => {
  const { coefficients, errors } = fitCurve("power", {
    xs: numbers("1.309 1.471 1.490 1.565 1.611 1.680"),
    ys: numbers("2.138 3.421 3.597 4.340 4.882 5.660"),
  });
  // Near its least, a sum of squares changes only in its last digits, which leaves about half of them to the search.
  for (const [place, value] of numbers("0.76886226176 3.8604055871 0.018281973860 0.051726610913").entries())
    near([...coefficients, ...errors][place], value, 1e-7);
});

test("an exponential is found below the axis, and past a point of the other sign", () => {
  const xs = series(12, (index) => index / 2);
  const ys = xs.map((x) => -3 * Math.exp(-1.5 * x));
  for (const [place, value] of [-3, -1.5].entries())
    near(fitCurve("exponential", { xs, ys }).coefficients[place], value);
  near(fitCurve("exponential", { xs, ys: [...ys.slice(0, -1), 0.001] }).coefficients[1], -1.5, 1e-4);
});

test("a fit that the points cannot give says why", () => {
  const why = (kind, xs, ys) => fitCurve(kind, { xs, ys }).id;
  assert.equal(why("linear", [2, 2, 2], [1, 2, 3]), "curve-needs-points");
  assert.equal(why("proportional", [0], [1]), "curve-needs-points");
  assert.equal(why("quadratic", [], []), "curve-needs-points");
  assert.equal(why("power", [0, 1, 2], [0, 1, 4]), "power-needs-positive");
  assert.equal(why("quadratic", [1e200, 2e200, 3e200], [1, 2, 3]), "curve-not-found");
  assert.deepEqual(fitCurve("linear", { xs: [1, 2], ys: [3, 5] }).errors, [Number.NaN, Number.NaN]);
});

test("a formula is read as people type it, and has the unit that follows from it", () => {
  const columns = new Map([
    ["d", { powers: [1, 0, 0], sources: [], at: () => 3 }],
    ["t", { powers: [0, 0, 1], sources: [], at: () => 2 }],
    ["my_mass2", { powers: [0, 1, 0], sources: [], at: () => 5 }],
  ]);
  for (const [formula, value, unit] of [
    ["2*d/t^2", 1.5, "m/s²"],
    [" 2d ÷ t² ", 1.5, "m/s²"],
    ["2 × D / T**2", 1.5, "m/s²"],
    ["½ my_mass2 (d/t)²", 5.625, "J"],
    ["0,5·t⁻¹", 0.25, "1/s"],
    ["d ÷ (2 x t)", 0.75, "m/s"],
    ["-t^2", -4, "s²"],
    ["(−t)^2", 4, "s²"],
    ["((-t))^2", 4, "s²"],
    ["t^-2^2", 1 / 16, "1/s⁴"],
    ["2π√d", 2 * Math.PI * Math.sqrt(3), "m^0.5"],
    ["sqrt((d*d))", 3, "m"],
    ["d sin (30°)", 1.5, "m"],
    ["1e-3*d - 0.15", -0.147, "m"],
    ["d + t", 5, ""],
    ["1/(my_mass2*t)", 0.1, "1/(kg s)"],
  ]) {
    const result = compile(formula, columns);
    assert.ok(result.at, `${formula}: ${result.id}`);
    near(result.at(0), value);
    assert.equal(unitOf(result.powers), unit, formula);
  }
  assert.deepEqual(compile("d/tt", columns), { id: "formula-unknown-name", values: { name: "tt" } });
  for (const formula of [
    "",
    "d/",
    "(d",
    "d, t",
    "d.length",
    "'d'",
    "d % 2",
    "d > 1",
    "sqrt()",
    "[d]",
    "true",
    "!d",
  ])
    assert.equal(compile(formula, columns).id, "formula-unreadable", formula);
  for (const formula of ["d/2t", "1/2 d t"]) assert.equal(compile(formula, columns).id, "formula-ambiguous");
  assert.equal(compile("constructor(1)", columns).id, "formula-unknown-name");
  assert.equal(compile("(".repeat(300), columns).id, "formula-too-long");
});

test("a table has typed and calculated columns in their units, and the means of its repeats", () => {
  const row = (step, mass, time, more = {}) => ({
    room: "1",
    cells: new Map(Object.entries({ time_s: time, mass_g: mass, lesson_step: step, ...more })),
  });
  const rows = [
    row(1, 999, 9),
    row(3, 100, 1, { typed_d_cm: 50 }),
    row(3, 100, 3, { typed_mate_m_s: 7 }),
    row(3, 200, 4),
  ];
  const unit = (symbol, factor, powers, ending = `_${symbol}`) => ({ symbol, factor, powers, ending });
  const schema = {
    headings: [
      { column: "time_s", name: "time", unit: "s" },
      { column: "mass_g", name: "mass", unit: "g", isSetting: true },
    ],
    units: [
      unit("", 1, [0, 0, 0], ""),
      unit("s", 1, [0, 0, 1]),
      unit("g", 1e-3, [0, 1, 0]),
      unit("cm", 1e-2, [1, 0, 0]),
      unit("m/s", 1, [1, 0, -1], "_m_s"),
    ],
    layoutAt: () => ({ shown: ["mass_g", "time_s"], added: [{ name: "d", unit: "cm", formula: "" }] }),
  };
  const added = [
    { name: "p", unit: "", formula: "mass*d/time" },
    { name: "half", unit: "cm", formula: "d/2" },
    { name: "bad", unit: "", formula: "gone" },
  ];
  const page = { ...pageOf(readNotebook(""), "cart"), added };
  const table = new DataTable(rows, schema, page, 3);
  assert.deepEqual(
    table.shownColumns.map(({ name, unit: symbol, values }) => [name, symbol, values[0]]),
    [
      ["mass", "g", 100],
      ["time", "s", 1],
      ["d", "cm", 50],
      ["mate", "m/s", Number.NaN],
      ["p", "kg m/s", 0.05],
      ["half", "cm", 25],
      ["bad", "", Number.NaN],
    ],
  );
  assert.equal(table.column("bad").problem.id, "formula-unknown-name");
  assert.equal(new DataTable(rows, schema, { ...page, step: 0 }, 3).rows.length, 4);

  const countOfMeans = (x) => new DataTable(rows, schema, { ...page, isAveraged: true, x }, 3).entries.length;
  assert.deepEqual(["mass", "d", "half", "time"].map(countOfMeans), [2, 3, 3, 3]);

  const averaged = { ...page, isAveraged: true, hasErrorBars: true, xError: "2 %" };
  const means = new DataTable(rows, schema, averaged, 3);
  assert.deepEqual(valueIn(means.entries[0], means.column("time")), { value: 2, error: 1 });
  assert.deepEqual(graphOf(means, averaged).points, [
    { x: 100, y: 2, xError: 2, yError: 1 },
    { x: 200, y: 4, xError: 4, yError: Number.NaN },
  ]);
});

test("whatever a notebook holds, it is read as one", () => {
  const blank = readNotebook("");
  for (const text of ["null", "7", "{", '{"pages": 3, "outcomes": {}}'])
    assert.deepEqual(readNotebook(text), blank);
  const odd = {
    scene: "a",
    added: [null, { name: 5 }],
    fit: "cubic",
    scope: {},
    line: [1, "2", 3, 4],
    x: null,
    step: "1",
  };
  const empty = { name: "", unit: "", formula: "" };
  assert.deepEqual(readNotebook(JSON.stringify({ pages: [odd] })).pages, [
    { ...pageOf(blank, "a"), added: [empty, empty] },
  ]);
});

test("a notebook of format 1 opens whole", () => {
  const text = readFileSync(`${process.env.PHYSROOM_SOURCE}/tests/fixtures/notebook-1.json`, "utf8");
  const [stored, read] = [JSON.parse(text), readNotebook(text)];
  assert.deepEqual(read.outcomes, stored.outcomes);
  assert.deepEqual(read.pages, [{ ...read.pages[0], ...stored.pages[0] }]);
});

test("a slope is exact for a parabola, and an area counts no gap and takes what is below the axis away", () => {
  const xs = series(121, (index) => index / 60);
  near(tangentAt({ xs, ys: xs.map((x) => 5 * x * x) }, 0.502).slope, 5);
  const line = { xs, ys: xs.map((x) => 2 * x - 1) };
  near(areaUnder(line, 1.905, 0.25).area, 1.905 ** 2 - 1.905 - (0.25 ** 2 - 0.25));
  const broken = { xs: [0, 1, Number.NaN, 3, 4], ys: [2, 2, Number.NaN, 10, 20] };
  assert.equal(areaUnder(broken, -5, 9).area, 17);
  near(tangentAt(broken, 2.9).slope, 10);
  assert.equal(tangentAt({ xs: [1], ys: [1] }, 1), undefined);
});

test("an axis can be marked, however large or small a student's numbers are", () => {
  for (const values of [[1e-307], [1e308, -1e308], [5e-324, 1e-149], [Number.NaN], [3, 3]]) {
    const [low, high] = rangeAround(values, false);
    assert.ok(low < high && ticks(low, high, 5).length > 1, `${values}`);
  }
});

test("a sketch keeps its ends when it is thinned, and an uncertainty sets the figures that are shown", () => {
  const { xs } = readSketch(writeSketch({ xs: series(500, (index) => index), ys: series(500, () => 1) }));
  assert.deepEqual([xs.length, xs[0], xs.at(-1)], [64, 0, 499]);
  assert.deepEqual(readSketch("0 1; <b>; 2 3 4; 5 6"), { xs: [0, 5], ys: [1, 6] });
  assert.equal(withError(4.02613, 0.0123, 4), "4.026 ± 0.012");
  assert.equal(withError(2.974e-19, 3.1e-21, 2.974e-19), "(2.974 ± 0.031) × 10⁻¹⁹");
});
