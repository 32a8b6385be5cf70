import { signal } from "@preact/signals-core";
import { connect, type LineMaker, toOwnServer } from "../browser/socket.ts";
import type { Fields } from "../session/codec.ts";
import type { Message } from "../session/message.ts";
import type { Session } from "../session/session.ts";
import { Context } from "../state/context.ts";
import { notices } from "../state/notices.ts";

/** A page's one session at a time. With no context, the page shows its form. */
export class Connection {
  readonly context = signal<Context | undefined>(undefined);
  readonly isJoining = signal(false);
  /** Why the last session ended. */
  readonly problem = signal<Message | undefined>(undefined);
  #makeLine: LineMaker;

  constructor(makeLine = toOwnServer) {
    this.#makeLine = makeLine;
  }

  /** Joins, and gives the session once it has ended. `watch` is called often until then, also in a hidden tab. */
  run(
    hello: Fields<"Hello">,
    watch?: (session: Session, context: Context | undefined) => void,
  ): Promise<Session> {
    this.isJoining.value = true;
    return new Promise((resolve) => {
      connect(hello, this.#makeLine, (session) => {
        if (session.joinState === "ended") {
          notices.current.value = undefined;
          [this.context.value, this.isJoining.value, this.problem.value] = [
            undefined,
            false,
            session.problem,
          ];
          resolve(session);
          return;
        }
        if (session.room.description && !this.context.value)
          this.context.value = new Context(session, this.#makeLine !== toOwnServer);
        this.context.value?.update();
        watch?.(session, this.context.value);
      });
    });
  }
}
