import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isolated, t } from "../language/catalogue.ts";
import { ShowHiddenButton } from "../settings/show_hidden_button.tsx";
import type { Context } from "../state/context.ts";
import { exportClass } from "../state/downloads.ts";
import { RecordedRows } from "../state/recorded_rows.ts";
import { RowTable, SaveRowsButton } from "../tools/row_table.tsx";
import { Button } from "../widgets/button.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { useFrames } from "../widgets/live.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { ClassGraph } from "./class_graph.tsx";
import { ClassPlot } from "./class_plot.ts";
import { everyLesson, GraphChoices } from "./graph_choices.ts";
import { type Selection, selectRows } from "./row_filter.ts";

function Filters({
  context,
  selection,
  choices,
}: {
  context: Context;
  selection: Selection;
  choices: GraphChoices;
}): JSX.Element {
  const { lesson, scene, room } = selection;
  const lessonTitle = (title: string): string => {
    if (title === everyLesson) return t("all-lessons");
    return title === ""
      ? t("no-lesson")
      : isolated(title === context.room.briefing.lesson ? context.lessonWord(title, "title") : title);
  };
  const menu = (name: "lesson" | "scene" | "room", titleOf: (value: string) => string): JSX.Element => (
    <Select
      label={t(`rows-of-${name}`)}
      value={selection[name].value}
      options={selection[name].offered.map((each): Option => [each, titleOf(each)])}
      onChange={(value) => choices.choose({ [name]: value })}
    />
  );
  return (
    <>
      {lesson.offered.length > 2 && menu("lesson", lessonTitle)}
      {(scene.offered.length > 1 || scene.value !== context.room.values.scene) &&
        menu("scene", (name) => context.titleOf(name))}
      {room.offered.length > 2 &&
        menu("room", (name) => (name ? t("room-named", { room: name }) : t("all-rooms")))}
    </>
  );
}

/** One class's rows, as a graph or a table. Give it a new key for another class. */
export function ResultsBox({ context }: { context: Context }): JSX.Element {
  const [source] = useState(() => new RecordedRows(context));
  const [choices] = useState(() => new GraphChoices(context));
  const [showsTable, setShowsTable] = useState(false);
  const [isEnlarged, setEnlarged] = useState(false);
  useDismissal(() => setEnlarged(false), isEnlarged);
  useFrames(() => source.refresh());

  const lesson = useComputed(() => context.room.briefing.lesson);
  const watched = useComputed(() => context.room.values.scene);
  const selected = useComputed(() =>
    selectRows(source.table.value?.rows ?? [], choices.current.value, {
      lesson: lesson.value,
      scene: watched.value,
    }),
  );
  const plot = useComputed(
    () =>
      new ClassPlot(context, source, selected.value.scene.value, selected.value.rows, choices.current.value),
  ).value;
  const [selection, { showsFit }, leftOut] = [
    selected.value,
    choices.current.value,
    source.table.value?.leftOut ?? 0,
  ];
  const table = {
    source,
    scene: selection.scene.value,
    rows: showsTable ? selection.rows.map((row) => source.visible(row)) : [],
  };
  const lacking = selection.rows.length - plot.points;
  const count = showsTable
    ? t("row-count", { count: selection.rows.length })
    : t(lacking > 0 ? "points-and-rows" : "point-count", { count: plot.points, lacking });
  return (
    <section class={isEnlarged ? "box results enlarged" : "box results"} aria-label={t("class-results")}>
      <div class="chips">
        <Button icon="graph" isPressed={!showsTable} onPress={() => setShowsTable(false)}>
          {t("tool-graph")}
        </Button>
        <Button icon="table" isPressed={showsTable} onPress={() => setShowsTable(true)}>
          {t("tool-table")}
        </Button>
        <Filters context={context} selection={selection} choices={choices} />
        <span class="gap" />
        <ShowHiddenButton
          context={context}
          isNeeded={selection.rows.some(({ hidden }) => hidden.length > 0)}
        />
        {!context.isAlone && (
          <Button onPress={() => setEnlarged(!isEnlarged)}>{t(isEnlarged ? "shrink" : "enlarge")}</Button>
        )}
      </div>
      {selection.rows.length === 0 && (
        <p class="empty muted">
          <Text>
            {source.table.value ? t(context.isAlone ? "no-own-points" : "no-points") : source.whyMissing}
          </Text>
        </p>
      )}
      {selection.rows.length > 0 &&
        (showsTable ? (
          <RowTable context={context} {...table} />
        ) : (
          <ClassGraph plot={plot} choices={choices} />
        ))}
      <div class="chips results-foot">
        {!showsTable && plot.points > 0 && (
          <Button isPressed={!!showsFit} onPress={() => choices.choose({ showsFit: !showsFit })}>
            {t("reveal-fit")}
          </Button>
        )}
        <SaveRowsButton {...table} />
        <span class="gap muted">{selection.rows.length > 0 && <Text>{count}</Text>}</span>
        {leftOut > 0 && (
          <Button help={t("older-rows-help")} onPress={() => (source.wantsAll.value = true)}>
            {t(source.wantsAll.value ? "loading-older-rows" : "add-older-rows", { count: leftOut })}
          </Button>
        )}
        <Button isOnce help={t("download-class-help")} onPress={() => exportClass(context)}>
          {t("download-class")}
        </Button>
      </div>
    </section>
  );
}
