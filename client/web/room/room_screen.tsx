import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { css, isDark, mix, white } from "../render/palette.ts";
import { Pose } from "../session/pose.ts";
import { Stage } from "../stage/stage.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen, layout } from "../state/layout.ts";
import { palette } from "../state/preferences.ts";
import type { Teacher } from "../state/teacher.ts";
import { TablePane } from "../tools/table_pane.tsx";
import { Toolbox } from "../tools/toolbox.ts";
import { ToolsSection } from "../tools/tools_section.tsx";
import { Button } from "../widgets/button.tsx";
import type { IconName } from "../widgets/icon.tsx";
import { lazy } from "../widgets/lazy.tsx";
import { Embedded, useFrames } from "../widgets/live.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { Text } from "../widgets/text.tsx";
import { Cards, Markers } from "./cards.tsx";
import { ControlsSection } from "./controls_section.tsx";
import { KeyBar } from "./key_bar.tsx";
import { LinkFigures } from "./link_figures.tsx";
import { RosterButton } from "./roster.tsx";
import { RunBar } from "./run_bar.tsx";
import { ScenePicker } from "./scene_picker.tsx";
import { StatusBar } from "./status_bar.tsx";

const Worksheet = lazy(async () => (await import("../worksheet/worksheet.tsx")).Worksheet, "worksheet");
const Workbench = lazy(async () => (await import("../workbench/workbench.tsx")).Workbench, "workbench");
const Report = lazy(async () => (await import("../worksheet/report.tsx")).Report);

/** A small screen shows one of the panel's sections. A larger one shows the settings and the tools, or neither. */
type Panel = "worksheet" | "settings" | "tools" | "none";

function PanelSwitches({
  panel,
  setPanel,
  hasWorksheet,
}: {
  panel: Panel;
  setPanel(panel: Panel): void;
  hasWorksheet: boolean;
}): JSX.Element {
  if (!isSmallScreen.value) {
    const isShown = panel !== "none";
    return (
      <Button class="panel-switch" icon="sliders" onPress={() => setPanel(isShown ? "none" : "settings")}>
        {t(isShown ? "hide-panel" : "show-panel")}
      </Button>
    );
  }
  const tab = (name: Exclude<Panel, "none">, icon: IconName): JSX.Element => (
    <Button
      class="quiet"
      icon={icon}
      isPressed={panel === name}
      onPress={() => setPanel(panel === name ? "none" : name)}
    >
      {t(name)}
    </Button>
  );
  return (
    <>
      {hasWorksheet && tab("worksheet", "lesson")}
      {tab("settings", "sliders")}
      {tab("tools", "tools")}
    </>
  );
}

function TopBar({ context, children }: { context: Context; children: ComponentChildren }): JSX.Element {
  return (
    <div class="top-bar">
      <h1 class="unseen" translate={false}>
        physroom
      </h1>
      <ScenePicker context={context} />
      <p class="summary">
        {/* It may say what a worksheet asks the student to find out. */}
        {!context.work.step.value && (
          <Text>{context.word(context.room.description?.summary ?? "", "summary")}</Text>
        )}
      </p>
      {!context.isAlone && (
        <>
          <RosterButton context={context} />
          <OptionsButton>
            <LinkFigures context={context} />
            <a href="scenes" target="_blank" rel="noopener">
              <Text>{t("physics-of-scenes")}</Text>
            </a>
          </OptionsButton>
        </>
      )}
      {children}
    </div>
  );
}

interface RoomScreenProps {
  context: Context;
  teacher?: Teacher;
  /** The last buttons of the top bar. */
  buttons: ComponentChildren;
  /** A strip under the top bar. */
  children?: ComponentChildren;
}

/** All that a student sees once they have joined. */
export function RoomScreen({ context, teacher, buttons, children }: RoomScreenProps): JSX.Element {
  const [stage] = useState(() => new Stage(context));
  const [toolbox] = useState(() => new Toolbox(context));
  const [wantedPanel, wantPanel] = useState<Panel>("worksheet");
  const [hasWorksheet, view] = [!!context.work.step.value, toolbox.view.value];
  const isLacking =
    wantedPanel === "worksheet" ? !hasWorksheet : wantedPanel === "none" && layout.value === "sideways";
  const panel = isLacking ? "settings" : wantedPanel;
  const setPanel = (wanted: Panel): void => {
    if (view === "scene" || wanted !== "none") wantPanel(wanted);
    toolbox.view.value = "scene";
  };
  const { lesson } = context.work.sheet.value;
  useEffect(() => {
    if (hasWorksheet) wantPanel("worksheet");
    toolbox.view.value = "scene";
  }, [toolbox, lesson, hasWorksheet]);
  // In a frame, taking the focus would scroll the page around it.
  useEffect(() => (window.top === window ? stage.surface.focus() : undefined), [stage]);
  useFrames((now) => {
    const picture = context.session.timeline?.picture(now);
    if (!picture) return false;
    context.picture.value = picture;
    toolbox.watch(picture);
    if (toolbox.view.peek() !== "scene") return false;
    stage.update(new Pose(picture), toolbox.overlays, now);
    return picture.snapshot.rate > 0 && (toolbox.showsTime || stage.hasTrails);
  });

  const { background } = palette.value;
  const hasKeys = context.room.description?.keys.some(({ key }) => context.room.offersKey(key));
  const hasTableBelow = layout.value === "wide" && toolbox.isOpen("table");
  const isPictureSmall = isSmallScreen.value || hasTableBelow;
  return (
    <>
      <main
        class={hasWorksheet ? "room has-worksheet" : "room"}
        data-panel={panel}
        data-view={view}
        hidden={view === "report"}
      >
        <TopBar context={context}>{buttons}</TopBar>
        {children}
        {hasWorksheet && <Worksheet context={context} toolbox={toolbox} />}
        {view === "workbench" && <Workbench context={context} toolbox={toolbox} />}
        <section class={hasKeys ? "stage has-keys" : "stage"} aria-label={t("the-scene")}>
          <StatusBar context={context} stage={stage} />
          <div
            class="picture"
            style={{
              "--edge": css(background),
              "--glow": css(mix(background, white, isDark(background) ? 0.1 : 0.35)),
            }}
          >
            <Embedded class="world-host" part={stage} />
            {!isPictureSmall && <Cards context={context} stage={stage} isOnPicture />}
            <Markers context={context} stage={stage} />
          </div>
          {isPictureSmall && <Cards context={context} stage={stage} isOnPicture={false} />}
          {hasTableBelow && <TablePane context={context} toolbox={toolbox} />}
        </section>
        <div class="actions">
          <KeyBar context={context} keys={stage.keys} />
          <RunBar context={context} toolbox={toolbox} stage={stage}>
            <PanelSwitches panel={panel} setPanel={setPanel} hasWorksheet={hasWorksheet} />
          </RunBar>
        </div>
        <div class="panel">
          <ToolsSection context={context} toolbox={toolbox} />
          <ControlsSection context={context} teacher={teacher} />
        </div>
      </main>
      {view === "report" && <Report context={context} toolbox={toolbox} />}
    </>
  );
}
