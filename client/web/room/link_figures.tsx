import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { poorRoundTrip } from "#constants";
import { t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";

/** How good the link to the server is. */
export function LinkFigures({ context }: { context: Context }): JSX.Element {
  const [, setShownAt] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setShownAt(performance.now()), 500);
    return () => clearInterval(timer);
  }, []);
  const { joinState, roundTrip, timeline } = context.session;
  const ms = (seconds = 0): string => withUnit(`${Math.round(1000 * seconds)}`, "ms");
  const figures = [
    [t("round-trip"), ms(roundTrip)],
    [t("snapshots-skipped"), withUnit(`${Math.round(100 * (timeline?.loss ?? 0))}`, "%")],
    [t("drawing-delay"), ms(timeline?.playout.delay)],
  ];
  return (
    <details>
      <summary>
        <Text>
          {t(
            joinState !== "joined"
              ? "link-is-down"
              : roundTrip > poorRoundTrip
                ? "link-is-slow"
                : "link-is-good",
          )}
        </Text>
      </summary>
      <dl class="figures">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd translate={false}>{figure}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
