import { signal } from "@preact/signals-core";
import { changeNoticeTime, errorNoticeTime, readingTime, successNoticeTime } from "#constants";

export type Tone = "news" | "good" | "warning" | "error";

export interface Notice {
  text: string;
  tone: Tone;
}

const secondsFor = {
  news: changeNoticeTime,
  good: successNoticeTime,
  warning: successNoticeTime,
  error: errorNoticeTime,
};

/** One line at a time, for as long as it takes to read. A later one replaces it, unless that is news and this is an error. */
class Notices {
  readonly current = signal<Notice | undefined>(undefined);
  /** The last that was no mere news. A dialog shows it until something else is tried. */
  readonly outcome = signal<Notice | undefined>(undefined);
  #timer = 0;

  show(text: string, tone: Tone): void {
    const shown = this.current.peek();
    if (tone === "news" && shown?.tone === "error" && shown === this.outcome.peek()) return;
    this.current.value = { text, tone };
    if (tone !== "news") this.outcome.value = this.current.value;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => (this.current.value = undefined),
      1000 * (secondsFor[tone] + readingTime * text.length),
    );
  }
}

export const notices = new Notices();
