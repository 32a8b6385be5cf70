import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";
import { openBuilder } from "./builder_link.ts";
import { LessonChoices } from "./lesson_choices.tsx";
import { NotesButton } from "./notes_button.tsx";

/** The lesson, and the way to change it. */
export function LessonBox({
  context,
  onPreview,
}: {
  context: Context;
  onPreview(name: string): void;
}): JSX.Element {
  const { lesson, instructions } = context.room.briefing;
  const [title, hasSteps] = [context.lessonWord(lesson, "title"), context.work.sheet.value.steps.length > 0];
  return (
    <section class="box course" aria-label={t("the-lesson")}>
      <h2 dir="auto">
        <Text>{lesson ? title : t("no-lesson")}</Text>
      </h2>
      <div class="chips">
        <DialogButton
          button={{ class: lesson ? "" : "primary", children: t("load-lesson") }}
          title={t("load-lesson-title")}
          class="shelf"
        >
          {(close) => (
            <>
              <p class="muted">
                <Text>{t("lesson-starts-at-once")}</Text>
              </p>
              <LessonChoices context={context} onLoaded={close} onPreview={onPreview} />
            </>
          )}
        </DialogButton>
        <Button icon="pencil" onPress={() => openBuilder({ start: "" })}>
          {t("build-your-own")}
        </Button>
        {hasSteps && <NotesButton context={context} name="" title={title} />}
      </div>
      {instructions && !hasSteps && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="instructions" dir="auto" tabIndex={0}>
          <Text>{context.lessonWord(instructions, "instructions")}</Text>
        </p>
      )}
    </section>
  );
}
