// A link names a scene and its settings, or a lesson: physroom.html#scene=pendulum&length=2&gravity=Moon

import * as wire from "#wire";
import type { Room } from "../session/room.ts";

const ownWords = ["scene", "lesson", "lang"];

export interface LabLink {
  scene: string;
  lesson: string;
  values: wire.Assignment[];
}

/**
 * A course's site may add words of its own after a ?, so those count only if they name a scene or a lesson. A
 * first word with no value is a scene, and &amp; is what an editor makes of &.
 */
export function readLink(): LabLink {
  const query = /[?&](scene|lesson)=/.test(location.search) ? location.search.slice(1) : "";
  const text = `${location.hash.slice(1).replace(/^(?=[^=&]+(&|$))/, "scene=")}&${query}`;
  const words = new URLSearchParams(text.replaceAll("&amp;", "&"));
  return {
    scene: words.get("scene") ?? "",
    lesson: words.get("lesson") ?? "",
    values: [...words].flatMap(([name, value]) =>
      ownWords.includes(name) ? [] : new wire.Assignment(name, value),
    ),
  };
}

/** What follows the #. It also names what the browser keeps, so that each link in a course has its own rows. */
export function fragmentOf({ scene, lesson, values }: LabLink): string {
  const pairs = [
    ["lesson", lesson],
    ["scene", scene],
    ...values.map(({ name, value }) => [`${name}`, `${value}`]),
  ];
  return new URLSearchParams(pairs.filter(([, value]) => value)).toString();
}

/** The scene as it is set now. In a lesson from the shelf, the lesson's own settings are left to it. */
export function linkTo(room: Room, lesson: string): LabLink {
  const values = (lesson ? [] : (room.description?.settings ?? [])).flatMap(({ name, initial }) => {
    const value = room.setting(name)?.value ?? initial;
    return value === initial ? [] : new wire.Assignment(name, `${value}`);
  });
  return { scene: lesson ? "" : room.values.scene, lesson, values };
}
