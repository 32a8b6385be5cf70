import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { Text } from "../widgets/text.tsx";

/** By then the first student has usually scanned the code. */
const patienceMs = 60_000;

const standalone = "physroom.html";

const networkCauses = ["network", "firewall", "public", "isolation", "vpn"] as const;

function Causes({ list }: { list: wire.ClassList }): JSX.Element {
  const [hasStandalone, setHasStandalone] = useState(false);
  useEffect(() => {
    fetch(standalone, { method: "HEAD" }).then(
      ({ ok }) => setHasStandalone(ok),
      () => undefined,
    );
  }, []);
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
      {hasStandalone && (
        <>
          <p>
            <Text>{t("help-no-network")}</Text>
          </p>
          <a href={standalone} download={standalone} translate={false}>
            {standalone}
          </a>
        </>
      )}
    </>
  );
}

/** A student's tab on the teacher's own computer shows nothing about the network. */
export const mayNeedHelp = (list: wire.ClassList): boolean =>
  !list.people.some(({ teacher }) => !teacher) || (list.mayStop && !list.reached);

/** What to say once nobody has got in for a minute, and until then nothing. */
export function useNobodyWarning(list: wire.ClassList): string {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), patienceMs);
    return () => clearTimeout(timer);
  }, []);
  return hasWaited && mayNeedHelp(list) && !list.doorClosed
    ? t(list.reached ? "nobody-joined" : "nobody-reached")
    : "";
}

/** What to try when students cannot get in. */
export function JoiningHelp({ list }: { list: wire.ClassList }): JSX.Element {
  return (
    <DialogButton button={{ children: t("joining-help") }} title={t("joining-help")}>
      {() => <Causes list={list} />}
    </DialogButton>
  );
}
