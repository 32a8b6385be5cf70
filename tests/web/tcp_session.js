import { connect } from "node:net";
import { Session } from "../../client/web/session/session.ts";
import { cleanUp } from "./programs.js";

export const clock = () => performance.now() / 1000;

/**
 * The page's session, with no browser, on a TCP socket. `onPoll` is called every 20 ms. Each read and each write
 * asks `isLost` whether the link breaks just before it.
 */
export function startSession(test, address, hello, { onPoll = () => {}, isLost = () => false } = {}) {
  const [host, port] = address.split(":");
  let socket;
  const line = {
    dial() {
      let unread = Buffer.alloc(0);
      const own = connect(port, host, () => session.connected(clock()));
      socket = own.setNoDelay().on("error", () => own.destroy());
      own.on("close", () => own === socket && session.disconnected({ id: "link-lost" }, clock()));
      own.on("data", (more) => {
        if (isLost()) return own.destroy();
        unread = Buffer.concat([unread, more]);
        while (own === socket && unread.length >= 4 && unread.length >= 4 + unread.readUInt32LE()) {
          session.received(Uint8Array.from(unread.subarray(0, 4 + unread.readUInt32LE())), clock());
          unread = unread.subarray(4 + unread.readUInt32LE());
        }
      });
    },
    send: (bytes) => (isLost() ? socket?.destroy() : socket?.write(bytes)),
    close() {
      socket?.destroy();
      socket = undefined;
    },
  };
  const session = new Session(hello, line);
  const timer = setInterval(() => {
    session.poll(clock());
    onPoll();
  }, 20);
  cleanUp(test, () => {
    clearInterval(timer);
    session.end();
  });
  return session;
}
