import { Vector3 } from "three";
import { flashTime } from "#constants";
import type * as wire from "#wire";
import type { Sight } from "../render/part.ts";
import { clamp } from "../session/numbers.ts";
import type { Pen } from "./pen.ts";

/** A free bar's first three modes: how their pitches stand, how loud each is, and how soon it dies. */
const modes = [
  { ratio: 1, loudness: 0.6, dies: 0.4 },
  { ratio: 2.756, loudness: 0.25, dies: 0.15 },
  { ratio: 5.404, loudness: 0.1, dies: 0.06 },
];

/** Plays each of a scene's events once: a flash, and with the sound on a tone. */
export class Effects {
  #audio: AudioContext | undefined;
  #scene: wire.Description | undefined;
  #lastNumber = 0;
  #flashes: { event: wire.Event; began: number }[] = [];

  /** Safari suspends the sound at a call or a locked screen, and lets it resume only at a touch. */
  constructor(signal: AbortSignal) {
    for (const name of ["touchend", "click", "keydown"])
      addEventListener(name, () => this.#audio?.state !== "running" && this.#audio?.resume(), { signal });
  }

  /** A browser lets sound begin only at a click or a key. */
  setSound(isOn: boolean): void {
    this.#audio?.close();
    this.#audio = isOn ? new AudioContext() : undefined;
  }

  play(pen: Pen, { pose, projection }: Sight, now: number): void {
    // What happened before this viewer came to the scene is not played.
    const isNewcomer = this.#scene !== pose.scene;
    this.#scene = pose.scene;
    if (isNewcomer) this.#lastNumber = 0;
    for (const event of pose.picture.events) {
      if (event.number <= this.#lastNumber) continue;
      this.#lastNumber = event.number;
      if (isNewcomer) continue;
      this.#flashes.push({ event, began: now });
      if (this.#audio?.state === "running" && event.toneHz > 0) ring(this.#audio, event);
    }
    this.#flashes = this.#flashes.filter(({ began }) => now - began < flashTime);
    for (const { event, began } of this.#flashes) {
      const [at, age] = [
        projection.toPixel(new Vector3(event.x, event.y, event.z)),
        (now - began) / flashTime,
      ];
      if (at) pen.glow(at, (8 + 30 * clamp(event.strength, 0, 1)) * (0.6 + age), 1 - age);
    }
  }
}

function ring(audio: AudioContext, { toneHz, strength }: wire.Event): void {
  const now = audio.currentTime;
  for (const { ratio, loudness, dies } of modes) {
    if (toneHz * ratio > audio.sampleRate / 2.2) return;
    const tone = new OscillatorNode(audio, { frequency: toneHz * ratio });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(0.5 * loudness * clamp(strength, 0, 1), now, 0.0005);
    level.gain.setTargetAtTime(0, now + 0.003, dies);
    tone.connect(level).connect(audio.destination);
    tone.start();
    tone.stop(now + 6 * dies);
  }
}
