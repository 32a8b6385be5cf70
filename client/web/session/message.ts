import * as wire from "#wire";

/** A scene's or a lesson's words, which may have a translation. */
export interface Term {
  term: string;
}

/** A string is never translated. */
export type Value = string | number | Term | Message | Value[];

/** Something to tell the reader, in no language yet. */
export interface Message {
  /** An entry of the catalogue. */
  id: string;
  values?: Record<string, Value>;
  /** The server's own words, for when the catalogue has no such entry. */
  english?: string;
}

/** What the server has said. */
export function messageOf(english: string, wording: wire.Wording | null): Message {
  const all = wording?.arguments_ ?? [];
  const heldBy = (parent: number): [string, Value][] =>
    all.flatMap((each, place) =>
      each.parent === parent && place >= parent ? [[each.name, read(each, place + 1)]] : [],
    );
  const read = ({ kind, text, number }: wire.Argument, place: number): Value => {
    if (kind === wire.ArgumentKind.number) return number;
    if (kind === wire.ArgumentKind.term) return { term: text };
    if (kind === wire.ArgumentKind.list) return heldBy(place).map(([, item]) => item);
    return kind === wire.ArgumentKind.message
      ? { id: `server-${text}`, values: Object.fromEntries(heldBy(place)) }
      : text;
  };
  return { id: `server-${wording?.id}`, values: Object.fromEntries(heldBy(0)), english };
}
