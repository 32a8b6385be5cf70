import type { JSX } from "preact";
import type * as wire from "#wire";
import { isolated, t } from "../language/catalogue.ts";
import { compareNames } from "../session/lists.ts";
import type { Context } from "../state/context.ts";
import type { School } from "../state/school.ts";
import { type Option, Select } from "../widgets/select.tsx";

export interface SchoolProps {
  context: Context;
  school: School;
}

/** A teacher's own come first. */
export function sortedClasses(school: School): wire.ClassEntry[] {
  const list = school.list.value;
  const isOthers = ({ owner }: wire.ClassEntry): number => Number(owner !== list?.teacher);
  return [...(list?.classes ?? [])].sort(
    (a, b) =>
      isOthers(a) - isOthers(b) ||
      compareNames(school.nameOf(a.owner), school.nameOf(b.owner)) ||
      compareNames(a.name, b.name),
  );
}

export function titleOf(school: School, { name, owner }: wire.ClassEntry): string {
  return owner === school.list.value?.teacher
    ? isolated(name)
    : t("class-of", { name, teacher: school.nameOf(owner) });
}

/** The class that the desk is in, and the way to the others that are not archived. */
export function ClassMenu({ context, school }: SchoolProps): JSX.Element {
  const { classId, className } = context.room.briefing;
  const others = sortedClasses(school).filter(({ id, archived }) => id === classId || !archived);
  const options = others.map((each): Option => [`${each.id}`, titleOf(school, each)]);
  return (
    <Select
      label={t("class")}
      showsLabel
      value={`${classId}`}
      options={
        others.some(({ id }) => id === classId) ? options : [[`${classId}`, isolated(className)], ...options]
      }
      onChange={(id) => school.order("enter_class", { classId: Number(id) })}
    />
  );
}
