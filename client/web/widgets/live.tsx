import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { inEachFrame } from "../browser/frames.ts";
import type { Picture } from "../session/picture.ts";
import type { Context } from "../state/context.ts";

/** A number that follows the picture. Only its text node changes, and no component is rendered again. */
export function Live({ context, of }: { context: Context; of(picture: Picture): string }): JSX.Element {
  const text = useComputed(() => (context.picture.value ? of(context.picture.value) : ""));
  return <span translate={false}>{text}</span>;
}

/**
 * Calls `act` before each frame is drawn, for as long as the component is shown. While nothing changes, that is only at
 * each message from the server, unless `act` gives true.
 */
export function useFrames(act: (now: number) => unknown): void {
  const latest = useRef(act);
  latest.current = act;
  useEffect(() => inEachFrame((now) => latest.current(now)), []);
}

/** Shows an element that is made without Preact, such as a canvas. It is closed when it is no longer shown. */
export function Embedded({
  part,
  class: kind,
}: {
  part: { element: HTMLElement; close(): void };
  class: string;
}): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(part.element);
    return () => part.close();
  }, [part]);
  return <div ref={host} class={kind} />;
}
