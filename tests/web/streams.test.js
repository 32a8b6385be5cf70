// The native viewer and this one read the same bytes at the same times, and must draw the same.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Box2, Vector2, Vector3 } from "three";
import * as wire from "../../client/web/generated/index.ts";
import { snap } from "../../client/web/instruments/geometry.ts";
import { Pose } from "../../client/web/session/pose.ts";
import { Projection } from "../../client/web/session/projection.ts";
import { Session } from "../../client/web/session/session.ts";
import { LabelLayout } from "../../client/web/stage/label_layout.ts";
import { folderFor, program, run } from "./programs.js";

/** The native viewer places things in single precision. */
const allowed = { time: 1e-9, reading: 1e-7, metres: 1e-5, pixels: 0.01 };

function* entriesOf(recording) {
  for (let at = 20; at < recording.length; ) {
    const end = at + 12 + recording.readUInt32LE(at + 8);
    yield { atUs: Number(recording.readBigUInt64LE(at)), message: recording.subarray(at + 8, end) };
    at = end;
  }
}

/** Labels that all want to be on the bodies must keep off them, off each other, and on the canvas. */
function checkLabels(pose, projection) {
  const [layout, canvas] = [new LabelLayout(pose, projection), new Box2(new Vector2(), projection.size)];
  const balls = pose.bodies.flatMap((placed, index) => {
    const centre = projection.toPixel(placed?.origin);
    const isBall = pose.scene.bodies[index].shape === wire.Shape.sphere && !pose.scene.bodies[index].guide;
    return isBall && centre
      ? {
          centre,
          radius: centre.distanceTo(
            projection.toPixel(placed.origin.clone().setY(placed.origin.y + placed.size.x)),
          ),
        }
      : [];
  });
  const placed = [...balls, ...balls, ...balls].flatMap(
    ({ centre }) => layout.place(centre, new Vector2(90, 20), 140) ?? [],
  );
  for (const [index, box] of placed.entries()) {
    assert.ok(canvas.containsBox(box));
    assert.ok(!placed.slice(0, index).some((other) => other.intersectsBox(box)));
    // Perspective stretches a ball that is far from the middle, by up to a fiftieth.
    assert.ok(balls.every(({ centre, radius }) => box.distanceToPoint(centre) >= 0.98 * radius));
  }
  return placed.length;
}

/** The ball's height is that of its lowest point, and so is where a ruler snaps. */
function checkRuler(pose, projection) {
  const ball = pose.bodies[pose.scene.bodies.findIndex(({ shape }) => shape === wire.Shape.sphere)];
  const height = pose.picture.reading(pose.scene.channels.findIndex(({ name }) => name === "height_m"));
  assert.ok(
    Math.abs(snap(pose, projection, projection.toPixel(ball.origin).addScalar(3), 10).y - height) < 1e-6,
  );
  assert.equal(
    snap(pose, projection, projection.toPixel(new Vector3(ball.origin.x - 1, 0)).addScalar(3), 10).y,
    0,
  );
}

function compare(stem) {
  const { camera, canvas, frames } = JSON.parse(readFileSync(`${stem}.json`));
  const entries = [...entriesOf(readFileSync(`${stem}.physroom`))];
  const session = new Session({}, { dial() {}, send() {}, close() {} });
  const projection = new Projection();
  projection.size.set(...canvas);
  session.poll(0);
  const tally = {
    frames: 0,
    labels: 0,
    blended: 0,
    particles: 0,
    strays: 0,
    time: 0,
    reading: 0,
    metres: 0,
    pixels: 0,
  };
  const agree = (kind, ours, theirs) => {
    assert.equal(ours?.length, theirs?.length, `${kind} in frame ${tally.frames}`);
    for (const [i, value] of ours?.entries() ?? []) {
      const gap = theirs[i] === null && Number.isNaN(value) ? 0 : Math.abs(value - (theirs[i] ?? Number.NaN));
      assert.ok(
        gap <= allowed[kind],
        `${kind} ${i} in frame ${tally.frames}: ${value}, and natively ${theirs[i]}`,
      );
      tally[kind] = Math.max(tally[kind], gap);
    }
  };

  for (const native of frames) {
    for (; entries[0].atUs <= native.at_us; entries.shift())
      session.received(entries[0].message, entries[0].atUs / 1e6);
    const picture = session.timeline.picture(native.at_us / 1e6);
    const pose = new Pose(picture);
    projection.aim(pose, { yawDeg: camera[0], pitchDeg: camera[1], zoom: camera[2] });
    agree("time", [picture.serverTime, picture.time], [native.server_s, native.time_s]);
    agree("reading", picture.readings, native.readings);
    for (const [i, body] of native.bodies.entries()) {
      const ours = pose.bodies[i];
      agree("metres", ours?.origin.toArray(), body?.origin);
      agree(
        "metres",
        ours && new Vector3(0.6, 0.48, 0.64).applyQuaternion(ours.turn).toArray(),
        body?.turned,
      );
      agree("pixels", projection.toPixel(ours?.origin)?.toArray(), body?.pixel);
    }
    if (native.particles) {
      const [ours, theirs] = [
        picture.particles.map(({ number, at, fullness }) => [number, ...at, fullness]),
        native.particles,
      ].map((rows) => rows.sort((a, b) => a[0] - b[0]));
      if (stem.endsWith("predicted")) {
        // The two kernels round differently, so now and then a leaf leaves the box a step apart.
        assert.equal(ours.length, theirs.length, `leaves in frame ${tally.frames}`);
        tally.strays += ours.filter((leaf, i) =>
          leaf.some((value, k) => !(Math.abs(value - theirs[i][k]) < 1e-3)),
        ).length;
      } else {
        agree("metres", ours.flat(), theirs.flat());
      }
      tally.particles += native.particles.length;
    }
    if (tally.frames % 20 === 0) tally.labels += checkLabels(pose, projection);
    if (pose.scene.scene === "bouncing_ball") checkRuler(pose, projection);
    tally.blended += picture.time > picture.snapshot.timeS;
    ++tally.frames;
  }
  return tally;
}

test("both viewers draw every scene's sample stream alike", async (t) => {
  const folder = folderFor(t);
  await run(program("physroom-sample-streams"), folder);
  const scenes = readdirSync(folder).flatMap((name) => name.match(/(.*)\.json$/)?.[1] ?? []);
  assert.ok(scenes.length >= 8);
  for (const scene of scenes) {
    await t.test(scene, (each) => {
      const tally = compare(join(folder, scene));
      each.diagnostic(JSON.stringify(tally));
      assert.ok(tally.blended > 100, "the frames fall between snapshots");
      assert.equal(tally.particles > 10_000, scene.startsWith("wind") && scene !== "wind_chime");
      if (scene === "balls") assert.ok(tally.labels > 50);
      assert.ok(tally.strays <= tally.particles / 1000);
    });
  }
});
