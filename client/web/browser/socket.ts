import { pollTime } from "#constants";
import type { Fields } from "../session/codec.ts";
import { type Line, Session } from "../session/session.ts";

export const clock = (): number => performance.now() / 1000;

/** A question that was lost in an outage is never answered, so it is asked again this often. */
const probeIntervalMs = 1000;

/** While a scene is at rest, a session has only its deadlines to attend to. */
const restingPollMs = 100;
/** A proxy that is up while the server is down answers with one of these. */
const gatewayErrors = [502, 503, 504];

/**
 * A WebSocket to the server that the page came from. It opens one only once /healthz has answered: Firefox holds a
 * socket back for up to a minute after others have failed, and a fetch tells a blocked socket from a stopped server.
 */
class WebLine implements Line {
  #session: () => Session;
  #attend: () => void;
  #dialling = new AbortController();
  #socket: WebSocket | undefined;

  constructor(session: () => Session, attend: () => void) {
    this.#session = session;
    this.#attend = attend;
  }

  dial(): void {
    const dialling = new AbortController();
    const { signal } = dialling;
    this.#dialling = dialling;
    const probe = async (): Promise<void> => {
      const answer = await fetch("healthz", { method: "HEAD", cache: "no-store", signal }).catch(
        () => undefined,
      );
      if (signal.aborted) return;
      dialling.abort();
      if (answer && !gatewayErrors.includes(answer.status)) this.#open();
      else this.#fail("link-unreachable");
    };
    const timer = setInterval(probe, probeIntervalMs);
    signal.addEventListener("abort", () => clearInterval(timer));
    probe();
  }

  send(bytes: Uint8Array): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(bytes.slice());
  }

  close(): void {
    this.#dialling.abort();
    if (this.#socket) this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = undefined;
  }

  #open(): void {
    try {
      this.#socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
    } catch {
      this.#fail("link-blocked");
      return;
    }
    let why = "link-blocked";
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      why = "link-lost";
      this.#session().connected(clock());
    };
    this.#socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
      this.#session().received(new Uint8Array(data), clock());
      this.#attend();
    };
    this.#socket.onclose = () => this.#fail(why);
  }

  #fail(id: string): void {
    this.#session().disconnected({ id }, clock());
  }
}

/** Makes a session's line, which must call `attend` after it has given the session anything. */
export type LineMaker = (session: () => Session, attend: () => void) => Line;

export const toOwnServer: LineMaker = (session, attend) => new WebLine(session, attend);

/** Starts a session. `watch` is called after all that it does. */
export function connect(
  hello: Fields<"Hello">,
  makeLine: LineMaker,
  watch: (session: Session) => void,
): Session {
  let timer = 0;
  let isSlow = false;
  const schedule = (): void => {
    clearInterval(timer);
    isSlow = session.controls.isIdle;
    timer = setInterval(attend, isSlow ? restingPollMs : 1000 * pollTime);
  };
  // A hidden tab's timers may run only once a minute, so each message does their work too.
  const attend = (): void => {
    session.controls.setHidden(document.hidden && !session.needsEveryTick);
    session.poll(clock());
    if (isSlow !== session.controls.isIdle) schedule();
    if (session.joinState === "ended") {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", attend);
    }
    watch(session);
  };
  const session: Session = new Session(
    hello,
    makeLine(() => session, attend),
  );
  session.controls.onChange = () => isSlow && session.joinState !== "ended" && schedule();
  document.addEventListener("visibilitychange", attend);
  schedule();
  session.poll(clock());
  return session;
}
