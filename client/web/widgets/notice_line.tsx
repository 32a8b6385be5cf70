import type { JSX } from "preact";
import type { Context } from "../state/context.ts";
import { type Notice, notices } from "../state/notices.ts";
import { Text } from "./text.tsx";

/** A screen reader speaks each new one. */
export function NoticeLine({ notice }: { notice: Notice | undefined }): JSX.Element {
  return (
    <p class="notice" role="status" data-tone={notice?.tone}>
      {notice && <Text>{notice.text}</Text>}
    </p>
  );
}

/** A broken link outranks other news, but not an error, such as that a row was not recorded. */
export function currentNotice(context: Context): Notice | undefined {
  const [notice, problem] = [notices.current.value, context.linkProblem.value];
  return problem && notice?.tone !== "error" ? { text: context.say(problem), tone: "warning" } : notice;
}
