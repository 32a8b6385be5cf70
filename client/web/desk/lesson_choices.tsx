import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as wire from "#wire";
import { comesWithPhysroom, pictureUrl } from "../browser/pictures.ts";
import { t } from "../language/catalogue.ts";
import { translated } from "../language/scene_words.ts";
import { groupBy } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import { allPages } from "../state/pages.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";
import { openBuilder } from "./builder_link.ts";
import { loadLessonFiles } from "./lesson_files.ts";
import { NotesButton } from "./notes_button.tsx";

/** The teacher's own lessons first, and then the course's by their weeks. Nothing until they have come. */
export function useShelf(teacher: Context): wire.ShelfLesson[] | undefined {
  const [shelf, setShelf] = useState<wire.ShelfLesson[]>();
  useEffect(() => {
    allPages(wire.ShelfPage, (before) => teacher.fetch("ListShelf", { after: before?.last ?? 0 })).then(
      (pages) => setShelf(pages?.flatMap(({ lessons }) => lessons).sort((a, b) => a.week - b.week)),
    );
  }, [teacher]);
  return shelf;
}

interface ChoicesProps {
  /** It must be a teacher's. */
  context: Context;
  onLoaded(): void;
  /** Someone who is alone is a student, and is offered no preview and no notes. */
  onPreview?(name: string): void;
}

function LessonCard({
  context,
  onLoaded,
  onPreview,
  lesson,
}: ChoicesProps & { lesson: wire.ShelfLesson }): JSX.Element {
  const { name, scene, week, steps, translations } = lesson;
  const [title, hasPicture] = [translated(lesson.title, translations, "title"), comesWithPhysroom(scene)];
  const facts = [week > 0 && t("course-week", { week }), steps > 0 && t("step-count", { count: steps })];
  return (
    <li class="lesson-card">
      <img
        src={pictureUrl(hasPicture ? `${scene}.webp` : "icon.svg")}
        class={hasPicture ? undefined : "stand-in"}
        alt=""
        loading="lazy"
      />
      <div>
        <h4 dir="auto">{title}</h4>
        <small class="muted">{facts.filter(Boolean).join(" · ")}</small>
        <p dir="auto">{translated(lesson.summary, translations, "summary")}</p>
        <div class="chips">
          <Button
            class="primary"
            isOnce
            label={t("load-this", { title })}
            onPress={async () => (await context.order("shelf_lesson", { name })) && onLoaded()}
          >
            {t("load")}
          </Button>
          {onPreview && (
            <>
              <Button
                isOnce
                label={t("preview-of", { title })}
                help={t("preview-help")}
                onPress={() => onPreview(name)}
              >
                {t("preview")}
              </Button>
              <NotesButton context={context} name={name} title={title} />
              <Button label={t("edit-lesson-named", { title })} onPress={() => openBuilder({ lesson: name })}>
                {t("edit-lesson")}
              </Button>
            </>
          )}
        </div>
      </div>
    </li>
  );
}

/** The lessons on the shelf under their topics, and a button for files. */
export function LessonChoices(props: ChoicesProps): JSX.Element {
  const { context, onLoaded } = props;
  const shelf = useShelf(context);
  const loadFiles = async ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): Promise<void> => {
    if (await loadLessonFiles(context, [...(picker.files ?? [])])) onLoaded();
    picker.value = ""; // so that the same file can be chosen again, once it is mended
  };
  return (
    <>
      <div class="chips">
        <label class="file-picker">
          <Text>{t("own-files")}</Text>
          {/* It takes any kind of file: an iPad knows no .toml, and would grey them all out. */}
          <input type="file" multiple onChange={loadFiles} />
        </label>
        <p class="muted">
          <Text>{t("own-files-help")}</Text>
        </p>
      </div>
      <p class="muted">
        <Text>{t(shelf ? "written-by-model" : "asking-server")}</Text>
      </p>
      {[...groupBy(shelf ?? [], ({ topic }) => topic)].map(([topic, lessons]) => (
        <div key={topic}>
          <h3 dir="auto">
            {topic
              ? translated(
                  topic,
                  lessons.flatMap(({ translations }) => translations),
                )
              : t("other-lessons")}
          </h3>
          <ul class="lesson-cards">
            {lessons.map((lesson) => (
              <LessonCard key={lesson.name} {...props} lesson={lesson} />
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
