import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** By then the first student has usually scanned the code. */
const patienceMs = 60_000;

const networkCauses = ["same-network", "firewall", "public-network", "isolation", "vpn"] as const;

function Causes({ list }: { list: wire.ClassList }): JSX.Element {
  return (
    <>
      <p>
        <Text>{t(list.reached ? "help-reached" : "help-not-reached")}</Text>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol class="causes" tabIndex={0}>
        {networkCauses.map((cause) => (
          <li key={cause}>
            <b>
              <Text>{t(`help-${cause}`)}</Text>
            </b>
            <Text>{t(`help-${cause}-cure`)}</Text>
          </li>
        ))}
      </ol>
      <p>
        <Text>{t("help-no-network")}</Text>
      </p>
    </>
  );
}

/** What to try when students cannot get in. It draws attention to itself once nobody has for a minute. */
export function JoiningHelp({ list }: { list: wire.ClassList }): JSX.Element | null {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), patienceMs);
    return () => clearTimeout(timer);
  }, []);
  // A student's tab on the teacher's own computer shows nothing about the network.
  const hasStudents = list.people.some(({ teacher }) => !teacher);
  if (hasStudents && (list.reached || !list.mayStop)) return null;
  return (
    <>
      <p class="problem" role="status">
        {hasWaited && !list.doorClosed && <Text>{t(list.reached ? "nobody-joined" : "nobody-reached")}</Text>}
      </p>
      <DialogButton button={{ children: t("joining-help") }} title={t("joining-help")}>
        {() => <Causes list={list} />}
      </DialogButton>
    </>
  );
}
