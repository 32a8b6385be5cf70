import type { JSX } from "preact";

/**
 * Words that may change. A browser that translates the page replaces their text node, which Preact would go on
 * writing to unseen. So new words get a new element, and the same words are left as they are.
 */
export function Text({ children }: { children: string }): JSX.Element {
  return <span key={children}>{children}</span>;
}

/** What someone has typed. It keeps its own direction, and is never translated. */
export function Name({ children }: { children: string }): JSX.Element {
  return <bdi translate={false}>{children}</bdi>;
}
