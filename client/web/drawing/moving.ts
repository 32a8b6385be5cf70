// Moving, turning, resizing and copying a part. A number that is a slider or a formula stays one.

import { Vector2 } from "three";
import type { PlannedPart } from "../drafts/answers.ts";
import { freeName, mentions } from "../drafts/names.ts";
import { copySliders, inDegrees, setSetting, settingOf, tidy } from "../drafts/sliders.ts";
import {
  get,
  isTable,
  listAt,
  type Path,
  put,
  type Table,
  tableAt,
  textAt,
  type Value,
} from "../toml/data.ts";
import { arrowPixels, between, directionOf, polar, sum } from "./layout.ts";
import { pairOf, type Snapper } from "./snapping.ts";

/** What can be dragged on the selected part. */
export interface Handle {
  role: "end" | "size" | "arrow";
  at: Vector2;
  drag(editor: PartEditor, to: Vector2): void;
}

function usesIn(value: Value | undefined, setting: string): number {
  if (typeof value !== "object") return Number(mentions(textAt(value), "settings", setting));
  return Object.values(value).reduce<number>((count, each) => count + usesIn(each, setting), 0);
}

/** Changes one part of a scene. The snapper's layout must be that of the scene before the change. */
export class PartEditor {
  readonly #path: Path;

  constructor(
    readonly scene: Table,
    readonly part: PlannedPart,
    readonly snapper: Snapper,
  ) {
    this.#path = ["parts", part.name];
  }

