// The palette. Each tool makes one kind of part from the places that are picked for it.

import { Vector2 } from "three";
import type { PlannedPart } from "../drafts/answers.ts";
import { freeName } from "../drafts/names.ts";
import { inDegrees, tidy } from "../drafts/sliders.ts";
import { get, isTable, listAt, put, type Table, tableAt, type Value } from "../toml/data.ts";
import { between, directionOf, polar, sum } from "./layout.ts";
import { isBody, pairOf, type Snapper } from "./snapping.ts";

export type Need = "need-body" | "need-ball" | "need-parts" | "need-tie";

/** The new part's name, or that more places must be picked, or why these will not do. */
export type Outcome = { name: string } | { more: true } | { need: Need };

export class Placer {
  constructor(
    readonly scene: Table,
    readonly snapper: Snapper,
    /** What the parts of a tool are called, in the teacher's language. */
    readonly nameOf: (tool: string) => string,
  ) {}

  /** The usual size of a ball at this zoom. Other sizes are multiples of it. */
  get unit(): number {
    return this.snapper.size(16 * this.snapper.pixel);
  }

  add(tool: string, part: Table): { name: string } {
    const name = freeName(this.nameOf(tool), Object.keys(tableAt(this.scene, ["parts"])));
    put(this.scene, ["parts", name], part);
    return { name };
  }

  addBall(tool: string, at: Vector2, more: Table = {}): { name: string } {
    const radius = tidy(this.unit * (tool === "weight" ? 0.8 : 1));
    return this.add(tool, {
      is: "ball",
      ...more,
      at: this.snapper.centre("ball", radius, at),
      radius,
      mass: 1,
    });
  }

  /** A click gives a level one, with its middle there. */
  ends([from, to]: Picks): [Value, Table] {
    const start = this.snapper.point(to ? from : sum(from, new Vector2(-10 * this.unit, 0)));
    const { length, angle } = to
      ? this.snapper.lineEnd(start, to)
      : { length: tidy(20 * this.unit), angle: 0 };
    return [pairOf(start), { length, angle: inDegrees(angle) }];
  }

  circle([centre, rim]: Picks): Table {
    return {
      centre: pairOf(this.snapper.point(centre)),
      radius: rim ? this.snapper.size(centre.distanceTo(rim)) : tidy(6 * this.unit),
    };
  }

  trackAt(point: Vector2): PlannedPart | undefined {
    const { layout, reach, pixel } = this.snapper;
    return layout.partsAt(point, 3 * reach, pixel).find(({ kind }) => kind === "track");
  }

  onBody(point: Vector2, make: (body: PlannedPart) => Outcome): Outcome {
    const [body] = this.snapper.partsAt(point, isBody);
    return body ? make(body) : { need: "need-body" };
  }

  /**
   * Ties two ends with a rod, a spring or a rope. If neither is a body, the lower gets a ball. A free ball then hangs
   * from the link, so that its length and its angle are numbers of its own.
   */
  link(
    tool: string,
    [first, second]: [Vector2, Vector2],
    make: (from: Value, to: Value, length: number) => Table,
  ): Outcome {
    const { scene, snapper } = this;
    const tied = [first, second].map((pick) => {
      const [body] = snapper.partsAt(pick, isBody);
      const end = snapper.end(pick, body);
      const point =
        typeof end === "string"
          ? snapper.layout.centreOf(body)
          : body
            ? snapper.onBeam(body, pick)
            : snapper.point(pick);
      return { end, body, point: point ?? pick };
    });
    const isFreeBall = ({ body }: (typeof tied)[number]): boolean =>
      body?.kind === "ball" &&
      listAt(scene, ["parts", body.name, "at"]).filter((each) => typeof each === "number").length === 2;
    const rank = (each: (typeof tied)[number]): number => (!each.body ? 0 : isFreeBall(each) ? 2 : 1);
    const [top, bottom] = tied.sort((a, b) => rank(a) - rank(b) || b.point.y - a.point.y);
    if (!top || !bottom || (top.body && top.body === bottom.body) || top.point.equals(bottom.point))
      return { need: "need-tie" };
    const topHangs = !top.body || isTable(get(scene, ["parts", top.body.name, "at"]));
    const hangs = (!bottom.body || isFreeBall(bottom)) && topHangs;
    const end = bottom.body ? bottom.end : this.addBall("ball", bottom.point).name;
    const place = snapper.hanging("", top.point, bottom.point);
    const link = this.add(
      tool,
      make(top.end, end, hangs ? Number(place.length) : tidy(top.point.distanceTo(bottom.point), 7)),
    );
    if (hangs) put(scene, ["parts", `${end}`, "at"], { ...place, under: link.name });
    return link;
  }

