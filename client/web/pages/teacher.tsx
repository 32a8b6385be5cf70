import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { Stored } from "../browser/storage.ts";
import { TeacherScreens } from "../desk/teacher_screens.tsx";
import { Connection } from "../join/connection.ts";
import { TeacherForm } from "../join/teacher_form.tsx";
import { t } from "../language/catalogue.ts";
import { setUpDocument } from "../state/document.ts";

/** It outlasts a reload, and not the tab. */
const stored = new Stored<string>("sessionStorage", "teacher key");
const connection = new Connection();

async function attend(teacherKey: string): Promise<void> {
  const stop = connection.context.subscribe((context) => context && stored.write(teacherKey));
  const session = await connection.run({ teacherKey, name: t("teacher-name"), concealsHidden: true });
  stop();
  if (!session.problem || session.reason !== undefined) stored.write(undefined);
}

function Page(): JSX.Element {
  const context = connection.context.value;
  return context ? (
    <TeacherScreens context={context} />
  ) : (
    <TeacherForm connection={connection} onJoin={attend} />
  );
}

async function start(): Promise<void> {
  await setUpDocument();
  effect(() => {
    document.title = `${t("desk")} · physroom`;
  });
  const kept = stored.read();
  if (kept) attend(kept);
  document.body.replaceChildren();
  render(<Page />, document.body);
}

start();
