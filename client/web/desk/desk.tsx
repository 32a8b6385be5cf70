import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { LeaveButton } from "../room/leave_button.tsx";
import { LinkFigures } from "../room/link_figures.tsx";
import type { Context } from "../state/context.ts";
import { Button } from "../widgets/button.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";
import { JoiningBox } from "./invitation.tsx";
import { LessonBox } from "./lesson_box.tsx";
import { type DeskProps, OrdersBox } from "./orders_box.tsx";
import { ResultsBox } from "./results_box.tsx";
import { RoomList } from "./room_list.tsx";
import { StopButton } from "./stop_button.tsx";

function DeskNotice({ context }: { context: Context }): JSX.Element {
  return (
    <div class="status">
      <NoticeLine notice={currentNotice(context)} />
    </div>
  );
}

/** The teacher's desk. Give it a new key for a new class. */
export function Desk(props: DeskProps): JSX.Element {
  const { context, teacher, list, openLab } = props;
  const title = useRef<HTMLHeadingElement>(null);
  const [shownClass, setShownClass] = useState("");
  useEffect(() => title.current?.focus(), []);
  const current = context.room.briefing.className;
  const earlier = list.classes.filter((name) => name !== current).reverse();
  const classes: Option[] = [
    ["", t("class-named", { name: current })],
    ...earlier.map((name): Option => [name, t("earlier-class", { name })]),
  ];
  return (
    <main class="desk">
      <div class="top-bar">
        <h1 ref={title} tabIndex={-1}>
          <Text>{t("desk")}</Text>
        </h1>
        {earlier.length > 0 && (
          <Select label={t("rows-of-class")} value={shownClass} options={classes} onChange={setShownClass} />
        )}
        <span class="gap" />
        <Button onPress={() => openLab("")}>{t("open-lab")}</Button>
        <OptionsButton>
          <LinkFigures context={context} />
        </OptionsButton>
        <LeaveButton context={context} onLeave={() => context.session.leave()} />
        {list.mayStop && <StopButton context={context} list={list} />}
      </div>
      <DeskNotice context={context} />
      <div class="desk-body">
        <div class="column side">
          <JoiningBox teacher={teacher} list={list} />
          <LessonBox context={context} list={list} />
        </div>
        <div class="column">
          <OrdersBox {...props} />
          <ResultsBox key={shownClass} context={context} className={shownClass} />
        </div>
        <RoomList {...props} />
      </div>
    </main>
  );
}
