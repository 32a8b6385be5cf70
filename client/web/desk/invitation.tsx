import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type * as wire from "#wire";
import { isBareAddress, isLocal } from "../browser/link.ts";
import { t } from "../language/catalogue.ts";
import { distinct } from "../session/lists.ts";
import type { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { JoiningHelp, mayNeedHelp, useNobodyWarning } from "./joining_help.tsx";

function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(link, { border: 3, ecc: "M" });
    return {
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
    };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={path} />
    </svg>
  );
}

const shortened = (link: string): string => link.replace(/^http:\/\/|\/$/g, "");

/** The address that led here is known to work, unless it works only on this machine. */
function linksOf(list: wire.ClassList): string[] {
  return distinct([new URL(".", location.href).href, ...list.links]).sort(
    (a, b) => Number(isLocal(a)) - Number(isLocal(b)),
  );
}

function Invitation({
  list,
  address,
  warning,
}: {
  list: wire.ClassList;
  address: string;
  warning: string;
}): JSX.Element {
  const { code, doorClosed, links } = list;
  const fragment = code && `#code=${code}`;
  const named = isBareAddress(address) ? links.find((each) => !isBareAddress(each)) : undefined;
  const anchor = (link: string): JSX.Element => (
    <a href={link + fragment} target="_blank" rel="noopener" dir="ltr" translate={false}>
      {shortened(link)}
    </a>
  );
  return (
    <div class="invitation">
      <QrCode link={address + fragment} />
      <div>
        <span class="muted">
          <Text>{t("scan-or-open")}</Text>
        </span>
        {anchor(address)}
        {named && (
          <small>
            <span class="muted">
              <Text>{t("or")}</Text>
            </span>{" "}
            {anchor(named)}
          </small>
        )}
        {code && (
          <span class="muted">
            <Text>{t("type-the-code")}</Text>
          </span>
        )}
        <b class="code" translate={false}>
          {code}
        </b>
        <p class="problem" role="status">
          {warning && <Text>{warning}</Text>}
        </p>
        {doorClosed && (
          <p class="problem">
            <Text>{t("joining-is-closed")}</Text>
          </p>
        )}
      </div>
    </div>
  );
}

/** The way in: the link, its QR code, the join code and the door. */
export function JoiningBox({
  teacher,
  list,
  className,
}: {
  teacher: Teacher;
  list: wire.ClassList;
  className: string;
}): JSX.Element {
  const [chosen, setChosen] = useState("");
  const links = linksOf(list);
  const [likeliest] = list.links;
  const isOffline = list.mayStop && !!likeliest && isLocal(likeliest);
  const address = links.find((each) => each === chosen) ?? (isOffline ? likeliest : links[0]) ?? "";
  const [lost, nobody] = [teacher.lostLink.value, useNobodyWarning(list)];
  const warning = isOffline
    ? t("no-network")
    : lost
      ? t("address-changed", { old: shortened(lost) })
      : nobody;
  return (
    <section class="box joining" aria-label={t("joining-box")}>
      <Invitation list={list} address={address} warning={warning} />
      <div class="chips">
        <DialogButton
          button={{ class: "primary", children: t("show-on-full-screen") }}
          title={className === "default" ? t("join-the-lab") : t("join-class", { name: className })}
          class="projected"
        >
          {() => <Invitation list={list} address={address} warning={warning} />}
        </DialogButton>
        {list.code && (
          <Button isOnce help={t("new-code-help")} onPress={() => teacher.order("new_code")}>
            {t("new-code")}
          </Button>
        )}
        <Button
          help={t("close-door-help")}
          onPress={() => teacher.order(list.doorClosed ? "open_door" : "close_door")}
        >
          {t(list.doorClosed ? "open-door" : "close-door")}
        </Button>
      </div>
      {links.length > 1 && (
        <Select
          label={t("address-to-show")}
          showsLabel
          value={address}
          options={links.map((link): Option => [link, shortened(link)])}
          onChange={setChosen}
        />
      )}
      {mayNeedHelp(list) && <JoiningHelp list={list} />}
    </section>
  );
}
