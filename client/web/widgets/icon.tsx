import type { JSX } from "preact";

/** Strokes on a square of 24. */
const paths = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  record: "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M12 10a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  tools: "M3 9h18v11H3zM8 9V5h8v4M3 14h18",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M3 20a6 6 0 0 1 12 0M16 4.5a3.3 3.3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
  options: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4l-4 4",
  lesson: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5V4a1.5 1.5 0 0 1 3 0v7V6a1.5 1.5 0 0 1 3 0v9a6 6 0 0 1-11 3l-2.5-4a1.5 1.5 0 0 1 2.5-1.5l2 2",
  pencil: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  power: "M12 3v9M7 6.5a8 8 0 1 0 10 0",
  close: "M6 6l12 12M18 6L6 18",
  choose: "M6 9l6 6l6-6",
  eye: "M2 12c5-8 15-8 20 0c-5 8-15 8-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
  table: "M4 5h16v14H4zM4 10h16M10 5v14",
  graph: "M4 4v16h16M7 15l4-6l4 4l5-7",
  points: "M4 4v16h16M8 16h.1M11 11h.1M15 12h.1M18 6h.1",
  readouts: "M4 7h7M16 7h4M4 12h7M16 12h4M4 17h7M16 17h4",
  energy: "M6 20v-7M12 20V5M18 20v-11",
  velocity: "M8 12h12M16 8l4 4l-4 4M3 8h4M3 16h4",
  force: "M12 3v18M8 7l4-4l4 4M8 17l4 4l4-4",
  components: "M5 4v15h15M5 19L17 7",
  stopwatch: "M12 6a7.5 7.5 0 1 0 0 15a7.5 7.5 0 1 0 0-15M9 3h6M12 13.5l3-3",
  ruler: "M2 8h20v8H2zM7 8v4M12 8v4M17 8v4",
  protractor: "M3 18a9 9 0 0 1 18 0zM12 18l4-5",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
