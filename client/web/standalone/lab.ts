import { computed, signal } from "@preact/signals-core";
import * as wire from "#wire";
import { Connection } from "../join/connection.ts";
import { t } from "../language/catalogue.ts";
import type { Message } from "../session/message.ts";
import type { Context } from "../state/context.ts";
import { CoreWorker } from "./core_worker.ts";
import { fragmentOf, type LabLink } from "./lab_link.ts";
import { type Saved, SavedLab } from "./saved_lab.ts";

/** Nobody but this page can reach its core, so the key guards nothing. */
const teacherKey = "the page's own teacher";
const room = "1";

function joined(connection: Connection): Promise<Context> {
  return new Promise((resolve) => connection.context.subscribe((context) => context && resolve(context)));
}

/**
 * A lab for one person, with its server in the page. They are its student, so a lesson's locks and hidden values
 * hold for them. A second session is its teacher, which loads lessons and files and lists the rows for the graph.
 */
export class Lab {
  readonly contexts = signal<{ student: Context; teacher: Context } | undefined>(undefined);
  /** Why the lab is over. */
  readonly problem = computed(
    () => this.#failure.value ?? this.#student.problem.value ?? this.#teacher.problem.value,
  );
  /** Why rows will not outlast the page. */
  readonly storageProblem = signal<Message | undefined>(undefined);
  /** Why the link could not be followed. It stays, or a student would measure with the wrong settings. */
  readonly linkProblem = signal<Message | undefined>(undefined);
  #link: LabLink;
  #saved: SavedLab;
  /** It is false when what is saved could not be read, and so must not be written over. */
  #maySave = true;
  #database: Uint8Array | undefined;
  #failure = signal<Message | undefined>(undefined);
  #core = new CoreWorker({
    onChange: (database) => {
      // A row is confirmed only once the browser has it. Nothing else waits for that.
      this.#database = database;
      const saving = this.#save();
      return this.#student.context.peek()?.session.unconfirmed.size ? saving : undefined;
    },
    onFailure: (why) => this.#end({ id: "lab-failed", values: { why } }),
  });
  #student = new Connection(this.#core.makeLine);
  #teacher = new Connection(this.#core.makeLine);

  constructor(link: LabLink) {
    this.#link = link;
    this.#saved = new SavedLab(fragmentOf(link));
  }

  async start(): Promise<void> {
    let saved = await this.#saved.take().catch((why) => this.#keepNothing(`${why}`));
    let problem = await this.#core.start(saved.database, teacherKey);
    if (problem && saved.database) {
      saved = this.#keepNothing(problem);
      problem = await this.#core.start(undefined, teacherKey);
    }
    if (problem) return this.#end({ id: "lab-failed", values: { why: problem } });

    this.#student.run({ name: t("own-name"), room, seat: 1, token: saved.hello?.token ?? [] });
    const student = await joined(this.#student);
    this.#teacher.run({ name: t("teacher-name"), room, teacherKey, concealsHidden: true });
    const teacher = await joined(this.#teacher);
    await this.#followLink(student, teacher, saved);
    // The teacher keeps to the student's scene, so that no second scene runs, and the graph is of this one.
    const scene = computed(() => student.room.values.scene);
    scene.subscribe((name) => {
      teacher.session.requests.ask("Watch", { scene: name });
      this.#save();
    });
    this.contexts.value = { student, teacher };
  }

  /** Forgets the rows, the settings and the files that were opened, and starts again. */
  async erase(): Promise<void> {
    this.#maySave = false;
    await this.#saved.erase().catch(() => undefined); // then nothing was kept
    location.reload();
  }

  async #followLink(student: Context, teacher: Context, saved: Saved): Promise<void> {
    // A lesson or a file that was opened since takes the link's place.
    const isOvertaken = !this.#link.lesson && student.room.briefing.lesson !== "";
    const { lesson, scene, values } = isOvertaken ? { lesson: "", scene: "", values: [] } : this.#link;
    const { requests } = student.session;
    const last = scene || lesson ? undefined : saved.hello?.scene;
    if (last) await requests.ask("Watch", { scene: last });
    const steps = [
      lesson &&
        (() => teacher.session.requests.ask("Order", { kind: wire.OrderKind.shelf_lesson, name: lesson })),
      scene && (() => requests.ask("Watch", { scene })),
      values.length > 0 && (() => requests.ask("SetValues", { values })),
    ];
    for (const step of steps) {
      const answer = step ? await step() : undefined;
      if (!answer || answer.ok) continue;
      this.linkProblem.value = { id: "link-not-followed", values: { why: answer.message ?? "" } };
      return;
    }
  }

  #keepNothing(why: string): Saved {
    this.#maySave = false;
    this.storageProblem.value = { id: "rows-not-kept", values: { why } };
    return {};
  }

  async #save(): Promise<void> {
    const [database, session] = [this.#database, this.#student.context.peek()?.session];
    if (!this.#maySave || !database || !session) return;
    const hello = { token: session.hello.token, scene: session.room.values.scene };
    try {
      if (!(await this.#saved.write({ database, hello }))) this.#end({ id: "lab-in-another-tab" });
      this.storageProblem.value = undefined;
    } catch (why) {
      this.storageProblem.value = { id: "rows-not-kept", values: { why: `${why}` } };
    }
  }

  #end(why: Message): void {
    this.#core.stop();
    this.#failure.value = why;
    for (const connection of [this.#student, this.#teacher]) connection.context.peek()?.session.end(why);
  }
}
