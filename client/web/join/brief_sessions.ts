// Sessions that last a moment, and show nothing.

import { connect, toOwnServer } from "../browser/socket.ts";
import type { Fields } from "../session/codec.ts";
import type { Session } from "../session/session.ts";

function joinAndLeave(hello: Fields<"Hello">): Promise<Session> {
  return new Promise((resolve) =>
    connect(hello, toOwnServer, (session) => {
      if (session.joinState === "joined") session.leave();
      if (session.joinState === "ended") resolve(session);
    }),
  );
}

/** The names on the list of the class that has this code. None if it has no list, or cannot be asked. */
export async function fetchClassList(code: string): Promise<string[]> {
  return (await joinAndLeave({ code, listsNames: true })).names;
}

/** Gives up the seat that is kept for this token. */
export async function vacateSeat({ token = [], code = "" }: Fields<"Hello">): Promise<void> {
  await joinAndLeave({ token, code });
}
