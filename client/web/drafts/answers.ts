// The shapes of the server's answers to Inspect, which server/drafts writes.

export type KeyType =
  | "number"
  | "live_number"
  | "formula"
  | "condition"
  | "vector"
  | "position"
  | "positions"
  | "place"
  | "point"
  | "path"
  | "part"
  | "body"
  | "track"
  | "pair"
  | "flag"
  | "word"
  | "word_list"
  | "text"
  | "text_list"
  | "paragraphs"
  | "colour"
  | "seat"
  | "settings"
  | "unit"
  | "whole"
  | "typed"
  | "range"
  | "named_values"
  | "nested";

/** server/toml/key_format.hpp explains each. */
export interface KeyFormat {
  name: string;
  type: KeyType;
  meaning: string;
  unit: string;
  isPositive: boolean;
  isUnsigned: boolean;
  isShare: boolean;
  isRequired: boolean;
  isRare: boolean;
  isCosmetic: boolean;
  usual?: number;
  words: string[];
}

export interface TableFormat {
  name: string;
  meaning: string;
  keys: KeyFormat[];
}

export interface PartFormat extends TableFormat {
  isBody: boolean;
  properties: { name: string; unit: string }[];
}

type TableName = "scene" | "setting" | "readout" | "preset" | "lesson" | "setup" | "step" | "question";

export interface Formats extends Record<TableName, TableFormat> {
  parts: PartFormat[];
  relations: TableFormat[];
  functions: string[];
  /** Each one's factor to SI. */
  units: Record<string, number>;
  seatColours: string[];
}

export interface Mistake {
  /** A scene's name, or empty for the lesson. */
  file: string;
  line: number;
  cause: string;
  path: string[];
  /** In a formula, in bytes of UTF-8. */
  offset?: number;
}

export type Pair = [number, number];

/** A part at the start, with the settings at their defaults. All is in SI. */
export interface PlannedPart {
  name: string;
  kind: string;
  numbers: Record<string, number>;
  /** A point that is a part's centre is that part's name. */
  points: Record<string, (Pair | string)[]>;
  centre?: Pair;
  /** As students see it. A part that is no body has one only if the file gives it. */
  colour?: string;
  /** Points at equal distances along a track, or the ends of a rope's straight spans. */
  line?: Pair[];
  length?: number;
}

export interface Plan {
  mistake?: Mistake;
  /** They are absent if the file is not TOML. */
  parts?: PlannedPart[];
  settings?: { name: string; factor: number; value: number }[];
}

interface Labelled {
  name: string;
  label: string;
  group: string;
  unit: string;
}

export interface SettingFacts extends Labelled {
  min: number;
  max: number;
  initial: number;
  shown: string;
  isNumeric: boolean;
  inPicture: boolean;
}

export interface ReadoutFacts extends Labelled {
  column: string;
}

export interface SceneFacts {
  name: string;
  settings: SettingFacts[];
  readouts: ReadoutFacts[];
}

export interface LessonReport {
  mistake?: Mistake;
  scenes: SceneFacts[];
  rooms?: {
    unknowns: { scene: string; name: string; value: number }[];
    answers: { name: string; value: number | string; unit: string }[];
  }[];
}

export interface ShelfEntry {
  name: string;
  title: string;
  /** Those that a lesson names. */
  scenes?: string[];
  hasFile: boolean;
  isOwn: boolean;
}

export interface Shelf {
  teacher: number;
  edition: number;
  scenes: ShelfEntry[];
  lessons: ShelfEntry[];
  /** With those that the server can no longer use. */
  ownNames: string[];
}

export interface Usage {
  scenes: string[];
  titles: string[];
}
