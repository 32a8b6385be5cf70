import * as wire from "#wire";
import { css, mix } from "../render/palette.ts";
import { Renderer } from "../render/renderer.ts";
import type { Pose } from "../session/pose.ts";
import { Projection } from "../session/projection.ts";
import { Trails } from "../session/trails.ts";
import { type ArrowsShown, drawArrows } from "./arrows.ts";
import { Captions } from "./captions.ts";
import type { Context } from "./context.ts";
import { button, h, setAttribute, setText, show, watcher } from "./dom.ts";
import { Effects } from "./effects.ts";
import { asksForClick, Gestures } from "./gestures.ts";
import { Handles } from "./handles.ts";
import { Keys } from "./keys.ts";
import { Protractor, Ruler } from "./measures.ts";
import { Pen } from "./pen.ts";
import { Roster } from "./roster.ts";
import { Steering } from "./steering.ts";

function bannerOf(pose: Pose, { room }: Context): string {
  const { phase, pace } = pose.picture.snapshot;
  const verb = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  if (room.briefing.frozen) return "Frozen by the teacher";
  if (asksForClick(pose) && room.mayUse())
    return `${verb} to start${phase === wire.Phase.finished ? " again" : ""}`;
  return {
    [wire.Phase.running]: pace < 1 ? `Server busy: ${Math.round(100 * pace)}% speed` : "",
    [wire.Phase.waiting]: "Waiting for a student to start it",
    [wire.Phase.paused]: "Paused",
    [wire.Phase.finished]: "The run is over",
    [wire.Phase.failed]: "The scene has stopped: press Restart",
  }[phase];
}

/** The picture, and all that lies over it. */
export class Stage {
  readonly element: HTMLElement;
  readonly world: HTMLElement;
  readonly surface = h("div", { class: "surface", role: "application", tabindex: 0, autofocus: true });
  readonly roster: Roster;
  readonly ruler = new Ruler();
  readonly protractor = new Protractor();
  readonly effects = new Effects();
  readonly arrows: ArrowsShown = { velocity: false, force: false, components: false };
  #context: Context;
  #projection = new Projection();
  #trails = new Trails();
  #pen = new Pen();
  #renderer: Renderer | undefined;
  #steering: Steering;
  #gestures: Gestures;
  #handles: Handles;
  #captions: Captions;
  #keys: Keys;
  #banner = h("p", { class: "banner", role: "status" });
  #resetView = button("Reset view", () => this.#steering.reset(), { class: "reset-view" });
  #paletteChanged = watcher();

  constructor(context: Context) {
    const canvas = h("canvas", { "aria-hidden": "true" });
    this.#context = context;
    this.#renderer = Renderer.on(canvas);
    this.#steering = new Steering(context);
    this.#gestures = new Gestures(context, this.surface, this.#projection, this.#steering);
    this.#handles = new Handles(context, this.#projection);
    this.#captions = new Captions(context);
    this.#keys = new Keys(context);
    this.roster = new Roster(context);
    const noPicture =
      "This browser cannot draw the scene, as WebGL 2 is off. The settings, readouts and graphs still work.";
    this.world = h(
      "div",
      { class: "world" },
      this.#renderer ? canvas : h("p", { class: "no-picture" }, noPicture),
      this.surface,
      this.#captions.element,
      this.#pen.element,
      this.#handles.element,
      this.ruler.element,
      this.protractor.element,
      this.#gestures.tip,
      this.#banner,
      this.#resetView,
      this.roster.element,
    );
    this.element = h(
      "section",
      { class: "stage", "aria-label": "The scene" },
      this.world,
      this.#keys.element,
    );
    context.signal.addEventListener("abort", () => {
      this.#renderer?.close();
      this.effects.setSound(false);
    });
  }

  update(pose: Pose, now: number): void {
    const { room, session, tastes } = this.#context;
    const projection = this.#projection;
    const sight = { pose, projection, trails: this.#trails, palette: tastes.palette };
    const roster = this.roster.element;
    const clear = { left: roster.offsetLeft + roster.offsetWidth, bottom: this.#keys.element.offsetTop };
    projection.size.set(Math.max(this.world.clientWidth, 1), Math.max(this.world.clientHeight, 1));
    this.#steering.update(pose.scene.scene, now);
    projection.aim(pose, this.#steering.camera);
    if (session.timeline) this.#trails.extend(pose, session.timeline);

    this.#renderer?.draw(sight);
    this.#pen.begin(projection.size);
    this.effects.play(this.#pen, sight, now);
    this.ruler.update(this.#pen, sight);
    this.protractor.update(this.#pen, sight);
    drawArrows(this.#pen, sight, room, this.arrows);

    this.#keys.update();
    this.roster.update();
    this.#gestures.update(pose);
    this.#handles.update(pose);
    this.#captions.update(pose, projection, this.#keys.letters, clear);
    setText(this.#banner, bannerOf(pose, this.#context) ?? "");
    show(this.#resetView, !this.#steering.isHome && !this.#steering.isLed);
    setAttribute(
      this.surface,
      "aria-label",
      `${pose.scene.title}. Enter starts it, arrow keys turn it, and plus and minus zoom.`,
    );
    if (!this.#paletteChanged(tastes.palette)) return;
    const { background, foreground } = tastes.palette;
    this.element.style.setProperty("--edge", css(background));
    this.element.style.setProperty("--glow", css(mix(background, foreground, 0.12)));
  }
}
