import type { ComponentChildren, JSX } from "preact";

/** A table that scrolls in its place, under headings that stay. Its children are its head and its body. */
export function Sheet({
  label,
  class: kind = "",
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class={`sheet ${kind}`} tabIndex={0} aria-label={label}>
      <table>{children}</table>
    </section>
  );
}
