import { computed, signal } from "@preact/signals-core";
import { isTextBox } from "../browser/dom.ts";
import { textSize } from "./preferences.ts";

/**
 * `wide` has the panel beside the picture, and `tall` has it underneath in two columns. A `phone`, and one that is
 * held `sideways`, have room for half of the panel at a time.
 */
type Layout = "wide" | "tall" | "phone" | "sideways";

const windowSize = signal({ width: innerWidth, height: innerHeight });

/** An on-screen keyboard has taken part of the window. The layout then stays, and makes room for the box. */
export const hasKeyboardUp = signal(false);

function measure(): void {
  const { width, height } = windowSize.value;
  const box = document.activeElement;
  hasKeyboardUp.value = isTextBox(box) && innerWidth === width && innerHeight < height - 100;
  if (hasKeyboardUp.value) requestAnimationFrame(() => box?.scrollIntoView({ block: "center" }));
  else windowSize.value = { width: innerWidth, height: innerHeight };
}
addEventListener("resize", measure);

/** It is not a media query, since larger text needs the layout of a smaller window. */
export const layout = computed((): Layout => {
  const [width, height] = [windowSize.value.width / textSize.value, windowSize.value.height / textSize.value];
  if (width > height && width >= 500) return width >= 860 && height >= 480 ? "wide" : "sideways";
  return width >= 600 ? "tall" : "phone";
});

export const isSmallScreen = computed(() => layout.value === "phone" || layout.value === "sideways");
