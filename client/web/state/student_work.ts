import { batch, computed, signal } from "@preact/signals-core";
import { maxNotebookBytes } from "#constants";
import * as wire from "#wire";
import { clock } from "../browser/socket.ts";
import { Stored } from "../browser/storage.ts";
import { type Notebook, readNotebook } from "../instruments/notebook.ts";
import { locale } from "../language/catalogue.ts";
import { watcher } from "../session/lists.ts";
import type { Message } from "../session/message.ts";
import { Outbox, type Unsent } from "../session/outbox.ts";
import type { Answer } from "../session/request_queue.ts";
import type { Session } from "../session/session.ts";

type Cell = Pick<Unsent & { kind: "cell" }, "row" | "name" | "unit">;

const cellKey = ({ row, name, unit }: Cell): string => JSON.stringify([row, name, unit]);

/** The worksheet and one student's work on it, as signals. The browser keeps what the server has not confirmed. */
export class StudentWork {
  readonly sheet = signal(new wire.Worksheet());
  /** A teacher has none. */
  readonly progress = signal<wire.Progress | undefined>(undefined);
  readonly responses = signal(new Map<string, wire.Response>());
  readonly notebook = signal(readNotebook(""));
  /** That of the present lesson. */
  readonly unsent = signal<Unsent[]>([]);
  /** Why an answer was not taken, by its question. */
  readonly refusals = signal(new Map<string, Message | undefined>());
  /** The step that the student is on, if they have a worksheet. */
  readonly step = computed(() => this.sheet.value.steps[(this.progress.value?.step ?? 0) - 1]);
  #session: Session;
  #tell: (answer: Answer) => void;
  #outbox: Outbox | undefined;
  #stored: Stored<Unsent[]> | undefined;
  /** What is in each question's box, where that is newer than the server's word. */
  #typed = signal(new Map<string, string>());
  #refusedCells = signal(new Map<string, { text: string; why: Message | undefined }>());
  #studentChanged = watcher();
  #sentAfresh = watcher();
  #unsentChanged = watcher();

  constructor(session: Session, tell: (answer: Answer) => void) {
    this.#session = session;
    this.#tell = tell;
  }

  /** Call it after all that the session does. */
  update(): void {
    const { sheet, progress, responses, notebook } = this.#session.worksheet;
    batch(() => {
      [this.sheet.value, this.progress.value, this.responses.value] = [sheet, progress, responses];
      if (!progress) return;
      // The personal code tells this student from one who had the same number before the server's data was erased.
      const { classId, personalCode } = this.#session.room.briefing;
      if (this.#studentChanged(classId, progress.studentId, personalCode))
        this.#openOutbox(`work ${classId} ${progress.studentId} ${personalCode}`);
      this.#publish();
      if (this.#sentAfresh(notebook, this.#outbox)) this.#startFrom(notebook?.text ?? "");
    });
    if (progress) this.#outbox?.poll(clock());
  }

  /** What the question's box shows. */
  textOf(question: string): string {
    const { draft = "", answer = "" } = this.responses.value.get(question) ?? {};
    return this.#typed.value.get(question) ?? (draft || answer);
  }

  isHandingIn(question: string): boolean {
    return this.unsent.value.some((each) => each.kind === "answer" && each.question === question);
  }

  type(question: string, text: string): void {
    this.#typed.value = new Map(this.#typed.value).set(question, text);
    this.#setRefusal(question, undefined);
    this.#add({ kind: "draft", lesson: this.#lesson, question, text });
  }

  handIn(question: string): void {
    if (this.isHandingIn(question)) return;
    const [key] = crypto.getRandomValues(new BigUint64Array(1));
    const [text, { hasDecimalComma }] = [this.textOf(question), locale.value.numbers];
    this.#setRefusal(question, undefined);
    this.#add({ kind: "answer", lesson: this.#lesson, question, text, key: `${key}`, hasDecimalComma });
  }

  /** What was typed into a cell, while the server has not confirmed it, or if it was refused. */
  unsavedCell(cell: Cell): { text: string; why?: Message | undefined } | undefined {
    const waiting = this.unsent.value.find((each) => each.kind === "cell" && cellKey(each) === cellKey(cell));
    return waiting ?? this.#refusedCells.value.get(cellKey(cell));
  }

  typeCell(cell: Cell, typed: string): void {
    const text = locale.value.numbers.forServer(typed);
    this.#refusedCells.value = new Map(
      [...this.#refusedCells.value].filter(([key]) => key !== cellKey(cell)),
    );
    if (this.#outbox) this.#add({ ...cell, kind: "cell", lesson: this.#lesson, text });
    else this.#session.requests.ask("TypeCell", { ...cell, row: BigInt(cell.row), text }).then(this.#tell);
  }

  /** A teacher's lasts as long as their page. */
  writeNotebook(changes: Partial<Notebook>): void {
    const notebook = { ...this.notebook.value, ...changes };
    const text = JSON.stringify(notebook);
    if (new Blob([text]).size > maxNotebookBytes) {
      this.#tell({ ok: false, message: { id: "notebook-full" } });
      return;
    }
    this.notebook.value = notebook;
    this.#add({ kind: "notebook", lesson: this.#lesson, text });
  }

  /** Erases what this browser keeps of the work. */
  forget(): void {
    this.#stored?.write(undefined);
    this.#stored = undefined;
  }

  get #lesson(): string {
    return this.sheet.value.lesson;
  }

  #openOutbox(name: string): void {
    const carried = this.#outbox?.unsent ?? []; // as when the teacher gives them a new code
    this.forget();
    this.#stored = new Stored("localStorage", name);
    const unsent = [...(this.#stored.read() ?? []), ...carried];
    this.#outbox = new Outbox(this.#session, unsent, (work, answer) => this.#onAnswer(work, answer));
  }

  #startFrom(notebook: string): void {
    const unsent = this.unsent.value;
    this.notebook.value = readNotebook(unsent.find(({ kind }) => kind === "notebook")?.text ?? notebook);
    this.#typed.value = new Map(
      unsent.flatMap((each) => ("question" in each ? [[each.question, each.text]] : [])),
    );
    this.refusals.value = new Map();
  }

  #add(work: Unsent): void {
    this.#outbox?.add(work);
    this.#publish();
    this.#outbox?.poll(clock());
  }

  #publish(): void {
    const unsent = this.#outbox?.unsent;
    if (!unsent || !this.#unsentChanged(unsent, this.#lesson)) return;
    this.#stored?.write(unsent.length > 0 ? unsent : undefined);
    this.unsent.value = unsent.filter(({ lesson }) => lesson === this.#lesson);
  }

  #onAnswer(work: Unsent, answer: Answer): void {
    batch(() => {
      this.#publish();
      if (answer.ok) return;
      if (work.kind === "answer") {
        this.type(work.question, this.#typed.value.get(work.question) ?? work.text);
        this.#setRefusal(work.question, answer.message);
        return;
      }
      if (work.kind !== "cell") this.#tell(answer);
      else if (!this.unsavedCell(work))
        this.#refusedCells.value = new Map(this.#refusedCells.value).set(cellKey(work), {
          text: work.text,
          why: answer.message,
        });
    });
  }

  #setRefusal(question: string, why: Message | undefined): void {
    if (this.refusals.value.get(question) !== why)
      this.refusals.value = new Map(this.refusals.value).set(question, why);
  }
}
