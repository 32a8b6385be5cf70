import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { likelyAxes, likelySeries } from "../../client/web/instruments/class_data.ts";
import { toCsv } from "../../client/web/instruments/csv.ts";
import { fitLine, unitOfProduct } from "../../client/web/instruments/fit.ts";
import { SampleLog, sceneTime, trace } from "../../client/web/instruments/sample_log.ts";
import { sentenceOf } from "../../client/web/language/catalogue.ts";
import { decode } from "../../client/web/session/codec.ts";
import { RequestQueue } from "../../client/web/session/request_queue.ts";
import { Session } from "../../client/web/session/session.ts";
import { shareOf, valueAt } from "../../client/web/session/slider.ts";

const near = (value, wanted, within) =>
  assert.ok(Math.abs(value - wanted) <= within, `${value} is not ${wanted}`);

test("a fit has the slope, intercept and errors that are worked out by hand", () => {
  // The residuals about y = 1 + 2x are 1, -1, -1 and 1, and the sum of (x - 1.5)² is 5.
  const fit = fitLine({ xs: [0, 1, 2, 3], ys: [2, 2, 4, 8] });
  near(fit.slope, 2, 1e-12);
  near(fit.intercept, 1, 1e-12);
  near(fit.slopeError, Math.sqrt(2 / 5), 1e-12);
  near(fit.interceptError, Math.sqrt(2 * (1 / 4 + 2.25 / 5)), 1e-12);
  near(fit.rSquared, 1 - 4 / 24, 1e-12);
  near(fitLine({ xs: [1e9, 1e9 + 1, 1e9 + 2], ys: [1, 2, 3] }).slope, 1, 1e-12);
  assert.equal(fitLine({ xs: [0.1, 0.1, 0.1], ys: [1, 2, 3] }), undefined);
  assert.equal(fitLine({ xs: [], ys: [] }), undefined);
});

test("values that differ only by rounding are flat, and have no r²", () => {
  const fit = fitLine({ xs: [0.5, 1, 2, 4], ys: [2.006409281, 2.006409287, 2.006409279, 2.006409296] });
  assert.deepEqual([fit.slope, fit.slopeError, fit.rSquared], [0, 0, Number.NaN]);
  near(fit.intercept, 2.00640929, 1e-8);
  near(fitLine({ xs: [0, 1], ys: [2, 2.00001] }).slope, 1e-5, 1e-12);
});

test("the class's graph starts on the setting that was varied, with a series for one that moves the line", () => {
  const swing = (length, mass, gravity) => ({
    cells: new Map(
      Object.entries({ period: 2 * Math.PI * Math.sqrt(length / gravity), length, mass, gravity }),
    ),
  });
  const traceOf = (rows) => ({
    xs: rows.map(({ cells }) => cells.get("length")),
    ys: rows.map(({ cells }) => cells.get("period") ** 2),
  });
  const earth = [0.25, 0.5, 1, 1.5, 2, 2.5].map((length, place) => swing(length, 1 + (place % 2), 9.81));
  const mars = [0.5, 1, 2].map((length) => swing(length, 1, 3.71));
  assert.deepEqual(likelyAxes(earth, ["mass", "length", "gravity"], ["period"]), {
    x: "length",
    y: "period",
  });
  assert.equal(likelySeries(earth, ["mass"], traceOf), undefined);
  assert.equal(likelySeries([...earth, ...mars], ["mass", "gravity"], traceOf), "gravity");
});

test("a slope has the unit of its two axes", () => {
  const unitOf = (y, yPower, x, xPower) =>
    unitOfProduct([
      [y, yPower],
      [x, -xPower],
    ]);
  assert.equal(unitOf("s", 2, "m", 1), "s²/m");
  assert.equal(unitOf("m/s²", 1, "kg", -1), "(m/s²) kg");
  assert.equal(unitOf("", 1, "m/s", 2), "1/(m/s)²");
  assert.equal(unitOf("s", -1, "m", 1), "1/(s m)");
  assert.equal(unitOf("", 1, "", 1), "");
});

