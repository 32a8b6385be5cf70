import type { JSX } from "preact";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";
import { LessonChoices } from "./lesson_choices.tsx";

/** The lesson, and the way to change it. */
export function LessonBox({ context, list }: { context: Context; list: wire.ClassList }): JSX.Element {
  const { lesson, instructions } = context.room.briefing;
  return (
    <section class="box course" aria-label={t("the-lesson")}>
      <h2 dir="auto">
        <Text>{lesson ? context.lessonWord(lesson, "title") : t("no-lesson")}</Text>
      </h2>
      <div class="chips">
        <DialogButton
          button={{ class: lesson ? "" : "primary", children: t("load-lesson") }}
          title={t("load-lesson-title")}
        >
          {(close) => (
            <>
              {" "}
              <p class="muted">
                <Text>{t("lesson-starts-at-once")}</Text>
              </p>
              <LessonChoices context={context} shelf={list.shelf} onLoaded={close} />
            </>
          )}
        </DialogButton>
      </div>
      {instructions && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <p class="instructions" dir="auto" tabIndex={0}>
          <Text>{context.lessonWord(instructions, "instructions")}</Text>
        </p>
      )}
    </section>
  );
}
