import { MathUtils, Quaternion, type Vector2, Vector3 } from "three";
import { leastComponent } from "#constants";
import * as wire from "#wire";
import type { Pose } from "../session/pose.ts";
import type { Projection } from "../session/projection.ts";
import type { Room } from "../session/room.ts";

/** In the world's axes. Nothing if it needs a blank channel or a hidden setting. */
export function vectorOf(arrow: wire.Arrow, pose: Pose, room: Room): Vector3 | undefined {
  const factor = arrow.times.reduce(
    (product, name) => product * (room.setting(name)?.value ?? Number.NaN),
    1,
  );
  const parent = pose.parentOf(arrow.turnsWithBody ? arrow.from : null);
  if (!parent || Number.isNaN(factor)) return undefined;
  return pose.point(arrow.vector)?.multiplyScalar(factor).applyQuaternion(parent.turn);
}

/** A vector's parts along the arrow's axes. There are none if it lies along one of them. */
export function componentsOf(vector: Vector3, arrow: wire.Arrow, pose: Pose): Vector3[] {
  const turn = pose.bodies[arrow.axes]?.turn ?? new Quaternion();
  const parts = [0, 1, 2]
    .map((axis) => vector.clone().projectOnVector(new Vector3().setComponent(axis, 1).applyQuaternion(turn)))
    .filter((part) => part.length() > leastComponent * vector.length());
  return parts.length > 1 ? parts : [];
}

/**
 * The point of the plane z = 0 under a pixel. Within reach of a sphere it is the point by which the scene measures
 * that sphere, and within reach of a level floor it is on the floor.
 */
export function snap(pose: Pose, projection: Projection, pixel: Vector2, reach: number): Vector3 | undefined {
  const free = projection.toPlane(pixel);
  const nearest = (places: (Vector3 | undefined)[][]): Vector3 | undefined =>
    places
      .map(([seen, meant = seen]) => ({
        meant,
        distance: projection.toPixel(seen)?.distanceTo(pixel) ?? Number.NaN,
      }))
      .filter(({ distance }) => distance <= reach)
      .sort((a, b) => a.distance - b.distance)[0]?.meant;
  const spheres = pose.scene.bodies.flatMap(({ shape, measuredAt }, index) => {
    const measured = pose.bodies[measuredAt < 0 ? index : measuredAt]?.origin;
    return shape === wire.Shape.sphere ? [[pose.bodies[index]?.origin, measured], [measured]] : [];
  });
  const floors = pose.bodies.flatMap((placed, index) =>
    pose.scene.bodies[index]?.shape === wire.Shape.plane && placed?.turn.w === 1
      ? [[free?.clone().setY(placed.origin.y)]]
      : [],
  );
  return (nearest(spheres) ?? nearest(floors))?.clone().setZ(0) ?? free;
}

/** Anticlockwise about z, from -180 to 180. */
export function angleBetween(vertex: Vector3, from: Vector3, to: Vector3): number {
  const [first, second] = [from.clone().sub(vertex), to.clone().sub(vertex)];
  return MathUtils.radToDeg(Math.atan2(first.x * second.y - first.y * second.x, first.dot(second)));
}

/** The smallest of 1, 2 or 5 times a power of ten that is at least this. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}