test("text stays text in a CSV, and numbers follow the separator", () => {
  const row = ["=1+1", "007", "12", "1/2", 'a "b"; c', "Zoë", -1.5, Number.NaN, undefined];
  assert.equal(toCsv([row], false), `'=1+1,'007,12,'1/2,"a ""b""; c",Zoë,-1.5,,\n`);
  assert.equal(toCsv([[1.5, "a.b", true]], true), "1,5;a.b;true\n");
  const cases = readFileSync(`${process.env.PHYSROOM_SOURCE}/tests/common/csv_cells.txt`, "utf8")
    .trim()
    .split("\n")
    .slice(1);
  assert.ok(cases.length > 50);
  for (const [words, cell] of cases.map((line) => line.split("\t")))
    assert.equal(toCsv([[words]], false), `${cell}\n`);
});

test("rows wait through an outage of a minute, and after that the student is told at once", async () => {
  const session = new Session({}, { dial() {}, send() {}, close() {} });
  session.poll(0);
  session.joinState = "joined";
  session.disconnected({ id: "link-lost" }, 0);
  const waiting = session.requests.ask("Record", {});
  session.poll(65);
  assert.equal(session.requests.rowsWaiting, 1);
  session.poll(71);
  assert.match(sentenceOf((await waiting).message), /Your last row could not be recorded.*over a minute/);
  assert.match(
    sentenceOf((await session.requests.ask("Record", {})).message),
    /^Not recorded.*over a minute/,
  );
});

test("a slider gives round values from end to end, and finds them again", () => {
  for (const range of [
    { min: 0.1, max: 10, logarithmic: true },
    { min: 0, max: 50, logarithmic: true },
    { min: -180, max: 180 },
  ]) {
    const setting = { kind: 0, marks: [], ...range };
    assert.deepEqual([valueAt(setting, 0), valueAt(setting, 1)], [range.min, range.max]);
    for (let share = 0.1; share < 1; share += 0.037) {
      assert.ok(String(valueAt(setting, share)).length <= 5);
      near(shareOf(setting, valueAt(setting, share)), share, 0.02);
    }
  }
});

test("a graph breaks at a jump or a gap, and a restart empties it", () => {
  const scene = { scene: "a", channels: [{ name: "y", jump: 0 }] };
  const log = new SampleLog();
  const add = (timeS, jumps, run = 1) =>
    log.add(scene, { timeS, run, values: [timeS], blank: [], jumps: [jumps] }, 10 + timeS);
  for (const [time, jumps] of [
    [0.1, 0],
    [0.2, 0],
    [0.3, 1],
    [0.4, 1],
    [2, 1],
  ])
    add(time, jumps);
  assert.equal(trace(scene, log.samples, sceneTime, 0).ys.join(), "NaN,0.1,0.2,NaN,0.3,0.4,NaN,2");
  add(3, 1, 2);
  assert.equal(log.samples.length, 1);
});

test("a Record outlasts a lost connection unchanged, and another request is refused", async () => {
  const requests = new RequestQueue();
  const [first, second] = [[], []];
  requests.opened((bytes) => first.push(bytes));
  const [recorded, paused] = [requests.ask("Record", { key: 7n }), requests.ask("Command", {})];
  requests.closed();
  assert.match(sentenceOf((await paused).message), /connection was lost/);
  requests.opened((bytes) => second.push(bytes));
  assert.deepEqual(second, [first[0]]);
  requests.take({ request: 1, text: "recorded" });
  assert.equal((await recorded).ok, true);
  assert.equal(requests.rowsWaiting, 0);
});

test("bytes that are not whole messages are refused", () => {
  for (const bytes of [
    [1, 2],
    [200, 0, 0, 0, 8, 0, 0, 0, 80, 82, 100, 110],
    [8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
  ])
    assert.throws(() => [...decode(Uint8Array.from(bytes))]);
});