  /** It ends at the first pick after its start that is no wheel, or at a wheel that is picked twice. */
  rope(picks: Picks): Outcome {
    const { scene, snapper } = this;
    const bodies = picks.map((pick) => snapper.partsAt(pick, isBody)[0]);
    const isWound = bodies.length > 2 && bodies.at(-1)?.kind === "wheel" && bodies.at(-1) === bodies.at(-2);
    const [first, last] = [picks[0], picks.at(-1)];
    if (!last || picks.length < 2 || (bodies.at(-1)?.kind === "wheel" && !isWound)) return { more: true };
    if (picks.length === 2 && bodies[0]?.kind !== "wheel")
      return this.link("rope", [first, last], (from, to) => ({ is: "rope", path: [from, to] }));
    const path = picks
      .slice(0, isWound ? -1 : undefined)
      .map((pick, place) => snapper.end(pick, bodies[place]));
    for (const [end, next] of [
      [0, 1],
      [path.length - 1, path.length - 2],
    ] as const) {
      const [ball, wheel] = [bodies[end], bodies[next]];
      const [centre, axle] = [snapper.layout.centreOf(ball), snapper.layout.centreOf(wheel)];
      if (wheel?.kind !== "wheel" || !axle) continue;
      const isUnderAxle = !!centre && Math.abs(centre.x - axle.x) < snapper.reach;
      // A rope that ends at a pulley which can move, or straight above its load, is tied to the axle.
      const isTied =
        path.length === 2 && (isUnderAxle || get(scene, ["parts", wheel.name, "pinned"]) === false);
      if (isTied) path[next] = { on: wheel.name, at: pairOf(axle) };
      if (ball?.kind !== "ball" || !centre || (!isTied && isTable(get(scene, ["parts", ball.name, "at"]))))
        continue;
      const place = snapper.underWheel(
        wheel,
        centre,
        0.4 * (axle.y - centre.y) + (wheel.numbers.radius ?? 0),
      );
      // Otherwise one that is straight under the axle goes to the side that the rope does not come from.
      const from = picks[2 * next - end];
      if (place && from && isUnderAxle) place.side = from.x < axle.x ? "right" : "left";
      if (place && isTied) delete place.side;
      if (place) put(scene, ["parts", ball.name, "at"], place);
    }
    return this.add("rope", { is: "rope", path });
  }
}

export type Picks = [Vector2, ...Vector2[]];

export interface Tool {
  name: string;
  kind: string;
  /** A `line` may be dragged out, or placed with a click. A `chain` takes several clicks. */
  gesture: "click" | "line" | "chain";
  use(placer: Placer, picks: Picks): Outcome;
}

const tool = (name: string, kind: string, gesture: Tool["gesture"], use: Tool["use"]): Tool => ({
  name,
  kind,
  gesture,
  use,
});

function straight(name: string, kind: string, more: Table = {}): Tool {
  return tool(name, kind, "line", (placer, picks) => {
    const [from, to] = placer.ends(picks);
    return placer.add(
      name,
      kind === "surface" ? { is: kind, through: [from, to] } : { is: kind, from, to, ...more },
    );
  });
}

function link(name: string, more: (length: number) => Table): Tool {
  return tool(name, name, "chain", (placer, [first, second]) =>
    second
      ? placer.link(name, [first, second], (from, to, length) => ({ is: name, from, to, ...more(length) }))
      : { more: true },
  );
}

const cart = tool("cart", "cart", "click", (placer, [at]) => {
  const [track, length] = [placer.trackAt(at), tidy(2 * placer.unit)];
  const [from, to] = placer.ends([at]);
  const on = track?.name ?? placer.add("track", { is: "track", from, to }).name;
  return placer.add("cart", {
    is: "cart",
    on,
    at: track ? placer.snapper.along(track, at, length) : tidy(10 * placer.unit),
    length,
    mass: 1,
  });
});

