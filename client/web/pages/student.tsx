import { type JSX, render } from "preact";
import * as wire from "#wire";
import { fromLink, linkSuffix } from "../browser/link.ts";
import { vacateSeat } from "../join/brief_sessions.ts";
import { Connection } from "../join/connection.ts";
import { Credentials } from "../join/credentials.ts";
import { StudentForm } from "../join/student_form.tsx";
import { LeaveButton } from "../room/leave_button.tsx";
import { RoomScreen } from "../room/room_screen.tsx";
import type { Fields } from "../session/codec.ts";
import type { Session } from "../session/session.ts";
import type { Context } from "../state/context.ts";
import { setUpDocument } from "../state/document.ts";

const credentials = new Credentials();
const connection = new Connection();

async function attend(hello: Fields<"Hello">): Promise<Session> {
  const rows = hello.token?.length ? credentials.unconfirmedRows : [];
  const session = await connection.run(hello, (watched, context) => {
    if (context)
      for (const row of rows.splice(0)) watched.askForRow(row).then((answer) => context.tell(answer));
    credentials.watch(watched);
  });
  if (session.problem?.id === "server-class-over") credentials.noteClassOver(session);
  else if (session.reason === wire.Reason.dismissed) credentials.forget(session);
  if (session.reason === wire.Reason.replaced) connection.problem.value = { id: "in-another-tab" };
  return session;
}

async function join(asked: Fields<"Hello">): Promise<string[]> {
  const { hello, holdsAnotherSeat } = credentials.begin(asked, linkSuffix());
  connection.isJoining.value = true;
  if (holdsAnotherSeat) await vacateSeat(hello);
  return (await attend(hello)).names;
}

function leave({ session, work }: Context): void {
  work.forget();
  session.leave();
  credentials.forget(session);
}

function Page(): JSX.Element {
  const context = connection.context.value;
  if (!context)
    return <StudentForm connection={connection} last={credentials.lastIn(fromLink("code"))} onJoin={join} />;
  return (
    <RoomScreen
      context={context}
      buttons={<LeaveButton context={context} onLeave={() => leave(context)} />}
    />
  );
}

async function start(): Promise<void> {
  await setUpDocument();
  const hello = credentials.resume(linkSuffix());
  const resumed = hello && attend(hello);
  document.body.replaceChildren();
  render(<Page />, document.body);
  if ((await resumed)?.reason === wire.Reason.seat_taken) attend({ ...hello, seat: 0 });
}

// A new link that differs only after the # does not load the page by itself.
addEventListener("hashchange", () => location.reload());
start();
