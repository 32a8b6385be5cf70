import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fromLink } from "../browser/link.ts";
import { AskingServer } from "../desk/asking_server.tsx";
import { edited } from "../drafts/files.ts";
import { type Draft, lessonDraft, sceneDraft, withShelfScenes } from "../drafts/opening.ts";
import { Refused, Server } from "../drafts/server.ts";
import { Editor } from "../editor/editor.ts";
import { Workshop } from "../editor/workshop.ts";
import type { Context } from "../state/context.ts";
import { put } from "../toml/data.ts";
import { EditorScreen } from "./editor_screen.tsx";
import { StartScreen } from "./start_screen.tsx";

/** A lesson that starts a scene as one room has it now. The teacher goes there, to be told its settings. */
async function roomDraft(
  { context, server, formats }: Workshop,
  room: string,
  scene: string,
): Promise<Draft> {
  if (room !== context.session.room.roster.room) await server.order("move", { name: room });
  const [setup, draft] = [await server.setupOfRoom(scene), sceneDraft(scene, context.titleOf(scene))];
  const lesson = edited(formats, "lesson", draft.files.lesson, (data) => {
    for (const { name } of formats.setup.keys) put(data, ["scenes", scene, name], setup[name]);
  });
  return { ...draft, files: { ...draft.files, lesson } };
}

/** What the link asks for, or else the draft that this tab had open. */
function firstDraft(workshop: Workshop): (() => Draft | Promise<Draft>) | undefined {
  const [lesson, room, scene, isFresh] = [
    fromLink("lesson"),
    fromLink("room"),
    fromLink("scene"),
    location.hash !== "",
  ];
  const { formats, server, store } = workshop;
  const kept = isFresh ? undefined : store.read(store.current.read() ?? "");
  history.replaceState(null, "", location.pathname + location.search);
  if (lesson) return () => lessonDraft(formats, server, lesson);
  return room && scene ? () => roomDraft(workshop, room, scene) : kept && (() => kept);
}

function Screens({ workshop }: { workshop: Workshop }): JSX.Element {
  const [editor, setEditor] = useState<Editor>();
  const open = async (make: () => Draft | Promise<Draft>, tab?: "lesson"): Promise<void> => {
    const { formats, server, shelf } = workshop;
    const draft = await workshop.attempt(async () => {
      const made = await make();
      return "id" in made ? made : withShelfScenes(formats, server, shelf.value, made);
    });
    const opened = draft && new Editor(workshop, draft);
    if (opened && tab) {
      opened.tab.value = tab;
      opened.keep();
    }
    setEditor(opened);
  };
  useEffect(() => {
    const tab = fromLink("room") || fromLink("lesson") ? "lesson" : undefined;
    const first = firstDraft(workshop);
    if (first) open(first, tab);
  }, [workshop]);
  useEffect(() => () => editor?.close(), [editor]);
  const leave = (): void => {
    workshop.store.current.write(undefined);
    setEditor(undefined);
  };
  return editor ? (
    <EditorScreen editor={editor} onLeave={leave} />
  ) : (
    <StartScreen workshop={workshop} open={open} />
  );
}

/** The builder of experiments and worksheets, on a teacher's session. */
export function Builder({ context }: { context: Context }): JSX.Element {
  const [workshop, setWorkshop] = useState<Workshop>();
  const isLinked = !context.linkProblem.value;
  useEffect(() => {
    if (workshop || !isLinked) return;
    const server = new Server(context.session.requests);
    Promise.all([server.inspect("formats"), server.inspect("shelf_list")]).then(
      ([formats, shelf]) => setWorkshop(new Workshop(context, server, formats, shelf)),
      (why) => why instanceof Refused && context.tell(why.answer),
    );
  }, [context, workshop, isLinked]);
  return workshop ? <Screens workshop={workshop} /> : <AskingServer context={context} />;
}