const curve = tool("curve", "track", "line", (placer, [first, second]) => {
  const reach = new Vector2(10 * placer.unit, 0);
  const [from, to] = second ? [first, second] : [between(reach, first), sum(first, reach)];
  const dip = sum(from.clone().lerp(to, 0.5), polar(0.3 * from.distanceTo(to), -Math.PI / 2));
  return placer.add("curve", {
    is: "track",
    through: [from, dip, to].map((point) => pairOf(placer.snapper.point(point))),
  });
});

const pin = tool("pin", "pin", "click", (placer, [at]) =>
  placer.onBody(at, (body) => {
    const [, other] = placer.snapper.partsAt(at, isBody);
    const place: Table = body.kind === "beam" ? { at: pairOf(placer.snapper.onBeam(body, at)) } : {};
    return placer.add("pin", { is: "pin", body: body.name, ...place, ...(other && { to: other.name }) });
  }),
);

const launcher = tool("launcher", "launcher", "click", (placer, [at]) => {
  const [body] = placer.snapper.partsAt(at, isBody);
  if (body && body.kind !== "ball") return { need: "need-ball" };
  return placer.add("launcher", {
    is: "launcher",
    body: (body ?? placer.addBall("ball", at)).name,
    speed: 4,
    angle: "45°",
  });
});

const gate = tool("gate", "gate", "click", (placer, [at]) => {
  const track = placer.trackAt(at);
  const place: Table = track
    ? { on: track.name, at: placer.snapper.along(track, at) }
    : { at: pairOf(placer.snapper.point(at)) };
  return placer.add("gate", { is: "gate", ...place });
});

const contact = tool("contact", "contact", "chain", (placer, picks) => {
  const names = picks.map(
    (pick) =>
      placer.snapper.partsAt(pick, (part) => isBody(part) || ["track", "surface"].includes(part.kind))[0]
        ?.name ?? "",
  );
  if (names.includes("")) return { need: "need-parts" };
  return names.length < 2 ? { more: true } : placer.add("contact", { is: "contact", between: names });
});

export const palette: Record<"bodies" | "supports" | "links" | "forces", Tool[]> = {
  bodies: [
    tool("ball", "ball", "click", (placer, [at]) => placer.addBall("ball", at)),
    tool("weight", "ball", "click", (placer, [at]) => placer.addBall("weight", at, { look: "weight" })),
    cart,
    straight("beam", "beam", { mass: 1 }),
  ],
  supports: [
    straight("track", "track"),
    straight("wall", "surface"),
    curve,
    tool("loop", "track", "line", (placer, picks) =>
      placer.add("loop", { is: "track", ...placer.circle(picks) }),
    ),
    tool("ring", "surface", "line", (placer, picks) =>
      placer.add("ring", { is: "surface", ...placer.circle(picks) }),
    ),
    tool("pulley", "wheel", "click", (placer, [at]) =>
      placer.add("pulley", {
        is: "wheel",
        at: placer.snapper.centre("wheel", placer.unit, at),
        radius: placer.unit,
      }),
    ),
  ],
  links: [
    tool("rope", "rope", "chain", (placer, picks) => placer.rope(picks)),
    link("spring", (length) => ({ stiffness: 20, length })),
    link("rod", () => ({})),
    pin,
  ],
  forces: [
    tool("force", "force", "line", (placer, [at, toward]) =>
      placer.onBody(at, (body) => {
        const { x, y } = polar(2, toward ? placer.snapper.angle(directionOf(between(at, toward))) : 0);
        return placer.add("force", {
          is: "force",
          on: placer.snapper.end(at, body),
          fx: tidy(x, 3),
          fy: tidy(y, 3),
        });
      }),
    ),
    launcher,
    tool("drag", "drag", "click", (placer, [at]) =>
      placer.onBody(at, ({ name }) => placer.add("drag", { is: "drag", on: name, linear: 0.5 })),
    ),
    gate,
    contact,
  ],
};
