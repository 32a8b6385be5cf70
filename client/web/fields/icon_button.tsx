import type { JSX } from "preact";
import { Text } from "../widgets/text.tsx";

/** Strokes on a square of 24, as those of widgets/icon.tsx are. A tool's icon has its name. */
export const icons: Record<string, string> = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5l-5 5M20 10H10a5 5 0 0 0 0 10h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  left: "M5 4v5h5M5.6 9A7.5 7.5 0 1 1 5.3 15",
  right: "M19 4v5h-5M18.4 9A7.5 7.5 0 1 0 18.7 15",
  up: "M12 19V5M6 11l6-6l6 6",
  down: "M12 5v14M6 13l6 6l6-6",
  back: "M19 12H5M11 6l-6 6l6 6",
  text: "M8 7l-5 5l5 5M16 7l5 5l-5 5",
  share: "M12 3v12M7 10l5 5l5-5M4 20h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  snap: "M4 9h16M4 15h16M9 4v16M15 4v16",
  slider: "M3 12h7M16 12h5M13 9a3 3 0 1 0 0 6a3 3 0 1 0 0-6",
  ball: "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14",
  weight: "M7 10h10l2 10H5zM12 4a3 3 0 1 0 0 6a3 3 0 1 0 0-6",
  cart: "M3 8h18v7H3zM7 18.5h.1M17 18.5h.1",
  beam: "M3 15l16-10l2 4L5 19z",
  track: "M3 18L21 8M3 18l-1-3M21 8l-1.5-3",
  wall: "M3 12h18M7 12l-3 5M13 12l-3 5M19 12l-3 5",
  curve: "M3 6c3 16 13 16 18 3",
  loop: "M12 4a8 8 0 1 0 0 16a8 8 0 1 0 0-16M10 16h4",
  ring: "M12 6a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 2v2M12 20v2M2 12h2M20 12h2",
  pulley: "M12 4a6 6 0 1 0 0 12a6 6 0 1 0 0-12M12 10h.1M6 10v11M18 10v8",
  rope: "M3 17L14 6a3 3 0 0 1 5 2v13",
  spring: "M2 12h3l2-5l3 10l3-10l3 10l2-5h4",
  rod: "M7 4l8 12M5 4h5M16 16a2.5 2.5 0 1 0 .1 0",
  pin: "M12 8L6 20h12zM12 4a2 2 0 1 0 0 4a2 2 0 1 0 0-4",
  force: "M3 12h17M14 6l6 6l-6 6",
  launcher: "M3 17l9-9l4 4l-9 9zM19 5h.1",
  drag: "M3 8h9M3 12h7M3 16h9M17 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8",
  gate: "M6 21V4h12v17M9 13h.1M12 13h.1M15 13h.1",
  contact: "M7.5 7.5a4.5 4.5 0 1 0 .1 0M16.5 7.5a4.5 4.5 0 1 0 .1 0",
};

interface IconButtonProps {
  icon: string;
  children: string;
  showsWords?: boolean;
  isPressed?: boolean;
  isDisabled?: boolean;
  onPress(): unknown;
}

export function IconButton({
  icon,
  children,
  showsWords,
  isPressed,
  isDisabled,
  onPress,
}: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={showsWords ? "" : "icon-only"}
      aria-label={showsWords ? undefined : children}
      title={showsWords ? undefined : children}
      aria-pressed={isPressed}
      disabled={isDisabled}
      onClick={onPress}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
      {showsWords && <Text>{children}</Text>}
    </button>
  );
}
