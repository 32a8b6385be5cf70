import type { JSX } from "preact";
import type { Series } from "../charts/plot.ts";
import { dashesOf, markerOf } from "../charts/series_style.ts";
import { Text } from "./text.tsx";

export function SeriesSymbol({ ink, pattern, form }: Pick<Series, "ink" | "pattern" | "form">): JSX.Element {
  return form === "dots" ? (
    <svg class="symbol" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
      <path d={markerOf(pattern)} fill={ink} />
    </svg>
  ) : (
    <svg class="symbol line" viewBox="0 0 28 14" aria-hidden="true">
      <path d="M0 7H28" stroke={ink} stroke-width="3" stroke-dasharray={dashesOf(pattern).join(" ")} />
    </svg>
  );
}

/** One series needs none. */
export function Legend({ series }: { series: Omit<Series, "xs" | "ys">[] }): JSX.Element | null {
  const named = series.filter(({ form }) => form !== "guide");
  if (named.length < 2) return null;
  return (
    <ul class="legend">
      {named.map((each) => (
        <li key={each.label}>
          <SeriesSymbol {...each} />
          <Text>{each.label}</Text>
        </li>
      ))}
    </ul>
  );
}
