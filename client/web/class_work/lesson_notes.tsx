import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { Markdown, WithMaths } from "../markdown/markdown.tsx";
import type { Context } from "../state/context.ts";
import { Text } from "../widgets/text.tsx";

/** The notes and the answers of a lesson on the shelf, or with an empty name of the class's lesson. */
export function LessonNotes({ context, name }: { context: Context; name: string }): JSX.Element {
  const [notes, setNotes] = useState<wire.LessonNotes>();
  useEffect(() => {
    context.fetch("ReadNotes", { name }).then((page) => page instanceof wire.LessonNotes && setNotes(page));
  }, [context, name]);
  if (!notes?.text && !notes?.keys.length)
    return (
      <p class="muted">
        <Text>{t(notes ? "no-notes" : "asking-server")}</Text>
      </p>
    );
  return (
    <>
      <Markdown>{notes.text}</Markdown>
      {notes.keys.map(({ question, ask, answer, explanation }) => (
        <div key={question} class="question">
          <Markdown>{ask}</Markdown>
          {answer && (
            <b>
              <WithMaths>{answer}</WithMaths>
            </b>
          )}
          <div class="muted">
            <Markdown>{explanation}</Markdown>
          </div>
        </div>
      ))}
    </>
  );
}
