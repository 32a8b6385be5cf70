import { busyInputInterval, idleInputInterval, keyCount, maxKeyEdges, restInputInterval } from "#constants";
import * as wire from "#wire";
import type { Fields } from "./codec.ts";

/** What the student is doing, and when to tell the server. */
export class Controls {
  /** Is called when there may be something new to send. */
  onChange: (() => void) | undefined;
  #keys = 0;
  #drag: wire.Drag | null = null;
  #camera = new wire.Camera(0, 0, 1);
  #edges: wire.KeyEdge[] = [];
  #lastEdge = 0;
  #sequence = 0;
  #sentAt = Number.NEGATIVE_INFINITY;
  #isUrgent = true;
  #hasMoved = false;
  #isHidden = false;
  #isQuiet = false;
  #owesAnswer = false;

  /** Nothing is held, and nothing need be sent until the server's next delta. */
  get isIdle(): boolean {
    return (
      this.#isQuiet &&
      !(this.#owesAnswer || this.#isUrgent || this.#hasMoved || this.#keys !== 0 || this.#drag)
    );
  }

  /** Bit k is key k. */
  hold(keys: number): void {
    for (let key = 0; key < keyCount; ++key) {
      if (((keys ^ this.#keys) >> key) & 1) {
        this.#edges.push(new wire.KeyEdge(++this.#lastEdge, key, ((keys >> key) & 1) === 1));
        this.#isUrgent = true;
      }
    }
    this.#edges = this.#edges.slice(-maxKeyEdges);
    this.#keys = keys;
    this.onChange?.();
  }

  drag(drag: wire.Drag | null): void {
    this.#isUrgent ||= (drag === null) !== (this.#drag === null);
    this.#hasMoved = true;
    this.#drag = drag;
    this.onChange?.();
  }

  turn(camera: wire.Camera): void {
    if (camera === this.#camera) return;
    [this.#camera, this.#hasMoved] = [camera, true];
    this.onChange?.();
  }

  /** Whether nobody can see the picture. */
  setHidden(isHidden: boolean): void {
    this.#isUrgent ||= isHidden !== this.#isHidden;
    this.#isHidden = isHidden;
  }

  /** A delta has come. If the next will be a while, it is answered, and then no more need be sent. */
  heard(isQuiet: boolean): void {
    [this.#isQuiet, this.#owesAnswer] = [isQuiet, true];
  }

  /** Presses that the old connection never delivered are dropped. */
  startOver(): void {
    this.#edges = [];
    this.#isQuiet = false;
    this.#isUrgent = true;
  }

  /** The next input, if one is due. A WebSocket loses nothing, so each edge goes once. */
  takeInput(now: number): Fields<"Input"> | undefined {
    const renewal = 0.05; // TCP loses nothing, so a held key needs renewing less often than over UDP
    const interval = this.#hasMoved
      ? busyInputInterval
      : this.#keys !== 0 || this.#drag
        ? renewal
        : this.isIdle
          ? restInputInterval
          : idleInputInterval;
    if (!this.#isUrgent && now - this.#sentAt < interval) return undefined;
    this.#isUrgent = this.#hasMoved = this.#owesAnswer = false;
    this.#sentAt = now;
    return {
      sequence: ++this.#sequence,
      edges: this.#edges.splice(0),
      grip: new wire.Grip(this.#keys, this.#drag),
      camera: this.#camera,
      hidden: this.#isHidden,
    };
  }
}
