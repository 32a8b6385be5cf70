import type { JSX } from "preact";
import { seats } from "../session/room.ts";
import type { Entry } from "./entry.ts";

/** A button for each seat, marked with the colour that students know it by. Pressing the chosen one lets it go. */
export function SeatChoice({
  entry,
  label,
  wordsOf = String,
}: {
  entry: Entry;
  label: string;
  wordsOf?(seat: number): string;
}): JSX.Element {
  const { seatColours } = entry.editor.workshop.formats;
  return (
    <fieldset class="chips choice" aria-label={label}>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          style={{ boxShadow: `inset 0 -0.25rem ${seatColours[seat - 1]}` }}
          aria-pressed={seat === entry.value}
          onClick={() => entry.set(seat === entry.value ? undefined : seat)}
        >
          {wordsOf(seat)}
        </button>
      ))}
    </fieldset>
  );
}
