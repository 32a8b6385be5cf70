import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { comesWithPhysroom, pictureUrl } from "../browser/pictures.ts";
import { readFiles } from "../desk/lesson_files.ts";
import type { ShelfEntry } from "../drafts/answers.ts";
import { isSameName } from "../drafts/names.ts";
import { type Draft, emptyDraft, fileDraft, lessonDraft, sceneDraft } from "../drafts/opening.ts";
import type { TextFile } from "../drafts/server.ts";
import type { Workshop } from "../editor/workshop.ts";
import { locale, t } from "../language/catalogue.ts";
import { translated } from "../language/scene_words.ts";
import { notices } from "../state/notices.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { Name, Text } from "../widgets/text.tsx";

interface StartProps {
  workshop: Workshop;
  open(draft: () => Draft | Promise<Draft>): void;
}

async function openFiles({ workshop, open }: StartProps, files: File[]): Promise<void> {
  const texts: TextFile[] = [];
  for (const [name, bytes] of (await readFiles(workshop.context, files)) ?? []) {
    try {
      texts.push([name, new TextDecoder("utf-8", { fatal: true }).decode(bytes)]);
    } catch {
      notices.show(t("file-not-text", { name }), "error");
      return;
    }
  }
  const draft = fileDraft(workshop.formats, texts);
  if (draft) open(() => draft);
  else if (texts.length > 0) notices.show(workshop.context.say({ id: "server-choose-one" }), "error");
}

function Section({ title, children }: { title: string; children: JSX.Element }): JSX.Element {
  return (
    <section class="editor-card" aria-label={title}>
      <h2>
        <Text>{title}</Text>
      </h2>
      {children}
    </section>
  );
}

function Item({
  title,
  note,
  warning,
  onOpen,
  onDelete,
}: {
  title: string;
  note: string;
  warning: string;
  onOpen(): void;
  onDelete(): void;
}): JSX.Element {
  return (
    <li>
      <button type="button" class="name" onClick={onOpen}>
        <Name>{title}</Name>
        <small class="muted">{note}</small>
      </button>
      <Confirmed warning={warning} verb={t("delete-selected")} onConfirm={onDelete}>
        {t("delete-ellipsis")}
      </Confirmed>
    </li>
  );
}

export function StartScreen(props: StartProps): JSX.Element {
  const { workshop, open } = props;
  const { formats, server, store, context } = workshop;
  const [drafts, setDrafts] = useState(() => store.unsaved());
  useEffect(() => void workshop.attempt(() => workshop.listShelf()), [workshop]);
  const shelf = workshop.shelf.value;
  const openLesson = ({ name }: ShelfEntry): void => open(() => lessonDraft(formats, server, name));
  const titleOf = ({ title }: ShelfEntry): string => translated(title, []);
  const openScene = (scene: ShelfEntry): void => open(() => sceneDraft(scene.name, titleOf(scene)));
  const ownLessons = shelf.lessons.filter(({ isOwn }) => isOwn);
  /** The teacher's scenes that none of these lessons names. */
  const unused = (lessons: ShelfEntry[]): ShelfEntry[] =>
    shelf.scenes.filter(
      ({ name, isOwn }) =>
        isOwn && !lessons.some(({ scenes }) => scenes?.some((each) => isSameName(each, name))),
    );
  const loose = unused(ownLessons);
  // A lesson's own scenes go with it.
  const unshelve = async (entry: ShelfEntry): Promise<void> => {
    const scenes = unused(ownLessons.filter((each) => each !== entry)).filter(
      (each) => !loose.includes(each) && each.name !== entry.name,
    );
    await workshop.attempt(async () => {
      for (const { name } of [entry, ...scenes]) await server.order("unshelve", { name });
    });
    await workshop.attempt(() => workshop.listShelf());
  };
  const own = [...ownLessons, ...loose].map((entry) => (
    <Item
      key={`${!entry.scenes} ${entry.name}`}
      title={entry.title}
      note={entry.name}
      warning={t("unshelve-warning", { title: entry.title })}
      onOpen={() => (entry.scenes ? openLesson(entry) : openScene(entry))}
      onDelete={() => unshelve(entry)}
    />
  ));
  return (
    <main class="builder">
      <div class="top-bar">
        <h1>
          <Text>{t("builder")}</Text>
        </h1>
        <span class="gap" />
        <a href="desk">
          <Text>{t("back-to-desk")}</Text>
        </a>
        <OptionsButton />
      </div>
      <div class="cards-column">
        <div class="chips">
          <Button
            class="primary"
            icon="pencil"
            onPress={() => open(() => emptyDraft(formats, shelf, t("new-experiment")))}
          >
            {t("start-from-nothing")}
          </Button>
          <label class="file-picker">
            <Text>{t("open-file")}</Text>
            <input
              type="file"
              multiple
              onChange={({ currentTarget: picker }) =>
                openFiles(props, [...(picker.files ?? [])]).then(() => (picker.value = ""))
              }
            />
          </label>
        </div>
        {drafts.length > 0 && (
          <Section title={t("your-drafts")}>
            <ul class="entries">
              {drafts.map(({ id, title, changedAt, ...rest }) => (
                <Item
                  key={id}
                  title={title || t("new-experiment")}
                  note={new Date(changedAt).toLocaleString(locale.value.tag)}
                  warning={t("discard-warning", { title })}
                  onOpen={() => open(() => store.read(id) ?? rest)}
                  onDelete={() => {
                    store.remove(id);
                    setDrafts(store.unsaved());
                  }}
                />
              ))}
            </ul>
          </Section>
        )}
        {own.length > 0 && (
          <Section title={t("your-shelf")}>
            <ul class="entries">{own}</ul>
          </Section>
        )}
        <Section title={t("copy-scene")}>
          <div class="tiles">
            {shelf.scenes
              .filter(({ name, isOwn }) => !isOwn && comesWithPhysroom(name))
              .sort((a, b) => Number(b.hasFile) - Number(a.hasFile))
              .map((scene) => (
                <button key={scene.name} type="button" class="tile" onClick={() => openScene(scene)}>
                  <img src={pictureUrl(`${scene.name}.webp`)} alt="" loading="lazy" />
                  <Text>{titleOf(scene)}</Text>
                  {!scene.hasFile && <small class="muted">{t("worksheet-only")}</small>}
                </button>
              ))}
          </div>
        </Section>
        <Section title={t("copy-lesson")}>
          <div class="chips">
            {shelf.lessons
              .filter(({ isOwn }) => !isOwn)
              .map((lesson) => (
                <Button key={lesson.name} onPress={() => openLesson(lesson)}>
                  {lesson.title}
                </Button>
              ))}
          </div>
        </Section>
      </div>
      <div class="status">
        <NoticeLine notice={currentNotice(context)} />
      </div>
    </main>
  );
}
