// A question names its right choice by that choice's text.

import { listAt, put, type Table, textAt } from "../toml/data.ts";

/** With no text, the choice is taken out. The answer follows only a choice that is the one with its words. */
export function setChoice(question: Table, place: number, text: string | undefined): void {
  const answer = textAt(question, ["answer"]);
  const right = listAt(question, ["choices"]).flatMap((each, at) => (textAt(each) === answer ? at : []));
  if (answer && right.length === 1 && right[0] === place) put(question, ["answer"], text || undefined);
  put(question, ["choices", place], text);
}
