import { compareNames, distinct, groupBy } from "../session/lists.ts";
import type { Row } from "../session/table.ts";
import { type Choices, everyLesson } from "./graph_choices.ts";

interface Filter {
  value: string;
  offered: string[];
}

export interface Selection {
  lesson: Filter;
  scene: Filter;
  room: Filter;
  rows: Row[];
}

/**
 * The rows of one lesson, one scene and perhaps one room. By default it is the lesson that is running, or else that
 * of the newest row, and the scene that the teacher is watching, or else the one with the most rows.
 */
export function selectRows(
  all: Row[],
  choices: Choices,
  running: { lesson: string; scene: string },
): Selection {
  const usual = running.lesson || (all.at(-1)?.lesson ?? "");
  const lessons = distinct([usual, ...all.map((row) => row.lesson), everyLesson]);
  const lesson = lessons.find((each) => each === choices.lesson) ?? usual;

  const scenes = groupBy(
    all.filter((row) => lesson === everyLesson || row.lesson === lesson),
    (row) => row.scene,
  );
  const [fullest = running.scene] = [...scenes].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const scene = [choices.scene, running.scene].find((each) => each && scenes.has(each)) ?? fullest;

  const ofScene = scenes.get(scene) ?? [];
  const rooms = ["", ...distinct(ofScene.map((row) => row.room)).sort(compareNames)];
  const room = rooms.find((each) => each === choices.room) ?? "";
  return {
    lesson: { value: lesson, offered: lessons },
    scene: { value: scene, offered: distinct([scene, ...scenes.keys()]).sort() },
    room: { value: room, offered: rooms },
    rows: room ? ofScene.filter((row) => row.room === room) : ofScene,
  };
}
