import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type * as wire from "#wire";
import { isolated, t } from "../language/catalogue.ts";
import { administrator } from "../state/school.ts";
import { Button } from "../widgets/button.tsx";
import { Confirmed } from "../widgets/confirmed.tsx";
import { DialogButton } from "../widgets/dialog.tsx";
import { Entry } from "../widgets/form.tsx";
import { Text } from "../widgets/text.tsx";
import { type SchoolProps, sortedClasses, titleOf } from "./class_menu.tsx";

/** Adds a class, and takes the desk there. */
export function AddClass({ school }: SchoolProps): JSX.Element {
  const add = async (name: string): Promise<void> => {
    const added = await school.order("add_class", { name });
    if (added) await school.order("enter_class", { classId: added.id });
  };
  return <Entry label={t("add-class-name")} verb={t("add-class")} onEnter={add} />;
}

function ClassDetails({
  school,
  entry,
  onBack,
}: SchoolProps & { entry: wire.ClassEntry; onBack(): void }): JSX.Element {
  const { id: classId, name, owner, sharedWith, archived, present } = entry;
  const colleagues = (school.list.value?.teachers ?? []).filter(
    ({ id }) => id !== owner && id !== administrator,
  );
  const shareButton = (colleague: wire.TeacherEntry): JSX.Element => {
    const isShared = sharedWith.includes(colleague.id);
    return (
      <Button
        key={colleague.id}
        isPressed={isShared}
        onPress={() =>
          school.order(isShared ? "unshare_class" : "share_class", { classId, who: colleague.name })
        }
      >
        {isolated(colleague.name)}
      </Button>
    );
  };
  return (
    <>
      <div class="chips">
        <Button onPress={onBack}>{t("all-classes")}</Button>
        <h3 class="name">
          <Text>{titleOf(school, entry)}</Text>
        </h3>
      </div>
      <Entry
        label={t("new-name")}
        verb={t("rename")}
        initial={name}
        autofocus
        onEnter={(words) => school.order("rename_class", { classId, name: words })}
      />
      {colleagues.length > 0 && (
        <fieldset class="chips">
          <legend>
            <Text>{t("shared-with")}</Text>
          </legend>
          {colleagues.map(shareButton)}
        </fieldset>
      )}
      {archived ? (
        <Button onPress={() => school.order("reopen_class", { classId })}>{t("reopen-class")}</Button>
      ) : (
        <>
          <Confirmed
            warning={t("archive-warning", { count: present })}
            verb={t("archive-now")}
            onConfirm={() => school.order("archive_class", { classId })}
          >
            {t("archive-class")}
          </Confirmed>
          <details>
            <summary>
              <Text>{t("new-class")}</Text>
            </summary>
            <p class="muted">
              <Text>{t("new-class-warning")}</Text>
            </p>
            <Entry
              label={t("new-class-name")}
              verb={t("start-class")}
              onEnter={(words) => school.order("new_class", { classId, name: words })}
            />
          </details>
        </>
      )}
      <Confirmed
        warning={t("delete-class-warning", { name })}
        verb={t("delete-for-good")}
        onConfirm={() => school.order("delete_class", { classId })}
      >
        {t("delete-class")}
      </Confirmed>
    </>
  );
}

function Classes({ close, ...props }: SchoolProps & { close(): void }): JSX.Element {
  const { context, school } = props;
  const [openId, setOpenId] = useState(0);
  const classes = sortedClasses(school);
  const opened = classes.find(({ id }) => id === openId);
  if (opened) return <ClassDetails {...props} entry={opened} onBack={() => setOpenId(0)} />;
  const lineOf = (entry: wire.ClassEntry): JSX.Element => (
    <li key={entry.id}>
      <button
        type="button"
        class="name"
        aria-current={entry.id === context.room.briefing.classId}
        onClick={async () => (await school.order("enter_class", { classId: entry.id })) && close()}
      >
        <b>
          <Text>{titleOf(school, entry)}</Text>
        </b>
        <small>
          <Text>
            {[
              t("class-figures", { count: entry.students, present: entry.present }),
              entry.lesson && isolated(entry.lesson),
            ]
              .filter(Boolean)
              .join(" · ")}
          </Text>
        </small>
      </button>
      {school.manages(entry) && (
        <Button label={t("manage-label", { name: entry.name })} onPress={() => setOpenId(entry.id)}>
          {t("manage")}
        </Button>
      )}
    </li>
  );
  const archived = classes.filter((each) => each.archived);
  return (
    <>
      <AddClass {...props} />
      <ul class="entries">{classes.filter((each) => !each.archived).map(lineOf)}</ul>
      {archived.length > 0 && (
        <details>
          <summary>
            <Text>{t("archived-classes", { count: archived.length })}</Text>
          </summary>
          <ul class="entries">{archived.map(lineOf)}</ul>
        </details>
      )}
    </>
  );
}

export function ClassesButton(props: SchoolProps): JSX.Element {
  return (
    <DialogButton button={{ children: t("classes-button") }} title={t("classes")}>
      {(close) => <Classes {...props} close={close} />}
    </DialogButton>
  );
}
