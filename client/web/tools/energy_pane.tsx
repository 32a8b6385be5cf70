import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { styleOf } from "../charts/series_style.ts";
import { type Bar, EnergyBars } from "../instruments/energy_bars.ts";
import { locale, t } from "../language/catalogue.ts";
import { figureOf, titled } from "../language/quantities.ts";
import type { Context } from "../state/context.ts";
import { theme } from "../state/preferences.ts";
import { Text } from "../widgets/text.tsx";
import { Pane } from "./pane.tsx";
import type { Toolbox } from "./toolbox.ts";

function Column({
  label,
  figure,
  bars,
}: {
  label: string;
  figure: string;
  bars: [place: number, bar: Bar][];
}): JSX.Element {
  return (
    <div>
      <div class="stack">
        {bars.map(([place, { bottom, height }]) => (
          <i
            key={place}
            style={{
              bottom: `${100 * bottom}%`,
              height: `${100 * height}%`,
              background: styleOf(place, theme.value).ink,
            }}
          />
        ))}
      </div>
      <Text>{label}</Text>
      <b translate={false}>{figure}</b>
    </div>
  );
}

function Bars({ context }: { context: Context }): JSX.Element | null {
  const [bars] = useState(() => new EnergyBars());
  const picture = context.picture.value;
  if (!picture) return null;
  const { zero, forms, total } = bars.chartOf(picture);
  return (
    <div class="bars" style={{ "--zero": `${100 * zero}%` }}>
      {forms.map(({ channel, own }, place) => (
        <Column
          key={channel}
          label={context.word(picture.scene.channels[channel]?.label ?? "")}
          figure={figureOf(picture, channel)}
          bars={[[place, own]]}
        />
      ))}
      <Column
        label={t("total")}
        figure={locale.value.numbers.reading(total)}
        bars={forms.map(({ stacked }, place) => [place, stacked])}
      />
    </div>
  );
}

export function EnergyPane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const unit = context.drawnScene.value?.channels.find(({ bar }) => bar)?.unit ?? "";
  return (
    <Pane
      tool="energy"
      toolbox={toolbox}
      heading={
        <h2>
          <Text>{titled(t("tool-energy"), unit)}</Text>
        </h2>
      }
    >
      <Bars context={context} />
    </Pane>
  );
}
