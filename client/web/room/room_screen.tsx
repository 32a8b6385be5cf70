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

/** A small screen shows one of the panel's two sections. A larger one shows both, or none. */
type Panel = "settings" | "tools" | "none";

function PanelSwitches({ panel, setPanel }: { panel: Panel; setPanel(panel: Panel): void }): JSX.Element {
  if (!isSmallScreen.value) {
    const isShown = panel !== "none";
    return (
      <Button class="panel-switch" icon="sliders" onPress={() => setPanel(isShown ? "none" : "settings")}>
        {t(isShown ? "hide-panel" : "show-panel")}
      </Button>
    );
  }
  const tab = (name: "settings" | "tools"): JSX.Element => (
    <Button
      class="quiet"
      icon={name === "tools" ? "tools" : "sliders"}
      isPressed={panel === name}
      onPress={() => setPanel(panel === name ? "none" : name)}
    >
      {t(name)}
    </Button>
  );
  return (
    <>
      {tab("settings")}
      {tab("tools")}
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
        <Text>{context.word(context.room.description?.summary ?? "", "summary")}</Text>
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
  const [wantedPanel, setPanel] = useState<Panel>("settings");
  const panel = wantedPanel === "none" && layout.value === "sideways" ? "settings" : wantedPanel;
  // In a frame, taking the focus would scroll the page around it.
  useEffect(() => (window.top === window ? stage.surface.focus() : undefined), [stage]);
  useFrames((now) => {
    const picture = context.session.timeline?.picture(now);
    if (!picture) return false;
    context.picture.value = picture;
    toolbox.watch(picture);
    stage.update(new Pose(picture), toolbox.overlays, now);
    return picture.snapshot.rate > 0 && (toolbox.showsTime || stage.hasTrails);
  });

  const { background } = palette.value;
  const hasKeys = context.room.description?.keys.some(({ key }) => context.room.offersKey(key));
  const hasTableBelow = layout.value === "wide" && toolbox.isOpen("table");
  const isPictureSmall = isSmallScreen.value || hasTableBelow;
  return (
    <main class="room" data-panel={panel}>
      <TopBar context={context}>{buttons}</TopBar>
      {children}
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
        <RunBar context={context} toolbox={toolbox}>
          <PanelSwitches panel={panel} setPanel={setPanel} />
        </RunBar>
      </div>
      <div class="panel">
        <ToolsSection context={context} toolbox={toolbox} />
        <ControlsSection context={context} teacher={teacher} />
      </div>
    </main>
  );
}
