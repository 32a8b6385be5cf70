import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { LeaveButton } from "../room/leave_button.tsx";
import { LinkFigures } from "../room/link_figures.tsx";
import { ClassMenu, type SchoolProps } from "../school/class_menu.tsx";
import { AddClass, ClassesButton } from "../school/classes_dialog.tsx";
import { ServerButton } from "../school/server_dialog.tsx";
import { StudentsButton } from "../school/students_dialog.tsx";
import type { Context } from "../state/context.ts";
import type { School } from "../state/school.ts";
import { Button } from "../widgets/button.tsx";
import { currentNotice, NoticeLine } from "../widgets/notice_line.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { Text } from "../widgets/text.tsx";
import { ClassViews } from "./class_views.tsx";
import { JoiningBox } from "./invitation.tsx";
import { LessonBox } from "./lesson_box.tsx";
import { type DeskProps, OrdersBox } from "./orders_box.tsx";
import { RoomList } from "./room_list.tsx";
import { StopButton } from "./stop_button.tsx";
import { StorageBanner } from "./storage_banner.tsx";

function DeskNotice({ context }: { context: Context }): JSX.Element {
  return (
    <div class="status">
      <NoticeLine notice={currentNotice(context)} />
    </div>
  );
}

function NoClassBox(props: SchoolProps): JSX.Element {
  return (
    <section class="box no-class" aria-label={t("classes")}>
      <p>
        <Text>{t("no-class-yet")}</Text>
      </p>
      <AddClass {...props} />
    </section>
  );
}

function ArchivedBox({ context, school }: SchoolProps): JSX.Element {
  const entry = school.list.value?.classes.find(({ id }) => id === context.room.briefing.classId);
  return (
    <section class="box" aria-label={t("joining-box")}>
      <p>
        <Text>{t("class-is-archived")}</Text>
      </p>
      {entry && school.manages(entry) && (
        <Button onPress={() => school.order("reopen_class")}>{t("reopen-class")}</Button>
      )}
    </section>
  );
}

/** The teacher's desk. Give it a new key for another class. */
export function Desk(props: DeskProps & { school: School; onPreview(name: string): void }): JSX.Element {
  const { context, teacher, school, list, openLab } = props;
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);
  const { classId, className } = context.room.briefing;
  const hasClass = classId !== 0;
  return (
    <main class="desk">
      <div class="top-bar">
        <h1 ref={title} tabIndex={-1}>
          <Text>{t("desk")}</Text>
        </h1>
        {hasClass && <ClassMenu context={context} school={school} />}
        <ClassesButton context={context} school={school} />
        {hasClass && <StudentsButton context={context} school={school} />}
        {school.isAdministrator && <ServerButton context={context} school={school} />}
        <span class="gap" />
        <Button onPress={() => openLab("")}>{t("open-lab")}</Button>
        <OptionsButton>
          <LinkFigures context={context} />
        </OptionsButton>
        <LeaveButton context={context} onLeave={() => context.session.leave()} />
        {list.mayStop && <StopButton context={context} school={school} />}
      </div>
      <StorageBanner context={context} />
      <DeskNotice context={context} />
      {hasClass ? (
        <div class="desk-body">
          <div class="column side">
            {list.archived ? (
              <ArchivedBox context={context} school={school} />
            ) : (
              <JoiningBox teacher={teacher} list={list} className={className} />
            )}
            <LessonBox context={context} onPreview={props.onPreview} />
          </div>
          <div class="column">
            <OrdersBox {...props} />
            <ClassViews context={context} />
          </div>
          <RoomList {...props} />
        </div>
      ) : (
        <NoClassBox context={context} school={school} />
      )}
    </main>
  );
}
