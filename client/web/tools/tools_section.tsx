import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { layout } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { EnergyPane } from "./energy_pane.tsx";
import { GraphPane } from "./graph_pane.tsx";
import { ReadoutsPane } from "./readouts_pane.tsx";
import { StopwatchPane } from "./stopwatch_pane.tsx";
import { TablePane } from "./table_pane.tsx";
import { type Toolbox, tools } from "./toolbox.ts";

/** A switch for each instrument that the scene and the lesson have a use for, and those that are open. */
export function ToolsSection(props: { context: Context; toolbox: Toolbox }): JSX.Element {
  const { toolbox } = props;
  const [showsAll, setShowsAll] = useState(false);
  const offered = tools.filter((tool) => toolbox.offers(tool));
  const needed = offered.filter((tool) => toolbox.isInLesson(tool) || toolbox.isOpen(tool));
  return (
    <section class="tools" aria-label={t("tools")}>
      <div class="switches">
        {(showsAll ? offered : needed).map((tool) => (
          <Button
            key={tool}
            icon={tool}
            help={t(`tool-${tool}-help`)}
            isPressed={toolbox.isOpen(tool)}
            onPress={() => toolbox.setOpen(tool, !toolbox.isOpen(tool))}
          >
            {t(`tool-${tool}`)}
          </Button>
        ))}
        {needed.length < offered.length && (
          <Button key="more" class="quiet" icon="tools" onPress={() => setShowsAll(!showsAll)}>
            {t(showsAll ? "fewer-tools" : "more-tools")}
          </Button>
        )}
      </div>
      {toolbox.isOpen("stopwatch") && <StopwatchPane {...props} />}
      {toolbox.isOpen("graph") && <GraphPane {...props} />}
      {toolbox.isOpen("energy") && <EnergyPane {...props} />}
      {toolbox.isOpen("table") && layout.value !== "wide" && <TablePane {...props} />}
      {toolbox.isOpen("readouts") && <ReadoutsPane {...props} />}
    </section>
  );
}
