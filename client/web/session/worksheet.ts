import * as wire from "#wire";

export type WorksheetNews = wire.Worksheet | wire.Notebook | wire.Response | wire.Progress;

export function isWorksheetNews(message: unknown): message is WorksheetNews {
  return [wire.Worksheet, wire.Notebook, wire.Response, wire.Progress].some(
    (kind) => message instanceof kind,
  );
}

/** What the server has said of the lesson's worksheet, and of this student's work. Each part is replaced whole. */
export class WorksheetState {
  sheet = new wire.Worksheet();
  notebook: wire.Notebook | undefined;
  /** By the question's name. */
  responses = new Map<string, wire.Response>();
  /** It comes last, so the rest is whole once it is here. A teacher has none. */
  progress: wire.Progress | undefined;

  take(message: WorksheetNews): void {
    if (message instanceof wire.Worksheet) {
      if (message.lesson !== this.sheet.lesson) this.progress = undefined;
      this.sheet = message;
    } else if (message instanceof wire.Notebook) {
      [this.notebook, this.responses] = [message, new Map()];
    } else if (message instanceof wire.Response) {
      this.responses = new Map(this.responses).set(message.question, message);
    } else {
      this.progress = message;
    }
  }
}

/** Every question in order, each with the number of its step. */
export function questionsOf({ steps }: wire.Worksheet): { question: wire.Question; step: number }[] {
  return steps.flatMap(({ questions }, index) =>
    questions.map((question) => ({ question, step: index + 1 })),
  );
}

/** How the lesson lays out a scene's table, once this step has been reached. */
export function layoutOf({ tables }: wire.Worksheet, scene: string, step: number): wire.TableLayout {
  const reached = tables.filter((each) => each.scene === scene && each.step <= step);
  return reached.at(-1) ?? new wire.TableLayout();
}
