import type { Vector3 } from "three";
import { maxTrailMarks, maxTrailSteps, trailRateHz } from "#constants";
import * as wire from "#wire";
import type { Picture } from "./picture.ts";
import { Pose } from "./pose.ts";
import type { Timeline } from "./timeline.ts";

interface Mark {
  at: Vector3;
  time: number;
}

/** Where each of a scene's trailed points has lately been. */
export class Trails {
  paths: Mark[][] = [];
  #last: Picture | undefined;

  /** It traces between the frames too, so a trail is as smooth on a slow machine as on a fast one. */
  extend(pose: Pose, timeline: Timeline): void {
    const step = 1 / trailRateHz;
    const { serverTime } = pose.picture;
    if (this.#last?.scene === pose.scene && pose.scene.trails.length > 0) {
      for (
        let back = Math.floor(Math.min((serverTime - this.#last.serverTime) / step, maxTrailSteps) - 0.5);
        back > 0;
        --back
      ) {
        const between = timeline.pictureAt(serverTime - back * step);
        if (between) this.#add(new Pose(between));
      }
    }
    this.#add(pose);
  }

  #add(pose: Pose): void {
    const { time, snapshot, scene } = pose.picture;
    const last = this.#last;
    const followsOn = last?.scene === scene && last.snapshot.run === snapshot.run && last.time <= time;
    const hasJumped = (counter: number): boolean =>
      snapshot.jumps.some(
        (count, index) => (counter < 0 || counter === index) && count !== last?.snapshot.jumps[index],
      );
    this.#last = pose.picture;
    this.paths = scene.trails.map((trail, index) => {
      const path = (followsOn && !hasJumped(trail.jump) && this.paths[index]) || [];
      const [at, newest] = [pose.place(trail.of), path.at(-1)];
      if (!at) return [];
      if (!newest?.at.equals(at)) {
        // A point that moves while time stands still was dragged or set, so its trail starts afresh.
        if (snapshot.phase !== wire.Phase.running && newest?.time === time) return [{ at, time }];
        path.push({ at, time });
      }
      while (path.length > maxTrailMarks || time - (path[0]?.time ?? time) > trail.seconds) path.shift();
      return path;
    });
  }
}
