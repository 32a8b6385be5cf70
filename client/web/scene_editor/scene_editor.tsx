import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { palette } from "../drawing/tools.ts";
import { copyPart, deleteSelected } from "../editor/part_actions.ts";
import { wordsFor } from "../editor/words.ts";
import { IconButton } from "../fields/icon_button.tsx";
import { t } from "../language/catalogue.ts";
import { Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { Drawing } from "./drawing.tsx";
import type { Gestures } from "./gestures.ts";
import { Inspector } from "./inspector.tsx";

function Palette({ gestures }: { gestures: Gestures }): JSX.Element {
  return (
    <nav class="palette" aria-label={t("palette")}>
      {Object.entries(palette).map(([family, tools]) => (
        <fieldset key={family}>
          <legend>
            <Text>{wordsFor("family", family)}</Text>
          </legend>
          {tools.map((tool) => (
            <IconButton
              key={tool.name}
              icon={tool.name}
              showsWords
              isPressed={gestures.tool.value === tool}
              onPress={() => {
                gestures.choose(gestures.tool.value === tool ? undefined : tool);
                document.querySelector<SVGElement>(".drawing")?.focus({ preventScroll: true });
              }}
            >
              {wordsFor("palette", tool.name)}
            </IconButton>
          ))}
        </fieldset>
      ))}
    </nav>
  );
}

/** The keys that act on the selection, wherever the focus is but in a box. */
function useShortcuts(gestures: Gestures): void {
  const copied = useRef("");
  useEffect(() => {
    const { editor, view } = gestures;
    const act = (event: KeyboardEvent): void => {
      if (event.target instanceof Element && event.target.closest("input, textarea, select, dialog")) return;
      const [key, name] = [
        (event.ctrlKey || event.metaKey ? "+" : "") + event.key.toLowerCase(),
        gestures.selected?.name,
      ];
      if (key === "delete" || key === "backspace") deleteSelected(editor);
      else if (key === "+c" && name) copied.current = name;
      else if (key === "+v" || (key === "+d" && name))
        copyPart(editor, key === "+v" ? copied.current : (name ?? ""), view.pixel.value);
      else if (key === "escape" && gestures.tool.value) gestures.choose(undefined);
      else if (key === "escape") editor.wantedSelection.value = undefined;
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", act);
    return () => removeEventListener("keydown", act);
  }, [gestures]);
}

function hintFor(gestures: Gestures): string {
  const [tool, part] = [gestures.tool.value, gestures.selected];
  if (tool)
    return wordsFor(
      "placing",
      tool.name === "rope" && gestures.picks.value.length > 0 ? "rope_next" : tool.name,
    );
  return t(
    part ? "hint-selected" : gestures.editor.layout.value.parts.length > 0 ? "hint-nothing" : "hint-empty",
  );
}

/** The palette, the drawing and the inspector. `children` take the inspector's place. */
export function SceneEditor({
  gestures,
  children,
}: {
  gestures: Gestures;
  children?: ComponentChildren;
}): JSX.Element {
  const { editor, view } = gestures;
  const [names, name] = [editor.sceneNames.value, editor.sceneName.value];
  useShortcuts(gestures);
  const isPlanned = editor.plan.isCurrent.value;
  useEffect(() => {
    if (!isPlanned || gestures.hasFitted) return;
    gestures.hasFitted = true;
    view.fit(editor.layout.value);
  });
  return (
    <div class="scene-editor">
      <Palette gestures={gestures} />
      <section class="board" aria-label={t("experiment-tab")}>
        <div class="board-bar">
          {names.length > 1 && (
            <Select
              label={t("key-scene")}
              value={name}
              options={names.map((each) => [each, each])}
              onChange={(chosen) => {
                editor.wantedScene.value = chosen;
                gestures.hasFitted = false;
              }}
            />
          )}
          <p class="board-hint" role="status">
            <Text>{hintFor(gestures)}</Text>
          </p>
          <IconButton
            icon="snap"
            isPressed={view.snaps.value}
            onPress={() => (view.snaps.value = !view.snaps.value)}
          >
            {t("snapping")}
          </IconButton>
          <IconButton icon="minus" onPress={() => view.zoom(1 / 1.5)}>
            {t("smaller-view")}
          </IconButton>
          <IconButton icon="plus" onPress={() => view.zoom(1.5)}>
            {t("larger-view")}
          </IconButton>
          <IconButton icon="fit" onPress={() => view.fit(editor.layout.value)}>
            {t("fit-view")}
          </IconButton>
        </div>
        <Drawing gestures={gestures} />
      </section>
      {children || (
        <aside class="inspector" aria-label={t("inspector")}>
          <Inspector editor={editor} view={view} />
        </aside>
      )}
    </div>
  );
}
