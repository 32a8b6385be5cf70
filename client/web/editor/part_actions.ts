// What the buttons and the keys do to whatever is selected.

import { removePart, removeReadout, removeSetting } from "../drafts/references.ts";
import { inDegrees, tidy } from "../drafts/sliders.ts";
import { PartEditor } from "../drawing/moving.ts";
import { pairOf, Snapper } from "../drawing/snapping.ts";
import { type Path, put, textAt, type Value } from "../toml/data.ts";
import type { Editor } from "./editor.ts";

/** `pixel` is the size of one on the screen, in metres. */
export function editPart<Result>(
  editor: Editor,
  name: string,
  pixel: number,
  act: (part: PartEditor) => Result,
): Result | undefined {
  const layout = editor.layout.peek();
  const part = layout.part(name);
  return (
    part &&
    editor.edit(({ scene }) => act(new PartEditor(scene, part, new Snapper(layout, pixel, { moved: name }))))
  );
}

export function copyPart(editor: Editor, name: string, pixel: number): void {
  const copy = editPart(editor, name, pixel, (part) => part.copy());
  if (copy) editor.wantedSelection.value = ["parts", copy];
}

/** Where the place at this path of the scene is. */
export function placeAt(editor: Editor, [, name, key, place = 0]: Path): Value {
  const layout = editor.layout.peek();
  const part = layout.part(name);
  const point = part && layout.pointsOf(part, `${key}`)[Number(place)];
  return point ? pairOf(point) : [0, 0];
}

/** What used it gets its present value. */
export function dropSetting(editor: Editor, name: string): void {
  const { value = 0, factor = 1 } = editor.layout.peek().settings.find((each) => each.name === name) ?? {};
  editor.edit((documents) => {
    const isAngle = textAt(documents.scene, ["settings", name, "unit"]) === "°";
    removeSetting(documents, name, isAngle ? inDegrees(value * factor) : tidy(value * factor));
  });
}

export function deleteSelected(editor: Editor): void {
  const [kind, name = ""] = editor.selection.peek() ?? [];
  if (kind === "settings") dropSetting(editor, name);
  else if (kind === "parts")
    editor.edit((documents) => removePart(documents, name, (path) => placeAt(editor, path)));
  else if (kind === "readouts") editor.edit((documents) => removeReadout(documents, name));
  else if (kind) editor.edit(({ scene }) => put(scene, [kind, name], undefined));
}
