import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { RoomScreen } from "../room/room_screen.tsx";
import { ScopeMenu } from "../settings/settings_list.tsx";
import { ShowHiddenButton } from "../settings/show_hidden_button.tsx";
import type { Context } from "../state/context.ts";
import { School } from "../state/school.ts";
import { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { useDismissal } from "../widgets/dialog.tsx";
import { useFrames } from "../widgets/live.tsx";
import { Text } from "../widgets/text.tsx";
import { AskingServer } from "./asking_server.tsx";
import { openBuilder } from "./builder_link.ts";
import { Desk } from "./desk.tsx";
import { Preview, startPreview } from "./preview.tsx";
import { StoppedPage } from "./stop_button.tsx";

const stoppedByServer = "server-server-stopped";

/** The builder would show a value that is hidden here. */
function SaveAsLesson({ context: { room } }: { context: Context }): JSX.Element {
  const [words, open] = [
    t("save-as-lesson"),
    () => openBuilder({ room: room.roster.room, scene: room.values.scene }),
  ];
  return room.description?.settings.some(({ hidden }) => hidden) ? (
    <Confirmed warning={t("builder-shows-hidden")} verb={words} onConfirm={open}>
      {words}
    </Confirmed>
  ) : (
    <Button onPress={open}>{words}</Button>
  );
}

/** What a teacher in the lab must not lose sight of: whom a change reaches, and who is watching. */
function TeacherStrip({ context, teacher }: { context: Context; teacher: Teacher }): JSX.Element {
  return (
    <div class="teacher-strip chips">
      <ScopeMenu context={context} teacher={teacher} />
      <ShowHiddenButton context={context} />
      {teacher.isLeading.value ? (
        <div class="leading chips">
          <b>
            <Text>{t("you-are-leading")}</Text>
          </b>
          <Button onPress={() => teacher.order("unfollow", { room: "" })}>{t("stop-leading")}</Button>
        </div>
      ) : (
        <SaveAsLesson context={context} />
      )}
    </div>
  );
}

/** The desk, and behind it the lab as a student sees it. Both are on one session. */
export function TeacherScreens({ context }: { context: Context }): JSX.Element {
  const [teacher] = useState(() => new Teacher(context));
  const [school] = useState(() => new School(context));
  /** While the lab is open, the rooms that the desk's orders went to. */
  const [deskScope, setDeskScope] = useState<string>();
  /** The join code of the preview that is being shown. */
  const [previewCode, setPreviewCode] = useState<string>();
  const isInLab = deskScope !== undefined;
  const { classId, lesson } = context.room.briefing;
  teacher.keepTo(classId);
  useFrames(() => {
    teacher.update();
    school.update();
  });
  useEffect(() => void context.showHidden(false), [context, classId, lesson]);

  const openLab = async (scope: string): Promise<void> => {
    const before = teacher.scope.value;
    await context.showHidden(false);
    teacher.scope.value = scope;
    if (await teacher.enterScope()) setDeskScope(before);
    else teacher.scope.value = before;
  };
  const closeLab = (): void => {
    context.showHidden(false);
    teacher.scope.value = deskScope ?? "";
    setDeskScope(undefined);
  };
  useDismissal(closeLab, isInLab);

  // It was stopped elsewhere, as from the tray. The desk comes back if it is started again.
  if (
    teacher.list.value?.mayStop &&
    context.linkProblem.value &&
    context.session.problem?.id === stoppedByServer
  )
    return <StoppedPage />;
  if (previewCode)
    return <Preview code={previewCode} back={t("back-to-desk")} onClose={() => setPreviewCode(undefined)} />;
  if (isInLab) {
    return (
      <RoomScreen
        context={context}
        teacher={teacher}
        buttons={
          <Button class="primary" onPress={closeLab}>
            {t("back-to-desk")}
          </Button>
        }
      >
        <TeacherStrip context={context} teacher={teacher} />
      </RoomScreen>
    );
  }
  const list = teacher.list.value;
  if (!list) return <AskingServer context={context} />;
  return (
    <Desk
      key={classId}
      context={context}
      teacher={teacher}
      school={school}
      list={list}
      openLab={openLab}
      onPreview={async (name) => setPreviewCode(await startPreview(context, name))}
    />
  );
}
