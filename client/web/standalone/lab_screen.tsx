import type { JSX } from "preact";
import { comesWithPhysroom, pictureUrl } from "../browser/pictures.ts";
import { LessonChoices, useShelf } from "../desk/lesson_choices.tsx";
import { ResultsBox } from "../desk/results_box.tsx";
import { sentenceOf, t } from "../language/catalogue.ts";
import { RoomScreen } from "../room/room_screen.tsx";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import { Button } from "../widgets/button.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { OptionsButton } from "../widgets/options.tsx";
import { Text } from "../widgets/text.tsx";
import type { Lab } from "./lab.ts";
import { fragmentOf, linkTo } from "./lab_link.ts";

/** The bundler fills it in. */
declare const LICENCES: string;

function Lessons({ teacher, onLoaded }: { teacher: Context; onLoaded(): void }): JSX.Element {
  // A lesson ends when another begins, and this one sets and locks nothing.
  const noLesson = { name: "free.toml", text: `title = ${JSON.stringify(t("free-exploring"))}` };
  return (
    <>
      {teacher.room.briefing.lesson && (
        <Button isOnce onPress={async () => (await teacher.order("lesson", noLesson)) && onLoaded()}>
          {t("free-exploring")}
        </Button>
      )}
      <LessonChoices context={teacher} onLoaded={onLoaded} />
    </>
  );
}

function OwnOptions({
  lab,
  student,
  teacher,
}: {
  lab: Lab;
  student: Context;
  teacher: Context;
}): JSX.Element {
  const lesson = useShelf(teacher)?.find(({ title }) => title === student.room.briefing.lesson)?.name ?? "";
  const link = `${location.href.split(/[?#]/)[0]}#${fragmentOf(linkTo(student.room, lesson))}`;
  const isOwnFile = !comesWithPhysroom(student.room.values.scene);
  return (
    <>
      {isOwnFile ? (
        <p class="muted">
          <Text>{t("no-link-to-file")}</Text>
        </p>
      ) : (
        <label class="field">
          <Text>{t("link-to-this")}</Text>
          <input
            type="text"
            readOnly
            dir="ltr"
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
      )}
      <details>
        <summary>
          <Text>{t("start-afresh")}</Text>
        </summary>
        <p>
          <Text>{t("erase-warning")}</Text>
        </p>
        <Button class="danger" isOnce onPress={() => lab.erase()}>
          {t("erase")}
        </Button>
      </details>
      <details>
        <summary>
          <Text>{t("licences")}</Text>
        </summary>
        <p class="licences" lang="en" dir="ltr">
          {LICENCES}
        </p>
      </details>
    </>
  );
}

function Waiting({ lab }: { lab: Lab }): JSX.Element {
  const problem = lab.problem.value;
  return (
    <main class="join">
      <h1>
        <img src={pictureUrl("icon.svg")} alt="" width={44} height={44} />
        <span translate={false}>physroom</span>
      </h1>
      <p role="status">
        <Text>{problem ? sentenceOf(problem) : t("lab-starting")}</Text>
      </p>
      {problem && (
        <Button class="primary" onPress={() => location.reload()}>
          {t("open-again")}
        </Button>
      )}
    </main>
  );
}

/** The student's screen, with the two parts of the desk that someone needs alone: lessons, and the graph of rows. */
export function LabScreen({ lab }: { lab: Lab }): JSX.Element {
  const contexts = lab.contexts.value;
  if (!contexts || lab.problem.value) return <Waiting lab={lab} />;
  const { student, teacher } = contexts;
  const isIconOnly = isSmallScreen.value;
  const problems = [lab.storageProblem.value, lab.linkProblem.value].flatMap((each) =>
    each ? student.say(each) : [],
  );
  const buttons = (
    <>
      <DialogButton
        button={{ icon: "lesson", isIconOnly, children: t("lessons-and-files") }}
        title={t("lessons-and-files")}
        class="shelf"
      >
        {(close) => <Lessons teacher={teacher} onLoaded={close} />}
      </DialogButton>
      <DialogButton
        button={{ icon: "graph", isIconOnly, children: t("own-results") }}
        title={t("own-results")}
        class="projected own-results"
      >
        {() => <ResultsBox context={teacher} />}
      </DialogButton>
      <OptionsButton>
        <OwnOptions lab={lab} student={student} teacher={teacher} />
      </OptionsButton>
    </>
  );
  return (
    <RoomScreen context={student} buttons={buttons}>
      {problems.length > 0 && (
        <p class="teacher-strip problem" role="alert">
          <Text>{problems.join(" ")}</Text>
        </p>
      )}
    </RoomScreen>
  );
}
