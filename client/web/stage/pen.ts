import { Vector2 } from "three";
import { leaderDistance, tagReach } from "#constants";
import { h } from "../browser/dom.ts";
import { css, isDark, mix, type Rgb, standingOut, white } from "../render/palette.ts";
import { palette, textSize } from "../state/preferences.ts";
import type { LabelLayout } from "./label_layout.ts";

/** Words just beyond a point, in a direction. They are written once all that they must keep clear of is drawn. */
export interface Tag {
  words: string;
  at: Vector2;
  direction: Vector2;
  colour: Rgb;
}

/** Draws lines and words over the picture, in CSS's pixels. */
export class Pen {
  readonly element = h("canvas", { "aria-hidden": "true" });
  /** The picture has room for only the words that matter. */
  isSmall = false;
  #paper: CanvasRenderingContext2D;
  #fontSize = 13;
  #isClean = true;

  constructor() {
    const paper = this.element.getContext("2d");
    if (!paper) throw new Error("this browser cannot draw on a canvas");
    this.#paper = paper;
  }

  /** Of tags, and of the faces of instruments. */
  get ground(): Rgb {
    const { background } = palette.value;
    return isDark(background) ? mix(background, 0, 0.35) : mix(background, white, 0.85);
  }

  /** The colour as it shows well on the picture. */
  ink(colour: Rgb): string {
    return css(standingOut(colour, palette.value.background, 3));
  }

  begin(size: Vector2): void {
    const { x: width, y: height } = size.clone().multiplyScalar(devicePixelRatio).round();
    if (this.element.width !== width || this.element.height !== height)
      Object.assign(this.element, { width, height });
    this.#paper.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (!this.#isClean) this.#paper.clearRect(0, 0, size.x, size.y);
    this.isSmall = size.x < 480 || size.y < 280;
    this.#fontSize = (this.isSmall ? 11 : 14) * textSize.value;
    Object.assign(this.#paper, {
      font: `500 ${this.#fontSize}px Roboto, system-ui, sans-serif`,
      textAlign: "center",
      textBaseline: "middle",
    });
    this.#isClean = true;
  }

  line(points: Vector2[], ink: string, width: number): void {
    this.#trace(points);
    Object.assign(this.#paper, { strokeStyle: ink, lineWidth: width }).stroke();
  }

  fill(points: Vector2[], ink: string): void {
    this.#trace(points);
    Object.assign(this.#paper, { fillStyle: ink }).fill();
  }

  glow({ x, y }: Vector2, radius: number, opacity: number): void {
    const light = this.#paper.createRadialGradient(x, y, 0, x, y, radius);
    for (const [at, share] of [
      [0, 1],
      [0.55, 0.25],
      [0.85, 0.6],
      [1, 0],
    ] as const)
      light.addColorStop(at, `rgb(255 242 178 / ${opacity * share})`);
    this.#isClean = false;
    Object.assign(this.#paper, { fillStyle: light }).fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  write(words: string, { x, y }: Vector2, ink: string): void {
    this.#isClean = false;
    Object.assign(this.#paper, { fillStyle: ink }).fillText(words, x, y + 1);
  }

  /** The lines that lead to tags are drawn first, so that none strikes through another's words. */
  tags(tags: Tag[], layout: LabelLayout): void {
    const placed = tags.flatMap(({ words, at, direction, colour }) => {
      const size = new Vector2(
        this.#paper.measureText(words).width + 0.6 * this.#fontSize,
        1.4 * this.#fontSize,
      ).ceil();
      const wanted = size.clone().divideScalar(2).addScalar(10).multiply(direction).add(at);
      const box = layout.place(wanted, size, tagReach * textSize.value);
      if (!box) return [];
      const centre = box.getCenter(new Vector2());
      if (centre.distanceTo(wanted) > leaderDistance)
        this.line([at, box.clampPoint(at, new Vector2())], this.ink(colour), 1);
      return { words, colour, corner: box.min, size, centre };
    });
    for (const { words, colour, corner, size, centre } of placed) {
      Object.assign(this.#paper, { fillStyle: css(this.ground) }).fillRect(
        corner.x,
        corner.y,
        size.x,
        size.y,
      );
      this.write(words, centre, css(standingOut(colour, this.ground, 5)));
    }
  }

  #trace(points: Vector2[]): void {
    this.#isClean = false;
    this.#paper.beginPath();
    for (const { x, y } of points) this.#paper.lineTo(x, y);
  }
}
