import { Vector2 } from "three";

/** The way that an arrow key points, in pixels' axes. */
export function arrowOf(event: KeyboardEvent): Vector2 | undefined {
  const ways: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const way = event.altKey || event.ctrlKey || event.metaKey ? undefined : ways[event.key];
  if (way) event.preventDefault();
  return way && new Vector2(...way);
}

/** From the element's top left. */
export function pixelOf(event: MouseEvent, element: Element): Vector2 {
  const { left, top } = element.getBoundingClientRect();
  return new Vector2(event.clientX - left, event.clientY - top);
}

/** A listener that is added twice is kept once, so `preventScrolling` can be called at every render. */
const cancel = (event: Event): void => event.preventDefault();

/**
 * A finger that moves on the element neither scrolls nor zooms the page. With `touch-action` alone,
 * Chromium still takes a flick for a scroll that coasts, and spends the next tap on stopping it.
 */
export function preventScrolling(element: HTMLElement | null): void {
  if (!element) return;
  element.style.touchAction = "none";
  element.addEventListener("touchmove", cancel, { passive: false });
}

/** A long press on an iPad would select the element's text, and show the magnifier. */
export function preventLongPress(element: HTMLElement): void {
  for (const name of ["touchstart", "contextmenu"])
    element.addEventListener(name, cancel, { passive: false });
}

/** The first click of a double one may close or open a dialog. The second must not press what is then under it. */
export function ignoreStrayDoubleClicks(): void {
  let first: Element | null = null;
  const check = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest("button, a, summary") : null;
    if (event.detail < 2) first = control;
    if (control === first) return;
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", check, { capture: true });
}
