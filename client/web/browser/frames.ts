// The page's one loop of animation frames. It stops when nothing is changing, which spares a battery.

import { clock } from "./socket.ts";

/** Gives true if it needs the next frame too. */
type Act = (now: number) => unknown;

/** Long enough for what has come to be drawn, however late the link makes that, and for the page to be laid out again. */
const aftermath = 1;

const acts = new Set<Act>();
let isRequested = false;
let busyUntil = 0;

function frame(): void {
  const now = clock();
  isRequested = false;
  const needs = [...acts].map((act) => act(now));
  if (now < busyUntil || needs.includes(true)) requestFrame();
}

export function requestFrame(): void {
  if (!isRequested && acts.size > 0) requestAnimationFrame(frame);
  isRequested ||= acts.size > 0;
}

/** Something has happened that may change what is shown. */
export function wakeFrames(): void {
  busyUntil = clock() + aftermath;
  requestFrame();
}

/** Gives the function that ends it. */
export function inEachFrame(act: Act): () => void {
  acts.add(act);
  wakeFrames();
  return () => acts.delete(act);
}

export function wakeFramesAtInput(): void {
  for (const name of [
    "pointerdown",
    "pointermove",
    "pointerup",
    "wheel",
    "keydown",
    "keyup",
    "click",
    "input",
    "focusin",
    "resize",
    "visibilitychange",
  ])
    addEventListener(name, wakeFrames, { capture: true, passive: true });
}
