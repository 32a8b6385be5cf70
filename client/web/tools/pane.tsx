import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { Button } from "../widgets/button.tsx";
import type { Tool, Toolbox } from "./toolbox.ts";

interface PaneProps {
  tool: Tool;
  toolbox: Toolbox;
  /** In place of its title. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of an instrument that is not on the picture. It comes into view as it opens. */
export function Pane({ tool, toolbox, heading, children }: PaneProps): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const title = t(`tool-${tool}`);
  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <section ref={element} class={`pane ${tool}`} aria-label={title}>
      <div class="pane-title">
        <div class="chips">{heading ?? <h2 key={title}>{title}</h2>}</div>
        <Button icon="close" class="quiet" isIconOnly onPress={() => toolbox.setOpen(tool, false)}>
          {t("close-tool", { tool: title })}
        </Button>
      </div>
      {children}
    </section>
  );
}
