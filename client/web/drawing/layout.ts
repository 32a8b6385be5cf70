// Where a scene's parts are at the start, as the server's plan has them, and the shapes that stand for them.

import { Vector2 } from "three";
import type { Plan, PlannedPart } from "../drafts/answers.ts";
import { clamp } from "../session/numbers.ts";

export const polar = (length: number, angle: number): Vector2 =>
  new Vector2(length * Math.cos(angle), length * Math.sin(angle));
export const sum = (first: Vector2, second: Vector2): Vector2 => first.clone().add(second);
export const between = (from: Vector2, to: Vector2): Vector2 => to.clone().sub(from);
export const directionOf = ({ x, y }: Vector2): number => Math.atan2(y, x);

/** Sizes are in metres. */
export type Shape =
  { centre: Vector2; radius: number; isRing?: boolean } | { points: Vector2[]; width?: number };

export interface Nearest {
  point: Vector2;
  /** From the line's start. */
  along: number;
  tangent: Vector2;
}

const piecesOf = (points: Vector2[]): [Vector2, Vector2][] =>
  points.flatMap((point, place): [Vector2, Vector2][] =>
    place > 0 ? [[points[place - 1] ?? point, point]] : [],
  );

export function nearestOn(points: Vector2[], wanted: Vector2): Nearest {
  let [best, start] = [{ point: points[0] ?? wanted, along: 0, tangent: new Vector2(1, 0) }, 0];
  for (const [place, [from, to]] of piecesOf(points).entries()) {
    const [length, tangent] = [from.distanceTo(to), between(from, to).normalize()];
    const along = clamp(between(from, wanted).dot(tangent), 0, length);
    const point = from.clone().addScaledVector(tangent, along);
    if (place === 0 || point.distanceTo(wanted) < best.point.distanceTo(wanted))
      best = { point, along: start + along, tangent };
    start += length;
  }
  return best;
}

function distanceTo(shape: Shape, point: Vector2): number {
  if ("points" in shape)
    return Math.max(0, nearestOn(shape.points, point).point.distanceTo(point) - (shape.width ?? 0) / 2);
  const beyond = shape.centre.distanceTo(point) - shape.radius;
  return shape.isRing ? Math.abs(beyond) : Math.max(0, beyond);
}

function arrow(from: Vector2, to: Vector2, pixel: number): Shape[] {
  const barb = (turn: number): Vector2 => sum(to, polar(11 * pixel, directionOf(between(to, from)) + turn));
  return from.equals(to) ? [] : [{ points: [from, to, barb(0.4), to, barb(-0.4)] }];
}

function zigzag(from: Vector2, to: Vector2, pixel: number): Vector2[] {
  const across = polar(7 * pixel, directionOf(between(from, to)) + Math.PI / 2);
  const bends = Array.from({ length: 14 }, (_, bend) =>
    from
      .clone()
      .lerp(to, 0.15 + (0.7 * (bend + 0.5)) / 14)
      .addScaledVector(across, bend % 2 ? 1 : -1),
  );
  return [from, from.clone().lerp(to, 0.15), ...bends, from.clone().lerp(to, 0.85), to];
}

/** Later ones are drawn over earlier ones, and are hit first. */
const layers = [
  "track",
  "surface",
  "contact",
  "beam",
  "rope",
  "rod",
  "spring",
  "drag",
  "force",
  "launcher",
  "gate",
  "wheel",
  "cart",
  "ball",
  "pin",
];

/** An arrow has this many pixels for each m/s or N. */
export const arrowPixels = 16;

export class Layout {
  readonly parts: PlannedPart[];
  readonly settings: NonNullable<Plan["settings"]>;

  constructor({ parts = [], settings = [] }: Plan) {
    this.parts = [...parts].sort((first, second) => layers.indexOf(first.kind) - layers.indexOf(second.kind));
    this.settings = settings;
  }

  part(name: unknown): PlannedPart | undefined {
    return this.parts.find((part) => part.name === name);
  }

  centreOf(part: PlannedPart | undefined): Vector2 | undefined {
    if (part?.centre) return new Vector2(...part.centre);
    const [at] = part?.points.at ?? part?.points.centre ?? [];
    return Array.isArray(at) ? new Vector2(...at) : undefined;
  }

  pointsOf(part: PlannedPart, ...keys: string[]): Vector2[] {
    return keys
      .flatMap((key) => part.points[key] ?? [])
      .flatMap((point) =>
        typeof point === "string" ? (this.centreOf(this.part(point)) ?? []) : new Vector2(...point),
      );
  }

  /** The ends of a straight part, or the points that one goes through. */
  cornersOf(part: PlannedPart): Vector2[] {
    return ["track", "surface", "beam"].includes(part.kind)
      ? this.pointsOf(part, "from", "to", "through")
      : [];
  }

  lineOf(part: PlannedPart): Vector2[] {
    return (
      part.line?.map((point) => new Vector2(...point)) ?? this.pointsOf(part, "from", "to", "through", "path")
    );
  }

