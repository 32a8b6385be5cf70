import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/catalogue.ts";
import { DialogButton } from "../widgets/dialog.tsx";
import { Name } from "../widgets/text.tsx";

export interface Selection {
  /** Students' ids, in the order that they were chosen, which gives no name away. */
  chosen: number[];
  toggle(student: number): void;
}

export function useSelection(): Selection {
  const [chosen, setChosen] = useState<number[]>([]);
  return {
    chosen,
    toggle: (student) =>
      setChosen(chosen.includes(student) ? chosen.filter((each) => each !== student) : [...chosen, student]),
  };
}

/** A student's name, which chooses their work for the projector. */
export function ChoiceBox({
  selection,
  studentId,
  name,
}: {
  selection: Selection;
  studentId: number;
  name: string;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        aria-label={t("project-label", { name })}
        checked={selection.chosen.includes(studentId)}
        onChange={() => selection.toggle(studentId)}
      />
      <Name>{name}</Name>
    </label>
  );
}

interface ProjectorProps {
  title: string;
  selection: Selection;
  /** What is shown above the chosen work. */
  children?: ComponentChildren;
  workOf(student: number): ComponentChildren;
}

/** Fills the screen with the chosen work, which is lettered and not named. */
export function ProjectorButton({
  title,
  selection: { chosen },
  children,
  workOf,
}: ProjectorProps): JSX.Element {
  const whyNot = !children && chosen.length === 0 ? t("choose-to-project") : undefined;
  return (
    <DialogButton
      button={{ icon: "eye", children: t("project"), help: t("project-help"), whyNot }}
      title={title}
      class="projected projected-work"
    >
      {() => (
        <>
          {children}
          <ol class="exhibits">
            {chosen.map((student) => (
              <li key={student}>{workOf(student)}</li>
            ))}
          </ol>
        </>
      )}
    </DialogButton>
  );
}
