import type { JSX } from "preact";
import type * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { css } from "../render/palette.ts";
import { seats } from "../session/room.ts";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Name, Text } from "../widgets/text.tsx";
import { PersonalCode } from "./personal_code.tsx";

function MemberLine({ context, member }: { context: Context; member: wire.Member }): JSX.Element {
  const { me, briefing } = context.room;
  const isFollowed = me?.following === member.viewer;
  const note = member === me ? t("you") : member.absent ? t("away") : context.titleOf(member.scene);
  return (
    <>
      <span class="name">
        <Name>{member.name}</Name>
        <small class="muted">
          <Text>{note}</Text>
        </small>
      </span>
      {member !== me && !member.absent && (
        <Button
          label={t("follow-label", { name: member.name })}
          help={t("follow-help")}
          isPressed={isFollowed}
          whyNot={briefing.leader ? t("hint-following", { name: briefing.leader }) : undefined}
          onPress={() => context.ask("Follow", { viewer: isFollowed ? 0 : member.viewer })}
        >
          {t("follow")}
        </Button>
      )}
    </>
  );
}

function Roster({ context }: { context: Context }): JSX.Element {
  const { room } = context;
  const watching = room.roster.members.filter(({ seat }) => seat === 0);
  const seatLine = (seat: number): JSX.Element => {
    const [member, colour] = [
      room.occupant(seat),
      room.description?.labels.find((label) => label.seat === seat)?.colour,
    ];
    return (
      <li key={seat}>
        <b class="seat" style={typeof colour === "number" ? { "border-color": css(colour) } : {}}>
          {seat}
        </b>
        {member ? (
          <MemberLine context={context} member={member} />
        ) : (
          <span class="name muted">
            <Text>{t("free-seat")}</Text>
          </span>
        )}
      </li>
    );
  };
  return (
    <>
      <PersonalCode context={context} />
      <ul>{seats.map(seatLine)}</ul>
      {watching.length > 0 && (
        <>
          <h3>
            <Text>{t("watching", { count: watching.length + room.roster.unlisted })}</Text>
          </h3>
          <ul>
            {watching.map((member) => (
              <li key={member.viewer}>
                <MemberLine context={context} member={member} />
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Who is in the room, and whose camera one follows. */
export function RosterButton({ context }: { context: Context }): JSX.Element {
  const title = t("room-named", { room: context.room.roster.room });
  return (
    <DialogButton
      button={{ icon: "people", class: "roster-button", isIconOnly: isSmallScreen.value, children: title }}
      title={title}
      class="roster"
    >
      {() => <Roster context={context} />}
    </DialogButton>
  );
}
