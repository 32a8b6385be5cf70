import type { JSX } from "preact";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { translated } from "../language/scene_words.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";
import { loadLessonFiles } from "./lesson_files.ts";

/** A button for each lesson on the shelf, and one for files. `context` must be a teacher's. */
export function LessonChoices({
  context,
  shelf,
  onLoaded,
}: {
  context: Context;
  shelf: wire.ShelfLesson[];
  onLoaded(): void;
}): JSX.Element {
  const loadFiles = async ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (await loadLessonFiles(context, [...(picker.files ?? [])])) onLoaded();
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return (
    <>
      {shelf.map(({ name, title, translations }) => (
        <Button
          key={name}
          isOnce
          onPress={async () => (await context.order("shelf_lesson", { name })) && onLoaded()}
        >
          {translated(title, translations, "title")}
        </Button>
      ))}
      <p class="muted">
        <Text>{t("own-files-help")}</Text>
      </p>
      <label class="file-picker">
        <Text>{t("own-files")}</Text>
        {/* It takes any kind of file: an iPad knows no .toml, and would grey them all out. */}
        <input type="file" multiple onChange={loadFiles} />
      </label>
    </>
  );
}
