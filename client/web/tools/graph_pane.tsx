import type { Signal } from "@preact/signals-core";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { downloadCsv } from "../browser/download.ts";
import { Plot } from "../charts/plot.ts";
import { toCsv } from "../instruments/csv.ts";
import { readoutCells } from "../instruments/sample_log.ts";
import { locale, t } from "../language/catalogue.ts";
import { withUnit } from "../language/quantities.ts";
import { groupBy, watcher } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import { preferences, semicolons, theme } from "../state/preferences.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Legend } from "../widgets/legend.tsx";
import { Embedded, useFrames } from "../widgets/live.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import type { GraphMeasure } from "./graph_measure.ts";
import type { LiveGraph } from "./live_graph.ts";
import { Pane } from "./pane.tsx";
import type { Toolbox } from "./toolbox.ts";

function GraphChoices({ context, graph }: { context: Context; graph: LiveGraph }): JSX.Element {
  const named = graph.scene.value?.channels.filter(({ name }) => name) ?? [];
  return (
    <>
      <div class="chips">
        <Select
          label={t("against")}
          showsLabel
          value={graph.x.value}
          options={[
            ["", t("time")],
            ...named.map((channel): Option => [channel.name, graph.labelOf(channel)]),
          ]}
          onChange={(name) => (graph.x.value = name)}
        />
        <Select
          label={t("graph-span")}
          showsLabel
          value={`${graph.span.value}`}
          options={[2, 5, 10, 30, 60, 300].map((span): Option => [`${span}`, withUnit(`${span}`, "s")])}
          onChange={(span) => (graph.span.value = Number(span))}
        />
      </div>
      {[...groupBy(named, ({ group }) => group)].map(([group, channels]) => (
        <div key={group}>
          <h3>{context.word(group)}</h3>
          <div class="chips">
            {channels.map((channel) => (
              <Button
                key={channel.name}
                label={graph.labelOf(channel)}
                isPressed={graph.ys.value.includes(channel.name)}
                onPress={() => graph.toggle(channel)}
              >
                {context.word(channel.label)}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </>
  );
}

function TimeBox({ label, time }: { label: string; time: Signal<number> }): JSX.Element {
  const [typing, setTyping] = useState<string>();
  const numberOf = (text: string): number =>
    text.trim() ? Number(text.normalize("NFKC").replace(",", ".").replace(/s\s*$/, "")) : Number.NaN;
  const isCurrent = typing !== undefined && Object.is(numberOf(typing), time.value);
  return (
    <label class="select">
      <Text>{label}</Text>
      <input
        type="text"
        class="short"
        dir="ltr"
        inputMode="decimal"
        aria-invalid={isCurrent && typing.trim() !== "" && Number.isNaN(time.value)}
        value={isCurrent ? typing : Number.isFinite(time.value) ? locale.value.numbers.exact(time.value) : ""}
        onInput={({ currentTarget: { value } }) => {
          setTyping(value);
          time.value = numberOf(value);
        }}
      />
    </label>
  );
}

/** The slope or the area, and the times that it is taken at, which can be typed too. */
function MeasureBar({ measure }: { measure: GraphMeasure }): JSX.Element {
  const isArea = measure.kind.value === "area";
  const bar = useRef<HTMLDivElement>(null);
  useEffect(() => bar.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="chips" ref={bar}>
      <output class="measured">
        <Text>{measure.result.value}</Text>
      </output>
      {isArea && <TimeBox label={t("from-time")} time={measure.from} />}
      <TimeBox label={t(isArea ? "to-time" : "at-time")} time={measure.to} />
    </div>
  );
}

/** Gives a function for each frame, which draws the graph if it has changed. */
function drawerFor(graph: LiveGraph, plot: Plot): (now: number) => void {
  const changed = watcher();
  let due = 0;
  return (now) => {
    const { newest, ys, x, span, origin, measure } = graph;
    if (
      now < due ||
      !changed(
        newest,
        ys.value,
        x.value,
        span.value,
        origin.value,
        measure.kind.value,
        measure.from.value,
        measure.to.value,
        locale.value,
        theme.value,
        preferences.value,
      )
    )
      return;
    const drawing = graph.drawing();
    if (!drawing) return;
    plot.draw(drawing);
    // A long span has more points to draw, and moves more slowly.
    due = now + 0.03 + drawing.series.reduce((count, { xs }) => count + xs.length, 0) / 100_000;
  };
}

export function GraphPane({ context, toolbox }: { context: Context; toolbox: Toolbox }): JSX.Element {
  const { graph } = toolbox;
  const [plot] = useState(() => new Plot(12, (time, isFirst) => graph.pick(time, isFirst)));
  useFrames(useState(() => drawerFor(graph, plot))[0]);
  const { series } = graph;
  const save = (): void => {
    const scene = graph.scene.value;
    if (scene) downloadCsv(scene.scene, [toCsv(readoutCells(scene, graph.samples), semicolons.value)]);
  };
  const chosen =
    series.length === 1 ? (series[0]?.label ?? "") : t("some-readouts", { count: series.length });
  const chooser = (
    <DialogButton
      button={{ class: "menu", icon: "choose", children: chosen, help: t("graph-choices") }}
      title={t("graph-choices")}
    >
      {() => <GraphChoices context={context} graph={graph} />}
    </DialogButton>
  );
  return (
    <Pane tool="graph" toolbox={toolbox} heading={chooser}>
      <Legend series={series} />
      <Embedded class={graph.measure.kind.value ? "plot-host is-measured" : "plot-host"} part={plot} />
      {graph.measure.kind.value && !graph.x.value && <MeasureBar measure={graph.measure} />}
      <div class="chips">
        {(["slope", "area"] as const).map((kind) => (
          <Button
            key={kind}
            isPressed={graph.measure.kind.value === kind}
            whyNot={graph.x.value ? t("measure-needs-time") : undefined}
            onPress={() => graph.measure.toggle(kind)}
          >
            {t(`graph-${kind}`)}
          </Button>
        ))}
        <Button
          isPressed={!!graph.held.value}
          help={t("graph-hold-help")}
          onPress={() => graph.setHeld(!graph.held.value)}
        >
          {t("graph-hold")}
        </Button>
        <Button onPress={() => graph.clear()}>{t("graph-clear")}</Button>
        <Button isOnce onPress={save}>
          {t("save-csv")}
        </Button>
      </div>
    </Pane>
  );
}
