/** Two presses this close together, in milliseconds and pixels, are one double click. */
export const doubleClickMs = 500;
const doubleClickReach = 6;

let lastPress: PointerEvent | undefined;
let spentPress: PointerEvent | undefined;

function screen(event: MouseEvent): void {
  const isRepeat =
    spentPress &&
    event.timeStamp - spentPress.timeStamp < doubleClickMs &&
    Math.hypot(event.clientX - spentPress.clientX, event.clientY - spentPress.clientY) < doubleClickReach;
  if (!isRepeat) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", screen, true);
addEventListener("pointerdown", screen, true);
addEventListener("pointerdown", (event) => (lastPress = event), true);

/** Call it when a click has taken something off the screen, so that a second cannot land on what was behind. */
export function ignoreSecondClick(): void {
  spentPress = lastPress;
}
