/** A finger has chosen between scrolling and sliding once it has moved this far, in pixels. */
const slop = 8;

/**
 * Calls `slide` with each value that the user gives a range input, but not for a finger that is only scrolling. A
 * browser moves the thumb as soon as a finger lands, so that counts only once the finger has moved sideways, or is
 * lifted where it landed. `restore` is called when the thumb has moved and must go back.
 */
export function onSlide(slider: HTMLInputElement, slide: (value: number) => void, restore: () => void): void {
  let touch: { x: number; y: number; value?: number; isScrolling?: boolean } | undefined;
  const decide = (isSliding: boolean): void => {
    if (!touch || touch.isScrolling) return;
    touch.isScrolling = !isSliding;
    if (!isSliding) {
      restore();
      return;
    }
    if (touch.value !== undefined) slide(touch.value);
    touch = undefined;
  };

  slider.addEventListener("pointerdown", ({ pointerType, clientX: x, clientY: y }) => {
    touch = pointerType === "mouse" ? undefined : { x, y };
  });
  slider.addEventListener("pointermove", ({ clientX, clientY }) => {
    const [across, down] = touch ? [Math.abs(clientX - touch.x), Math.abs(clientY - touch.y)] : [0, 0];
    if (Math.max(across, down) > slop) decide(across > down);
  });
  slider.addEventListener("pointerup", () => decide(true));
  slider.addEventListener("pointercancel", () => decide(false));
  // A scroll cancels the pointer at once, but the browser goes on moving the thumb until the finger is lifted.
  for (const name of ["touchend", "touchcancel", "keydown"])
    slider.addEventListener(name, () => (touch = undefined));
  slider.addEventListener("input", () => {
    if (touch) touch.value = slider.valueAsNumber;
    else slide(slider.valueAsNumber);
    if (touch?.isScrolling) restore();
  });
}
