import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as wire from "#wire";
import { t } from "../language/catalogue.ts";
import type { Context } from "../state/context.ts";
import type { Teacher } from "../state/teacher.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { type Option, Select } from "../widgets/select.tsx";
import { Text } from "../widgets/text.tsx";

const levels = ["open", "locked", "hidden"] as const;

interface AccessMenuProps {
  context: Context;
  teacher: Teacher;
  setting: wire.Setting;
}

/** How the setting stands in the rooms that the teacher's orders go to. */
function surveyOf({ context, teacher, setting }: AccessMenuProps): wire.SettingSurvey {
  const inAll =
    teacher.scope.value === "" && teacher.list.value?.settings.find(({ name }) => name === setting.name);
  const here = setting.hidden ? "hidden" : context.room.setting(setting.name)?.locked ? "locked" : "open";
  return inAll || Object.assign(new wire.SettingSurvey(setting.name), { [here]: 1 });
}

/** Whether students may change a setting, and whether they are told its value. */
export function AccessMenu(props: AccessMenuProps): JSX.Element {
  const { context, teacher, setting } = props;
  const [revealing, setRevealing] = useState<string>();
  const survey = surveyOf(props);
  const found = levels.filter((level) => survey[level] > 0);
  const label = context.word(setting.label);

  const change = async (wanted: string): Promise<void> => {
    // Students may have left the rooms at different values. They are all locked at the one that the teacher sees.
    const value = survey.open > 0 && survey.differs ? context.room.setting(setting.name)?.value : undefined;
    const values = [new wire.Assignment(setting.name, wanted === "open" ? "" : `${value ?? ""}`)];
    if (wanted === "hidden") await teacher.order("hide", { values });
    else if (survey.hidden === 0 || (await teacher.order("reveal", { values })))
      await teacher.order(wanted === "open" ? "unlock" : "lock", { values });
  };
  const options: Option[] = [
    ["open", t("access-open")],
    ["locked", t("access-locked")],
  ];
  if (!setting.inPicture) options.push(["hidden", t("access-hidden")]);
  if (found.length > 1)
    options.unshift(["", t(survey.hidden > 0 ? "access-partly-hidden" : "access-partly-locked")]);
  return (
    <div class="access chips" data-access={found.length > 1 ? "mixed" : found[0]}>
      <Select
        label={t("access-label", { label })}
        value={found.length > 1 ? "" : (found[0] ?? "open")}
        options={options}
        onChange={(wanted) =>
          wanted && (survey.hidden > 0 && wanted !== "hidden" ? setRevealing(wanted) : change(wanted))
        }
      />
      {survey.differs && (
        <small class="secret">
          <Text>{t("values-differ")}</Text>
        </small>
      )}
      {revealing && (
        <Dialog title={t("reveal-title", { label })} onClose={() => setRevealing(undefined)}>
          <p>
            <Text>{t("reveal-warning")}</Text>
          </p>
          <Button class="danger" isOnce onPress={() => change(revealing).then(() => setRevealing(undefined))}>
            {t("reveal")}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
