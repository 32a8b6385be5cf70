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
// Any other press, or a key, comes between two clicks and parts them.
addEventListener("pointerdown", (event) => ([lastPress, spentPress] = [event, undefined]), true);
addEventListener("keydown", () => (lastPress = spentPress = undefined), true);

/** Call it as an element leaves the screen. If a click on it did that, a second cannot land on what was behind. */
export function ignoreSecondClick(leaving: Element | null): void {
  if (lastPress?.target instanceof Node && leaving?.contains(lastPress.target)) spentPress = lastPress;
}