  /**
   * A slider takes the value as its own, and a formula has the change added to it. So has a slider that the part uses
   * twice, as the other number would otherwise move with it.
   */
  setNumber(keys: Path, wanted: number, present: number | undefined): void {
    const [path, isAngle] = [[...this.#path, ...keys], keys.at(-1) === "angle"];
    const old = get(this.scene, path);
    const written = (value: number): Value => (isAngle ? inDegrees(value) : tidy(value, 7));
    const setting = this.snapper.layout.settings.find(({ name }) => name === settingOf(this.scene, old));
    if (present !== undefined && Math.abs(wanted - present) < 1e-9 * Math.abs(wanted)) return;
    if (setting && (present === undefined || usesIn(get(this.scene, this.#path), setting.name) === 1))
      setSetting(this.scene, setting.name, tidy(wanted / setting.factor, 6));
    else if (typeof old !== "string" || /^-?[\d.]+\s*[°a-z]*$/i.test(old))
      put(this.scene, path, written(wanted));
    else if (present !== undefined) {
      const [, rest = old, sign, constant = "0"] =
        (!isAngle && /^([^<>=]*[\w)²³]) ([+-]) ([\d.]+)$/.exec(old)) || [];
      const added = tidy(wanted - present + (sign === "-" ? -1 : 1) * Number(constant), 7);
      put(
        this.scene,
        path,
        added === 0 ? rest : `${rest} ${added < 0 ? "-" : "+"} ${written(Math.abs(added))}`,
      );
    }
  }

  setPoint(keys: Path, wanted: Vector2, present: Vector2): void {
    if (!Array.isArray(get(this.scene, [...this.#path, ...keys])))
      put(this.scene, [...this.#path, ...keys], pairOf(present));
    for (const axis of [0, 1])
      this.setNumber([...keys, axis], wanted.getComponent(axis), present.getComponent(axis));
  }

  /** Gives a track, a surface or a beam other ends or corners. What is tied to a beam goes along. */
  reshape(wanted: Vector2[]): void {
    const present = this.snapper.layout.cornersOf(this.part);
    for (const [place, point] of wanted.entries()) {
      const keys = this.part.points.through ? ["through", place] : [place === 0 ? "from" : "to"];
      const [before, old = point, oldBefore] = [wanted[place - 1], present[place], present[place - 1]];
      const written = get(this.scene, [...this.#path, ...keys]);
      if (before && oldBefore && isTable(written) && "length" in written && !("under" in written)) {
        const [way, oldWay] = [between(before, point), between(oldBefore, old)];
        this.setNumber([...keys, "length"], way.length(), oldWay.length());
        if (Math.abs(directionOf(way) - directionOf(oldWay)) > 1e-9)
          this.setNumber([...keys, "angle"], directionOf(way), directionOf(oldWay));
      } else if (!point.equals(old)) this.setPoint(keys, point, old);
    }
    this.carryWithBeam(wanted);
  }

  /** Moves what is tied to a beam, for when that has these ends. */
  carryWithBeam(ends: Vector2[]): void {
    const [[from, to], [oldFrom, oldTo]] = [ends, this.snapper.layout.cornersOf(this.part)];
    if (
      this.part.kind !== "beam" ||
      !from ||
      !to ||
      !oldFrom ||
      !oldTo ||
      from.equals(to) ||
      oldFrom.equals(oldTo)
    )
      return;
    const [way, oldWay] = [between(from, to), between(oldFrom, oldTo)];
    this.#carryAttached((point) => {
      const arm = between(oldFrom, point);
      return sum(
        from,
        polar(
          (arm.length() * way.length()) / oldWay.length(),
          directionOf(arm) + directionOf(way) - directionOf(oldWay),
        ),
      );
    });
  }

  turn(radians: number): void {
    const corners = this.snapper.layout.cornersOf(this.part);
    this.reshape(corners.map((point) => point.clone().rotateAround(corners[0] ?? point, radians)));
  }

  move(by: Vector2): void {
    const { part, snapper, scene } = this;
    const { layout } = snapper;
    const [corners, centre] = [layout.cornersOf(part), layout.centreOf(part)];
    const track = part.kind === "cart" || part.kind === "gate" ? layout.part(part.points.on?.[0]) : undefined;
    if (corners[0]) {
      const shift = between(corners[0], snapper.point(sum(corners[0], by)));
      this.reshape(corners.map((point) => sum(point, shift)));
    } else if (track && centre) {
      const wanted = snapper.partsAt(sum(centre, by), ({ kind }) => kind === "track")[0] ?? track;
      put(scene, [...this.#path, "on"], wanted.name);
      this.setNumber(["at"], snapper.along(wanted, sum(centre, by), part.numbers.length), part.numbers.at);
    } else if (centre && (part.kind === "ball" || part.kind === "wheel")) {
      this.#moveRound(centre, sum(centre, by));
    } else if (centre) {
      const beam = layout.part(part.points.body?.[0]);
      const wanted =
        beam?.kind === "beam" ? snapper.onBeam(beam, sum(centre, by)) : snapper.point(sum(centre, by));
      this.setPoint([part.points.centre ? "centre" : "at"], wanted, centre);
    } else {
      for (const [keys, point] of this.#ends())
        if (Array.isArray(get(scene, [...this.#path, ...keys])))
          this.setPoint(keys, snapper.point(sum(point, by)), point);
    }
  }

  /** Gives the copy's name. It is beside the part, where it has room. */
  copy(): string {
    const { scene, part, snapper } = this;
    const name = freeName(part.name, Object.keys(tableAt(scene, ["parts"])));
    put(scene, ["parts", name], tableAt(scene, this.#path));
    const copy = new PartEditor(scene, { ...part, name }, snapper);
    const [centre, corners] = [snapper.layout.centreOf(part), snapper.layout.cornersOf(part)];
    const gap = snapper.size(
      Math.max(3 * (part.numbers.radius ?? 0), 1.5 * (part.numbers.length ?? 0), 30 * snapper.pixel),
    );
    if (part.numbers.at !== undefined) {
      const room = (snapper.layout.part(part.points.on?.[0])?.length ?? 0) - (part.numbers.length ?? 0) / 2;
      put(
        scene,
        ["parts", name, "at"],
        tidy(part.numbers.at + (part.numbers.at + gap <= room ? gap : -gap), 7),
      );
    } else if (corners.length > 0) {
      const lowered = corners.map((point) => pairOf(sum(point, new Vector2(0, -gap))));
      if (part.points.through) put(scene, ["parts", name, "through"], lowered);
      else
        for (const [place, key] of ["from", "to"].entries())
          if (place === 0 || !isTable(get(scene, ["parts", name, key])))
            put(scene, ["parts", name, key], lowered[place]);
    } else if (centre) {
      put(
        scene,
        [...copy.#path, part.points.centre ? "centre" : "at"],
        pairOf(sum(centre, new Vector2(gap, 0))),
      );
    }
    copySliders(scene, copy.#path, part.name, name);
    return name;
  }

  handles(): Handle[] {
    const { part, snapper } = this;
    const { layout, pixel } = snapper;
    const [corners, centre, heading, tip] = [
      layout.cornersOf(part),
      layout.centreOf(part),
      layout.headingOf(part),
      layout.tipOf(part, pixel),
    ];
    const handles = corners.map(
      (at, place): Handle => ({ role: "end", at, drag: (editor, to) => editor.#dragCorner(place, to) }),
    );
    // A drag at the centre of a link's body is meant for the body, so that end has no handle.
    for (const [keys, at] of this.#ends())
      if (part.kind === "force" || typeof get(this.scene, [...this.#path, ...keys]) !== "string")
        handles.push({ role: "end", at, drag: (editor, to) => editor.#retie(keys, at, to) });
    const { radius, length } = part.numbers;
    const addSize = (key: string, way: Vector2, present: number, factor: number): void => {
      if (!centre) return;
      const beyond = 12 * pixel; // so that a small part can still be taken hold of
      const drag = (editor: PartEditor, to: Vector2): void =>
        editor.setNumber([key], editor.snapper.size(factor * (centre.distanceTo(to) - beyond), 0.2), present);
      handles.push({
        role: "size",
        at: centre.clone().addScaledVector(way, present / factor + beyond),
        drag,
      });
    };
    if (radius !== undefined && part.kind !== "beam")
      addSize("radius", polar(1, (3 * Math.PI) / 4), radius, 1);
    if (length !== undefined && heading) addSize("length", heading, length, 2);
    if (tip) handles.push({ role: "arrow", at: tip, drag: (editor, to) => editor.#dragArrow(to) });
    return handles;
  }

  /** Those of a link or a force, with their keys. */
  #ends(): [Path, Vector2][] {
    const { part, snapper } = this;
    const [keys, line] =
      part.kind === "rope"
        ? [
            [
              ["path", 0],
              ["path", (part.points.path?.length ?? 0) - 1],
            ],
            snapper.layout.pointsOf(part, "path"),
          ]
        : part.kind === "rod" || part.kind === "spring"
          ? [[["from"], ["to"]], snapper.layout.pointsOf(part, "from", "to")]
          : part.kind === "force"
            ? [[["on"]], snapper.layout.pointsOf(part, "on")]
            : [[], []];
    return keys.flatMap((key, place): [Path, Vector2][] => {
      const point = line.at(-place);
      return point ? [[key, point]] : [];
    });
  }

  #retie(keys: Path, present: Vector2, to: Vector2): void {
    const path = [...this.#path, ...keys];
    const old = get(this.scene, path);
    // A ball that hangs from this link would go wherever its other end did.
    const hangers = Object.entries(tableAt(this.scene, ["parts"])).filter(
      ([, each]) => get(each, ["at", "under"]) === this.part.name,
    );
    const end = this.snapper.end(to);
    if (Array.isArray(end) && Array.isArray(old)) {
      this.setPoint(keys, this.snapper.point(to), present);
      return;
    }
    for (const [name] of end === old ? [] : hangers)
      put(
        this.scene,
        ["parts", name, "at"],
        pairOf(this.snapper.layout.centreOf(this.snapper.layout.part(name)) ?? to),
      );
    put(this.scene, path, end);
  }

  #dragCorner(place: number, to: Vector2): void {
    const corners = this.snapper.layout.cornersOf(this.part);
    const other = corners.length === 2 ? corners[1 - place] : undefined;
    const end = other && this.snapper.lineEnd(other, to);
    corners[place] = other && end ? sum(other, polar(end.length, end.angle)) : this.snapper.point(to);
    this.reshape(corners);
  }

  #dragArrow(to: Vector2): void {
    const { part, snapper } = this;
    const [tail, present] = snapper.layout.arrowOf(part) ?? [];
    if (!tail || !present) return;
    const pixels =
      Math.max(0, tail.distanceTo(to) - snapper.layout.clearanceOf(part, snapper.pixel)) / snapper.pixel;
    const [size, angle] = [
      Math.round((2 * pixels) / arrowPixels) / 2,
      snapper.angle(directionOf(between(tail, to))),
    ];
    const vector = polar(size, angle).multiplyScalar(100).round().divideScalar(100);
    if (part.kind === "launcher") {
      this.setNumber(["speed"], size, part.numbers.speed);
      this.setNumber(["angle"], angle, part.numbers.angle);
    } else if (part.kind === "force") {
      for (const [axis, key] of ["fx", "fy"].entries())
        this.setNumber([key], vector.getComponent(axis), part.numbers[key]);
    } else this.setPoint(["velocity"], vector, present);
  }

  #moveRound(centre: Vector2, to: Vector2): void {
    const { part, snapper, scene } = this;
    const old = get(scene, [...this.#path, "at"]);
    const link = snapper.layout.part(get(old, ["under"]));
    const top = link && !link.centre ? snapper.layout.pointsOf(link, "from", "path")[0] : undefined;
    const hasSliders = Array.isArray(old) && old.some((each) => typeof each === "string");
    const wanted =
      link && top
        ? snapper.hanging(link.name, top, to)
        : hasSliders
          ? []
          : snapper.centre(part.kind, part.numbers.radius ?? 0, to);
    if (!isTable(wanted)) {
      this.setPoint(["at"], snapper.point(to), centre);
      this.#carryAttached((point) => sum(point, between(centre, snapper.point(to))));
    } else if (
      isTable(old) &&
      ["under", "side", "rests_on", "end_of", "end"].every((key) => old[key] === wanted[key])
    ) {
      for (const key of ["length", "along"])
        if (typeof wanted[key] === "number") this.setNumber(["at", key], wanted[key], undefined);
      if (wanted.angle)
        this.setNumber(["at", "angle"], (Number.parseFloat(textAt(wanted.angle)) * Math.PI) / 180, undefined);
    } else put(scene, [...this.#path, "at"], wanted);
  }

  /** Moves the points of other parts that are on this one. */
  #carryAttached(moved: (point: Vector2) => Vector2): void {
    const { layout } = this.snapper;
    for (const other of layout.parts) {
      const editor = new PartEditor(this.scene, other, this.snapper);
      const [at] = layout.pointsOf(other, "at");
      if (other.kind === "pin" && at && other.points.body?.[0] === this.part.name)
        editor.setPoint(["at"], moved(at), at);
      for (const [keys, point] of editor.#ends()) {
        const end = get(this.scene, [...editor.#path, ...keys]);
        if (get(end, ["on"]) === this.part.name && listAt(end, ["at"]).length > 0)
          editor.setPoint([...keys, "at"], moved(point), point);
      }
    }
  }
}