  /** The way that a cart, or a gate on a track, faces. */
  headingOf(part: PlannedPart): Vector2 | undefined {
    const [track, centre] = [this.part(part.points.on?.[0]), this.centreOf(part)];
    return track && centre && nearestOn(this.lineOf(track), centre).tangent;
  }

  /** The tail and the vector of a force, a launch or a starting velocity. */
  arrowOf(part: PlannedPart): [Vector2, Vector2] | undefined {
    const { fx = 0, fy = 0, speed = 0, angle = 0 } = part.numbers;
    const tail =
      part.kind === "force" || part.kind === "launcher"
        ? this.pointsOf(part, "on", "body")[0]
        : this.centreOf(part);
    const vector =
      part.kind === "force"
        ? new Vector2(fx, fy)
        : part.kind === "launcher"
          ? polar(speed, angle)
          : this.pointsOf(part, "velocity")[0];
    return tail && vector && [tail, vector];
  }

  /** An arrow starts clear of its body, and has a longest length. */
  tipOf(part: PlannedPart, pixel: number): Vector2 | undefined {
    const [tail, vector] = this.arrowOf(part) ?? [];
    const pixels = Math.min(arrowPixels * (vector?.length() ?? 0), 260);
    return (
      tail && vector && sum(tail, polar(this.clearanceOf(part, pixel) + pixels * pixel, directionOf(vector)))
    );
  }

  clearanceOf(part: PlannedPart, pixel: number): number {
    const { radius = 0, length = 0 } = (this.part((part.points.on ?? part.points.body)?.[0]) ?? part).numbers;
    return Math.max(radius, length / 2) + 14 * pixel;
  }

  /** `pixel` is the size of one, in metres. */
  shapesOf(part: PlannedPart, pixel: number): Shape[] {
    const { kind, numbers } = part;
    const [centre, line, tip] = [this.centreOf(part), this.lineOf(part), this.tipOf(part, pixel)];
    const [tail, vector] = this.arrowOf(part) ?? [];
    const pointer =
      tail && tip && (vector?.length() || kind === "force" || kind === "launcher")
        ? arrow(tail, tip, pixel)
        : [];
    const across = (direction: Vector2, length: number): Vector2[] =>
      [-0.5, 0.5].flatMap((share) => centre?.clone().addScaledVector(direction, share * length) ?? []);
    const clamps = (part.points.path ?? [...(part.points.from ?? []), ...(part.points.to ?? [])]).flatMap(
      (point): Shape[] =>
        typeof point === "string" ? [] : [{ centre: new Vector2(...point), radius: 4 * pixel }],
    );
    const [first, last, body] = [line[0], line.at(-1), this.pointsOf(part, "body", "on")[0]];
    const [heading, radius] = [this.headingOf(part), Math.max(numbers.radius ?? 0, 3 * pixel)];
    switch (kind) {
      case "ball":
      case "wheel":
        return centre ? [...pointer, { centre, radius }] : [];
      case "cart": {
        const length = Math.max(numbers.length ?? 0, 8 * pixel);
        return heading ? [{ points: across(heading, length), width: 0.6 * length }] : [];
      }
      case "beam":
        return [...pointer, { points: line, width: 2 * radius }];
      case "track":
      case "surface":
        return line.length === 0 && centre ? [{ centre, radius, isRing: true }] : [{ points: line }];
      case "spring":
        return first && last ? [{ points: zigzag(first, last, pixel) }, ...clamps] : [];
      case "rope":
      case "rod":
        return [{ points: line }, ...clamps];
      case "pin":
        return [centre ?? body].flatMap((at) => (at ? [{ centre: at, radius: 5 * pixel }] : []));
      case "drag":
        return body ? [{ centre: body, radius: this.clearanceOf(part, pixel), isRing: true }] : [];
      case "gate":
        return [
          {
            points: across(polar(1, directionOf(heading ?? new Vector2(0, 1)) + Math.PI / 2), 56 * pixel),
          },
        ];
      case "contact":
        return [{ points: this.#endsOfContact(part) }];
      default:
        return pointer;
    }
  }

  /** Those within reach of a point, the likeliest first. A small part in reach counts for more than a line under it. */
  partsAt(point: Vector2, reach: number, pixel: number): PlannedPart[] {
    const distanceOf = (part: PlannedPart): number =>
      Math.min(
        ...this.shapesOf(part, pixel).map((shape) =>
          "points" in shape && shape.points.length === 0
            ? Number.POSITIVE_INFINITY
            : distanceTo(shape, point),
        ),
      );
    return [...this.parts]
      .reverse()
      .map((part) => ({ part, distance: distanceOf(part) }))
      .filter(({ distance }) => distance <= reach)
      .map(({ part, distance }) => ({ part, distance: part.centre && distance < reach / 2 ? 0 : distance }))
      .sort((first, second) => first.distance - second.distance)
      .map(({ part }) => part);
  }

  #endsOfContact(contact: PlannedPart): Vector2[] {
    const [first] = this.pointsOf(contact, "between");
    return (contact.points.between ?? []).flatMap((name) => {
      const part = this.part(name);
      return (
        (part && first && (part.centre ? this.centreOf(part) : nearestOn(this.lineOf(part), first).point)) ??
        []
      );
    });
  }
}
