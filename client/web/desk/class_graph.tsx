import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Plot } from "../charts/plot.ts";
import { locale, t } from "../language/catalogue.ts";
import { withError, withUnit } from "../language/quantities.ts";
import { textSize } from "../state/preferences.ts";
import { Legend, SeriesSymbol } from "../widgets/legend.tsx";
import { Embedded } from "../widgets/live.tsx";
import { Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import type { ClassPlot, FittedSeries } from "./class_plot.ts";
import { byRoom, type GraphChoices, undivided } from "./graph_choices.ts";

function fitText({ series, fit }: FittedSeries, slopeUnit: string): string {
  if (!fit) return t("fit-needs-points");
  const height = series.ys.reduce((most, y) => Math.max(most, Math.abs(y)), 0);
  const intercept = withError(fit.intercept, fit.interceptError, height);
  if (Number.isNaN(fit.rSquared)) return t("fit-is-flat", { value: intercept });
  return t("fit", {
    slope: withUnit(withError(fit.slope, fit.slopeError, fit.slope), slopeUnit),
    intercept,
    r2: locale.value.numbers.reading(fit.rSquared, 5),
  });
}

function AxisMenus({
  plot,
  choices,
  axis,
}: {
  plot: ClassPlot;
  choices: GraphChoices;
  axis: "x" | "y";
}): JSX.Element {
  // Once the teacher has chosen anything about the axes, new rows no longer change the guess.
  const choose = (key: string, value: string): void => choices.choose({ x: plot.x, y: plot.y, [key]: value });
  return (
    <div class="chips">
      <Select
        label={t(`${axis}-axis`)}
        showsLabel
        value={plot[axis]}
        options={[...plot.axisColumns]}
        onChange={(name) => choose(axis, name)}
      />
      <Select
        label={t(`${axis}-form`)}
        value={choices.current.value[`${axis}Form`] ?? "plain"}
        options={[
          ["plain", t("form-plain")],
          ["squared", t("form-squared")],
          ["inverted", t("form-inverted")],
        ]}
        onChange={(form) => choose(`${axis}Form`, form)}
      />
    </div>
  );
}

/** Every group's recorded points, and the straight lines through them. */
export function ClassGraph({ plot, choices }: { plot: ClassPlot; choices: GraphChoices }): JSX.Element {
  const [canvas] = useState(() => new Plot(14));
  useEffect(() => canvas.draw(plot.drawing), [canvas, plot, textSize.value]);
  return (
    <>
      <div class="chips axes">
        <AxisMenus plot={plot} choices={choices} axis="y" />
        <AxisMenus plot={plot} choices={choices} axis="x" />
        <Select
          label={t("series-for-each")}
          showsLabel
          value={plot.dividedBy}
          options={[[byRoom, t("room")], ...plot.seriesColumns, [undivided, t("one-series")]]}
          onChange={(series) => choices.choose({ series })}
        />
      </div>
      <Embedded class="plot-host" part={canvas} />
      {plot.fits.length < 2 && <Legend series={plot.drawing.series} />}
      <output class="fit" aria-label={t("the-fit")}>
        {plot.fits.map((each) => (
          <span key={each.series.label}>
            {plot.fits.length > 1 && (
              <>
                <SeriesSymbol {...each.series} />
                <Text>{`${each.series.label}: `}</Text>
              </>
            )}
            <Text>{fitText(each, plot.slopeUnit)}</Text>
          </span>
        ))}
      </output>
    </>
  );
}
