import { effect } from "@preact/signals";
import { type FunctionComponent, type JSX, render } from "preact";
import { fromLink } from "../browser/link.ts";
import { Stored } from "../browser/storage.ts";
import { Connection } from "../join/connection.ts";
import { keyFromTicket } from "../join/sign_in.ts";
import { TeacherForm } from "../join/teacher_form.tsx";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import { setUpDocument } from "../state/document.ts";
import { StoppedPage, stopped } from "./stop_button.tsx";

/** It outlasts a reload, and not the tab. */
const stored = new Stored<string>("sessionStorage", "teacher key");
/** The class that this browser's desk was last in. If it is not this teacher's, the server takes them to their own. */
const lastClass = new Stored<number>("localStorage", "class");
const connection = new Connection();

async function attend(teacherKey: string): Promise<void> {
  const stop = effect(() => {
    const briefing = connection.context.value?.room.briefing;
    if (!briefing) return;
    stored.write(teacherKey);
    lastClass.write(briefing.classId);
  });
  const session = await connection.run({
    teacherKey,
    name: t("teacher-name"),
    concealsHidden: true,
    classId: lastClass.read() ?? 0,
  });
  stop();
  if (!session.problem || session.reason !== undefined) stored.write(undefined);
}

interface PageProps {
  /** Its name, and the words on the button that opens it. */
  words(): [title: string, verb: string];
  Screens: FunctionComponent<{ context: Context }>;
}

function Page({ words, Screens }: PageProps): JSX.Element {
  const context = connection.context.value;
  if (connection.problem.value === stopped) return <StoppedPage />;
  return context ? (
    <Screens context={context} />
  ) : (
    <TeacherForm words={words()} connection={connection} onJoin={attend} />
  );
}

/** Shows a page that is for teachers alone, once it has a key. */
export async function startTeacherPage(page: PageProps): Promise<void> {
  // A browser may open the launcher's next link in this tab, and it differs only after the #.
  addEventListener("hashchange", () => fromLink("ticket") && location.reload());
  await setUpDocument();
  effect(() => {
    document.title = `${page.words()[0]} · physroom`;
  });
  const given = await keyFromTicket();
  const key = given || stored.read();
  if (key) attend(key);
  else if (given === "") connection.problem.value = { id: "ticket-refused" };
  document.body.replaceChildren();
  render(<Page {...page} />, document.body);
}
