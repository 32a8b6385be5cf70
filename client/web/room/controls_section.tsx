import type { JSX } from "preact";
import { maxSpeed, minSpeed } from "#constants";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import { SettingRow } from "../settings/setting_row.tsx";
import { Presets, SettingsList } from "../settings/settings_list.tsx";
import type { Context } from "../state/context.ts";
import { isSmallScreen } from "../state/layout.ts";
import type { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { Text } from "../widgets/text.tsx";

/** It looks like a setting, but it is the room's and no part of a scene's physics. */
const playback = Object.assign(new wire.Setting(), {
  unit: "×",
  min: minSpeed,
  max: maxSpeed,
  logarithmic: true,
});

function Lesson({ context }: { context: Context }): JSX.Element | null {
  const { lesson, instructions } = context.room.briefing;
  if (context.work.step.value || (!instructions && (!lesson || context.isAlone))) return null;
  return (
    <details class="lesson" open>
      <summary dir="auto">
        <Text>{context.lessonWord(lesson, "title")}</Text>
      </summary>
      <p class="instructions" dir="auto">
        <Text>{context.lessonWord(instructions, "instructions")}</Text>
      </p>
    </details>
  );
}

/** The lesson, and all that sets the scene up. */
export function ControlsSection({
  context,
  teacher,
}: {
  context: Context;
  teacher: Teacher | undefined;
}): JSX.Element {
  const { briefing, description, roster } = context.room;
  const refusal = context.room.whyNot();
  const whyNot = refusal && context.say(refusal);
  return (
    <section class="controls" aria-label={t("settings")}>
      <Lesson context={context} />
      {isSmallScreen.value && !briefing.instructions && !context.work.step.value && description?.summary && (
        <p class="muted">
          <Text>{context.word(description.summary, "summary")}</Text>
        </p>
      )}
      {teacher?.scope.value === "" && (
        <p class="muted">
          <Text>{t("own-room-only", { room: roster.room })}</Text>
        </p>
      )}
      <Presets context={context} />
      <SettingsList context={context} teacher={teacher} />
      <details class="group">
        <summary>
          <Text>{t("slow-motion")}</Text>
        </summary>
        <SettingRow
          context={context}
          setting={playback}
          label={t("playback")}
          help={t("playback-help")}
          value={context.room.values.speed}
          whyNot={whyNot}
          send={(value) => context.command("speed", value)}
        />
        <Button whyNot={whyNot} help={t("step-help")} onPress={() => context.command("step")}>
          {t("step")}
        </Button>
      </details>
      <Button whyNot={whyNot} help={t("reset-help")} onPress={() => context.command("reset")}>
        {t("reset")}
      </Button>
    </section>
  );
}
