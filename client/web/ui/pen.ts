import { Box2, Vector2 } from "three";
import { tagPlaces } from "#constants";
import { h } from "./dom.ts";

/** Draws lines and words over the picture, in CSS's pixels. */
export class Pen {
  readonly element = h("canvas", { "aria-hidden": "true" });
  #paper: CanvasRenderingContext2D;
  #tags: Box2[] = [];
  #width = 0;
  #isClean = true;

  constructor() {
    const paper = this.element.getContext("2d");
    if (!paper) throw new Error("this browser cannot draw on a canvas");
    this.#paper = paper;
  }

  begin(size: Vector2): void {
    const { x: width, y: height } = size.clone().multiplyScalar(devicePixelRatio).round();
    if (this.element.width !== width || this.element.height !== height)
      Object.assign(this.element, { width, height });
    this.#paper.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (!this.#isClean) this.#paper.clearRect(0, 0, size.x, size.y);
    Object.assign(this.#paper, {
      font: "500 13px Roboto, system-ui, sans-serif",
      textAlign: "center",
      textBaseline: "middle",
    });
    this.#isClean = true;
    this.#tags = [];
    this.#width = size.x;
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

  /** Words on a dark ground, just beyond a point in a direction. If an earlier tag is there, it tries the lines above and below. */
  tag(words: string, at: Vector2, ink: string, direction = new Vector2()): void {
    const size = new Vector2(this.#paper.measureText(words).width + 10, 20);
    const first = size.clone().divideScalar(2).addScalar(5).multiply(direction).add(at);
    first.x = Math.max(Math.min(first.x, this.#width - size.x / 2), size.x / 2);
    first.y = Math.max(first.y, size.y / 2);
    for (let place = 0; place < tagPlaces; ++place) {
      const lines = (place % 2 === 0 ? -1 : 1) * (direction.y < 0 ? -1 : 1) * Math.ceil(place / 2);
      const centre = new Vector2(first.x, first.y + lines * (size.y + 1));
      const box = new Box2().setFromCenterAndSize(centre, size);
      if (this.#tags.some((other) => other.intersectsBox(box))) continue;
      this.#tags.push(box);
      Object.assign(this.#paper, { fillStyle: "#131b29e4" }).fillRect(box.min.x, box.min.y, size.x, size.y);
      this.write(words, centre, ink);
      return;
    }
  }

  #trace(points: Vector2[]): void {
    this.#isClean = false;
    this.#paper.beginPath();
    for (const { x, y } of points) this.#paper.lineTo(x, y);
  }
}
