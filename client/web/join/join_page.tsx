import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { sentenceOf, t } from "../language/catalogue.ts";
import type { Message } from "../session/message.ts";
import { notices } from "../state/notices.ts";
import { Form } from "../widgets/form.tsx";
import { LanguageMenu } from "../widgets/options.tsx";
import { Text } from "../widgets/text.tsx";

interface JoinPageProps {
  tagline: string;
  verb: string;
  isJoining: boolean;
  /** Why the last session ended. */
  problem: Message | undefined;
  children: ComponentChildren;
  links: ComponentChildren;
  onSubmit(): void;
}

/** A join that takes longer than this says what it is waiting for. */
const patienceMs = 1500;

/** A page with one form on it. */
export function JoinPage({
  tagline,
  verb,
  isJoining,
  problem,
  children,
  links,
  onSubmit,
}: JoinPageProps): JSX.Element {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!isJoining) document.querySelector("input")?.focus();
    const timer = isJoining ? setTimeout(() => setSlow(true), patienceMs) : undefined;
    return () => clearTimeout(timer);
  }, [isJoining]);
  const notice = notices.current.value;
  const complaint = problem && !isJoining ? sentenceOf(problem) : notice?.tone === "error" && notice.text;
  return (
    <main class="join">
      <h1>
        <img src="icon.svg" alt="" width={44} height={44} />
        <span translate={false}>physroom</span>
      </h1>
      <p class="muted">
        <Text>{tagline}</Text>
      </p>
      <Form onSubmit={() => isJoining || onSubmit()}>
        {children}
        <p class="problem" role="alert">
          {complaint && <Text>{complaint}</Text>}
        </p>
        <p class="muted" role="status">
          {isSlow && <Text>{t("waiting-for-server", { host: location.host })}</Text>}
        </p>
        <button type="submit" class="primary">
          <Text>{isJoining ? t("joining") : verb}</Text>
        </button>
      </Form>
      <nav class="chips">{links}</nav>
      <LanguageMenu />
    </main>
  );
}
