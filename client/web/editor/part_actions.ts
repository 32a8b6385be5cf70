// What the buttons and the keys do to whatever is selected.

import { type Documents, removePart, removeReadout, removeSetting } from "../drafts/references.ts";
import { inDegrees, tidy } from "../drafts/sliders.ts";
import { PartEditor } from "../drawing/moving.ts";
import { pairOf, Snapper } from "../drawing/snapping.ts";
import { t } from "../language/catalogue.ts";
import { notices } from "../state/notices.ts";
import { type Path, put, tableAt, textAt, type Value } from "../toml/data.ts";
import type { Editor } from "./editor.ts";

/** `pixel` is the size of one on the screen, in metres. */
export function editPart(
  editor: Editor,
  name: string,
  pixel: number,
  act: (part: PartEditor) => unknown,
  reachPixels = 10,
): void {
  editor.whenPlanned((layout) => {
    const part = layout.part(name);
    if (part)
      editor.edit(({ scene }) =>
        act(new PartEditor(scene, part, new Snapper(layout, pixel, { moved: name, reachPixels }))),
      );
  });
}

/** If `change` moves a beam's ends, what is tied to it follows, as it does in a drag. */
export function withAttached(editor: Editor, name: string, gesture: unknown, change: () => void): void {
  const [before, isCurrent] = [editor.layout.peek(), editor.plan.isCurrent.peek()];
  const beam = before.part(name);
  change();
  if (beam?.kind !== "beam" || !isCurrent || editor.workshop.context.linkProblem.peek()) return;
  editor.whenPlanned((after) => {
    const ends = after.cornersOf(after.part(name) ?? beam);
    if (before.cornersOf(beam).every((point, place) => ends[place]?.equals(point))) return;
    editor.edit(
      ({ scene }) => new PartEditor(scene, beam, new Snapper(before, 1)).carryWithBeam(ends),
      gesture,
    );
  });
}

export function copyPart(editor: Editor, name: string, pixel: number): void {
  editPart(editor, name, pixel, (part) => (editor.wantedSelection.value = ["parts", part.copy()]));
}

/** Where the place at this path of the scene is. */
export function placeAt(editor: Editor, [, name, key, place = 0]: Path): Value {
  const layout = editor.layout.peek();
  const part = layout.part(name);
  const point = part && layout.pointsOf(part, `${key}`)[Number(place)];
  return point ? pairOf(point) : [0, 0];
}

/** The worksheet is out of sight, so the teacher is told if it changes too. */
function remove(editor: Editor, change: (documents: Documents) => void): void {
  const { lesson } = editor.files.peek();
  editor.edit(change);
  if (editor.files.peek().lesson !== lesson) notices.show(t("worksheet-changed-too"), "warning");
}

/** What used it gets its present value. */
export function dropSetting(editor: Editor, name: string): void {
  editor.whenPlanned(({ settings }) =>
    remove(editor, (documents) => {
      const [setting, planned] = [
        tableAt(documents.scene, ["settings", name]),
        settings.find((each) => each.name === name),
      ];
      const inSi = planned && planned.value * planned.factor;
      // One that has a mistake is not in the plan, and gives what it says.
      const written = `${textAt(setting, ["value"])} ${textAt(setting, ["unit"])}`.trim();
      removeSetting(
        documents,
        name,
        inSi === undefined ? written : setting.unit === "°" ? inDegrees(inSi) : tidy(inSi),
      );
    }),
  );
}

export const dropReadout = (editor: Editor, name: string): void =>
  remove(editor, (documents) => removeReadout(documents, name));

export function deleteSelected(editor: Editor): void {
  const [kind, name = ""] = editor.selection.peek() ?? [];
  if (kind === "settings") dropSetting(editor, name);
  else if (kind === "parts")
    editor.whenPlanned(() =>
      remove(editor, (documents) => removePart(documents, name, (path) => placeAt(editor, path))),
    );
  else if (kind === "readouts") dropReadout(editor, name);
  else if (kind) editor.edit(({ scene }) => put(scene, [kind, name], undefined));
}
