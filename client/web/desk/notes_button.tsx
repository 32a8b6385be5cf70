import type { JSX } from "preact";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { lazy } from "../widgets/lazy.tsx";

const LessonNotes = lazy(async () => (await import("../class_work/lesson_notes.tsx")).LessonNotes);

/** `name` is the lesson's on the shelf, or empty for the class's lesson. */
export function NotesButton({
  context,
  name,
  title,
}: {
  context: Context;
  name: string;
  title: string;
}): JSX.Element {
  const heading = t("notes-of", { title });
  return (
    <DialogButton
      button={{ children: t("notes"), label: heading, help: t("notes-help") }}
      title={heading}
      class="notes"
    >
      {() => <LessonNotes context={context} name={name} />}
    </DialogButton>
  );
}
