// The builder's documents, with a real server and no browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import test from "node:test";
import { signal } from "@preact/signals-core";
import { Vector2 } from "three";
import { setChoice } from "../../client/web/drafts/choices.ts";
import { partFormat } from "../../client/web/drafts/files.ts";
import {
  emptyDraft,
  fileDraft,
  lessonDraft,
  pack,
  sceneDraft,
  withShelfScenes,
} from "../../client/web/drafts/opening.ts";
import { isTaken, rename, renamePart } from "../../client/web/drafts/references.ts";
import { Server } from "../../client/web/drafts/server.ts";
import { accessOf, setAccess, setupsUpTo, subjectOf, takeValues } from "../../client/web/drafts/setups.ts";
import { addReadout, amountOf, makeSlider } from "../../client/web/drafts/sliders.ts";
import { placeLabels } from "../../client/web/drawing/labels.ts";
import { Layout } from "../../client/web/drawing/layout.ts";
import { Snapper } from "../../client/web/drawing/snapping.ts";
import { Placer, palette } from "../../client/web/drawing/tools.ts";
import { Editor } from "../../client/web/editor/editor.ts";
import {
  copyPart,
  deleteSelected,
  dropSetting,
  editPart,
  withAttached,
} from "../../client/web/editor/part_actions.ts";
import { addBuilderTexts, wordsFor } from "../../client/web/editor/words.ts";
import { Workshop } from "../../client/web/editor/workshop.ts";
import { Viewport } from "../../client/web/scene_editor/viewport.ts";
import { notices } from "../../client/web/state/notices.ts";
import { copyOf, get, isTable, listAt, put, tableAt } from "../../client/web/toml/data.ts";
import { rewrite } from "../../client/web/toml/rewrite.ts";
import { parse } from "../../client/web/toml/syntax.ts";
import { code, eventually, folderFor, program, recordsOf, run, startServer, teacherKey } from "./programs.js";
import { clock, startSession } from "./tcp_session.js";

const root = process.env.PHYSROOM_SOURCE;
const namesIn = (folder) => readdirSync(`${root}/${folder}`).map((name) => name.replace(".toml", ""));
const sim = (...words) => run(program("physroom-sim"), ...words, "--every", "0.25", "--duration", "1");
const commentsOf = (text) =>
  parse(text)
    .comments.map(({ value }) => value)
    .sort();
const pixel = 1 / 160;

const storage = new Map();
const area = { getItem: (key) => storage.get(key), setItem: (key, value) => storage.set(key, value) };
Object.assign(globalThis, {
  location: { href: "http://127.0.0.1/" },
  window: { localStorage: area, sessionStorage: area },
});
globalThis.crypto ??= require("node:crypto").webcrypto;
addBuilderTexts();

function seeded(seed) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Object.assign(random, { pick: (items) => items[Math.floor(random() * items.length)] });
}

async function openWorkshop(t, host) {
  const session = startSession(t, host.address, { teacherKey });
  await eventually("it joined", () => session.room.description);
  const server = new Server(session.requests);
  const context = { linkProblem: signal(undefined) };
  const workshop = new Workshop(
    context,
    server,
    await server.inspect("formats"),
    await server.inspect("shelf_list"),
  );
  const { formats } = workshop;
  const open = async (draft) =>
    planned(
      new Editor(workshop, await withShelfScenes(formats, server, await workshop.listShelf(), await draft)),
    );
  return { workshop, server, formats, open, openLesson: (name) => open(lessonDraft(formats, server, name)) };
}

async function planned(editor) {
  await editor.plan.answered();
  return editor;
}

async function useTool(editor, name, ...places) {
  const tool = Object.values(palette)
    .flat()
    .find((each) => each.name === name);
  const picks = places.map((place) => new Vector2(...place));
  const outcome = editor.edit(({ scene }) =>
    tool.use(new Placer(scene, new Snapper(editor.layout.value, pixel), (each) => each), picks),
  );
  await planned(editor);
  return outcome;
}

async function simulate(t, editor, ...words) {
  const { formats, shelf } = editor.workshop;
  const path = `${folderFor(t)}/shared.toml`;
  writeFileSync(path, pack(formats, shelf.value, editor.draft));
  return sim("--lesson", path, ...words);
}

test("every scene and activity of the shelf, opened and saved again, runs as it did", async (t) => {
  const { open, openLesson, server } = await openWorkshop(t, await startServer(t));
  const folder = folderFor(t);
  const fromShelf = async (kind, name) => {
    writeFileSync(`${folder}/${name}.toml`, await server.read(kind, name));
    return `${folder}/${name}.toml`;
  };
  for (const name of namesIn("scenes")) {
    const [editor, first, text] = [
      await open(sceneDraft(name, name)),
      await sim(name),
      readFileSync(`${root}/scenes/${name}.toml`, "utf8"),
    ];
    assert.equal(editor.sceneText.value, text);
    // Written afresh from what it says, and with every part and setting under another name, it is saved as a new file.
    editor.setText("scene", rewrite("", editor.scene.value));
    editor.edit((documents) => {
      for (const part of Object.keys(documents.scene.parts)) rename(documents, "parts", part, `my_${part}`);
      for (const setting of Object.keys(documents.scene.settings))
        rename(documents, "settings", setting, `my_${setting}`);
    });
    const saved = await editor.save();
    assert.notEqual(editor.sceneName.value, name);
    assert.equal(await sim(await fromShelf("scene", editor.sceneName.value)), first, name);
    await server.order("unshelve", { name: saved.name });
  }
  for (const name of namesIn("lessons")) {
    const [editor, first] = [await openLesson(name), await sim("--lesson", name)];
    const text = readFileSync(`${root}/lessons/${name}.toml`, "utf8");
    assert.deepEqual([editor.files.value.lesson, (await editor.save()).name], [text, name]);
    editor.setText("lesson", rewrite("", editor.lesson.value));
    assert.equal(await sim("--lesson", await fromShelf("lesson", (await editor.save()).name)), first, name);
    if (editor.sceneText.value) editor.setText("scene", `${editor.sceneText.value}# and a comment\n`);
    assert.equal(await simulate(t, editor), first, name);
  }
});

const settingsOf = (editor) =>
  Object.keys(tableAt(editor.scene.value, ["settings"])).map((name) => ({ name }));
const settingNamed = (editor, name) => subjectOf(name, settingsOf(editor));
const plain = (data) => JSON.parse(JSON.stringify(data));

function editAtRandom(editor, random) {
  const { formats } = editor.workshop;
  const place = () => new Vector2(3 * random() - 1, 3 * random() - 1);
  const part = random.pick(editor.layout.value.parts) ?? { name: "" };
  const near = () => editor.layout.value.centreOf(random.pick(editor.layout.value.parts)) ?? place();
  const named = (kind) => random.pick(Object.keys(tableAt(editor.scene.value, [kind]))) ?? "";
  const kind = random.pick(["parts", "settings", "readouts"]);
  random.pick([
    () =>
      editor.edit(({ scene }) =>
        random
          .pick(Object.values(palette).flat())
          .use(new Placer(scene, new Snapper(editor.layout.value, pixel), (name) => name), [near(), near()]),
      ),
    () => editPart(editor, part.name, pixel, (each) => each.move(place())),
    () => editPart(editor, part.name, pixel, (each) => each.turn(random())),
    () => editPart(editor, part.name, pixel, (each) => random.pick(each.handles())?.drag(each, place())),
    () => copyPart(editor, part.name, pixel),
    () =>
      editor.edit((documents) => rename(documents, kind, named(kind), `name${Math.floor(1e6 * random())}`)),
    () => {
      editor.wantedSelection.value = [kind, named(kind)];
      deleteSelected(editor);
    },
    () =>
      editor.edit(({ scene }) => {
        const key = random.pick(
          partFormat(formats, tableAt(scene, ["parts", part.name]))?.keys.filter(
            ({ type }) => type === "number",
          ) ?? [],
        );
        if (key)
          makeSlider(formats, scene, ["parts", part.name, key.name], key, {
            name: key.name,
            label: 'It\'s "x"',
            present: 1,
          });
      }),
    () =>
      editor.edit(({ lesson }) =>
        put(
          lesson,
          ["steps"],
          [
            ...listAt(lesson, ["steps"]).slice(random.pick([0, 1])),
            { text: "a\n$\\frac12$", questions: [{ name: "q", ask: "?" }] },
          ],
        ),
      ),
    () => editor.edit(({ lesson }) => lesson.steps?.reverse()),
    () =>
      editor.edit(({ lesson, sceneName }) =>
        setAccess(
          lesson,
          ["scenes", sceneName],
          { ...settingNamed(editor, named("settings")), min: 0, max: 9, initial: 1 },
          random.pick(["locked", "random", ""]),
        ),
      ),
  ])();
}

test("seeded random edits keep every comment, and all undone give back the first files", async (t) => {
  const { open, openLesson } = await openWorkshop(t, await startServer(t));
  const drafts = [
    ...namesIn("scenes").map((name) => () => open(sceneDraft(name, name))),
    ...namesIn("lessons").map((name) => () => openLesson(name)),
  ];
  let steps = 0;
  for (const [seed, make] of drafts.entries()) {
    const [editor, random] = [await make(), seeded(seed)];
    const texts = () => [editor.files.value.lesson, editor.sceneText.value ?? ""];
    const first = texts();
    for (let edit = 0; edit < 15; ++edit) {
      editAtRandom(editor, random);
      await planned(editor);
      assert.notEqual(notices.current.value?.tone, "error", `seed ${seed}`);
      assert.deepEqual(texts().map(commentsOf), first.map(commentsOf), `seed ${seed}`);
      assert.doesNotMatch(
        editor.mistakeIn("scene")?.cause ?? "",
        /^no part|no setting|Error while parsing|nan/,
        `seed ${seed}`,
      );
    }
    const last = texts();
    for (; editor.history.canUndo; ++steps) editor.undo();
    assert.deepEqual(texts(), first, `seed ${seed}`);
    while (editor.history.canRedo) editor.redo();
    assert.deepEqual(texts(), last, `seed ${seed}`);
    editor.close();
    await planned(editor);
  }
  t.diagnostic(`${steps} edits of ${drafts.length} drafts`);
  assert.ok(steps > 10 * drafts.length);
});

test("a text is made to say anything else, however it was written, and loses no comment", () => {
  const odd = `# first
title = 'x' # after a value
a.b.c = 1
"odd key".'other' = [ # in a list
  1, # one
  [2, 3],
]
[parts.bob] # after a heading
  at = { x.y = 1, z = 2e3 }
[[steps]]
text = """two
lines"""
[steps.set]
m = 0x10
[[steps.questions]]
name = "q"
# between
[[steps]]
questions = [{ name = "r" }]
[scenes.ramp.random]
m = { from = 1, to = 2 }
# last`;
  const values = [
    1e21,
    -0.5,
    true,
    "it's",
    "a\\b",
    "x\n'''y'",
    "\u007f\u0001",
    [],
    {},
    [{ k: 1 }],
    { k: { j: [1] } },
  ];
  for (let seed = 0; seed < 300; ++seed) {
    const random = seeded(seed);
    let text = odd;
    for (let edit = 0; edit < 6; ++edit) {
      const data = copyOf(parse(text).data);
      const path = [];
      while (typeof get(data, path) === "object" && (path.length === 0 || random() < 0.7)) {
        const here = get(data, path);
        path.push(
          isTable(here)
            ? random.pick([...Object.keys(here), ...Object.keys(here), "new", "parts", "__proto__"])
            : Math.floor(random() * (here.length + 1)),
        );
      }
      const isListed = typeof path.at(-1) === "number" && isTable(get(data, [...path.slice(0, -1), 0]));
      put(data, path, random() < 0.3 ? undefined : isListed ? { name: "n" } : random.pick(values));
      assert.doesNotThrow(
        () => (text = rewrite(text, data)),
        `seed ${seed}: ${JSON.stringify([path, get(data, path)])} in\n${text}`,
      );
      assert.deepEqual(parse(text).data, data);
      assert.deepEqual(commentsOf(text), commentsOf(odd), `seed ${seed}`);
    }
  }
});

test("the palette makes every kind of part, and the inspector has words for every key", async (t) => {
  const { open, formats, workshop } = await openWorkshop(t, await startServer(t));
  const editor = await open(emptyDraft(formats, workshop.shelf.value, "All"));
  const steps = [
    ["track", [0, 0], [2, 0]],
    ["cart", [0.5, 0]],
    ["gate", [1, 0]],
    ["pulley", [2, 0]],
    ["weight", [2.2, -1]],
    ["rope", [0.5, 0], [2.1, -0.1], [2.2, -1]],
    ["wall", [0, 2], [3, 2]],
    ["ball", [1, 2.1]],
    ["force", [1, 2.1]],
    ["contact", [1, 2.1], [2.5, 2]],
    ["drag", [1, 2.1]],
    ["beam", [4, 0], [6, 0]],
    ["pin", [5, 0]],
    ["rod", [8, 2], [8.5, 1]],
    ["spring", [10, 2], [10, 1]],
    ["launcher", [12, 0]],
    ["curve", [0, 5], [2, 5]],
    ["loop", [5, 5]],
    ["ring", [8, 5]],
  ];
  for (const [tool, ...places] of steps) assert.ok((await useTool(editor, tool, ...places)).name, tool);
  assert.deepEqual(
    steps.map(([tool]) => tool).sort(),
    Object.values(palette)
      .flat()
      .map(({ name }) => name)
      .sort(),
  );
  assert.equal(editor.mistakeIn("scene"), undefined);
  assert.deepEqual(
    new Set(editor.layout.value.parts.map(({ kind }) => kind)),
    new Set(formats.parts.map(({ name }) => name)),
  );
  for (const part of editor.layout.value.parts)
    assert.ok(editor.layout.value.shapesOf(part, pixel).length > 0, part.name);

  // Each number of each part becomes a slider, and then a number again, and the motion is the same throughout.
  const first = await simulate(t, editor);
  for (const { name } of editor.layout.value.parts.slice(0, 12)) {
    editor.edit(({ scene }) => {
      for (const key of partFormat(formats, scene.parts[name]).keys.filter(({ type }) => type === "number"))
        if (amountOf(formats, scene.parts[name][key.name], key))
          makeSlider(formats, scene, ["parts", name, key.name], key, { name: key.name, label: name });
    });
  }
  assert.equal(await simulate(t, await planned(editor)), first);
  for (const { name } of editor.layout.value.settings) dropSetting(editor, name);
  await new Promise((resolve) => editor.whenPlanned(resolve));
  assert.deepEqual([await simulate(t, editor), editor.scene.value.settings], [first, undefined]);

  const tables = Object.values(formats)
    .flat()
    .filter((each) => each.keys && !Array.isArray(each));
  const keys = tables.flatMap((each) => each.keys).filter(({ type }) => type !== "nested");
  const wanted = [
    ...keys.map(({ name }) => ["key", name]),
    ...keys.flatMap(({ words }) => words.map((word) => ["word", word])),
    ...formats.parts.flatMap(({ properties }) => properties.map(({ name }) => ["property", name])),
    ...Object.values(palette)
      .flat()
      .flatMap(({ name }) => [
        ["palette", name],
        ["placing", name],
      ]),
  ];
  assert.deepEqual(
    wanted.filter(([kind, name]) => wordsFor(kind, name) === name && name !== "x"),
    [],
  );
});

test("a pendulum that is drawn has the textbook's period, at any length of its slider", async (t) => {
  const { open, formats, workshop } = await openWorkshop(t, await startServer(t));
  const editor = await open(emptyDraft(formats, workshop.shelf.value, "Pendulum"));
  await useTool(editor, "rod", [0, 2], [0.2, 1]);
  editor.edit(({ scene }) => {
    makeSlider(
      formats,
      scene,
      ["parts", "ball", "at", "length"],
      { name: "length", unit: "m" },
      { name: "L", label: "L" },
    );
    put(scene, ["parts", "ball", "at", "angle"], "1°");
    put(scene, ["readouts", "T"], { period_of: "ball.x" });
  });
  const path = `${folderFor(t)}/pendulum.toml`;
  writeFileSync(path, editor.sceneText.value);
  const rows = recordsOf(
    (await run(program("physroom-sim"), path, "--set", "L=0.5", "--every", "5")).split("\n"),
  );
  // A swing of an angle a is slower than the ideal by a² / 16.
  const textbook = 2 * Math.PI * Math.sqrt(0.5 / 9.81) * (1 + (Math.PI / 180) ** 2 / 16);
  assert.ok(Math.abs(rows.at(-1).T / textbook - 1) < 1e-7, rows.at(-1).T);
});

test("a load that is roped to a movable pulley hangs from its axle, and a part's copy and new name take its sliders along", async (t) => {
  const { open, formats, workshop } = await openWorkshop(t, await startServer(t));
  const editor = await open(emptyDraft(formats, workshop.shelf.value, "Tackle"));
  await useTool(editor, "pulley", [0, 1]);
  editor.edit(({ scene }) => put(scene, ["parts", "pulley", "pinned"], false));
  for (const step of [
    ["pulley", [0.2, 2]],
    ["weight", [0.3, 1.4]],
    ["rope", [-0.1, 2.5], [0, 1], [0.2, 2], [0.3, 1.4]],
    ["weight", [0, 0.5]],
    ["rope", [0, 1], [0, 0.5]],
  ]) {
    await planned(editor);
    await useTool(editor, ...step);
  }
  editor.edit((documents) => {
    makeSlider(
      formats,
      documents.scene,
      ["parts", "weight", "mass"],
      { name: "mass", unit: "kg" },
      { name: "weight_mass", label: "Weight: Mass" },
    );
    addReadout(documents.scene, "weight_ay", { value: "weight.ay" });
    renamePart(documents, "weight", "effort");
  });
  // The load rises half as fast as the effort falls, so with equal masses that falls at 2 g / 5.
  const [start] = recordsOf((await simulate(t, editor)).split("\n"));
  assert.ok(Math.abs(start.effort_ay / (-0.4 * 9.81) - 1) < 1e-7, start.effort_ay);
  copyPart(editor, "effort", pixel);
  await new Promise((resolve) => editor.whenPlanned(resolve));
  const { parts, settings } = editor.scene.value;
  assert.deepEqual(
    [parts.effort.mass, parts.effort2.mass].map((name) => settings[name].label),
    ["Effort: Mass", "Effort2: Mass"],
  );
});

test("saving replaces only the file that was opened, and only while no class's work depends on it", async (t) => {
  const host = await startServer(t);
  const { open, openLesson, formats, workshop, server } = await openWorkshop(t, host);
  const editor = await open(emptyDraft(formats, workshop.shelf.value, "Drop"));
  const setMass = (of, mass) => of.edit(({ scene }) => put(scene, ["parts", "ball", "mass"], mass));
  const massOf = async (scene) => parse(await server.read("scene", scene)).data.parts.ball.mass;
  const saved = async (of) => {
    const { name, title, kept } = await of.save();
    return [name, title, of.sceneName.value, kept];
  };
  await useTool(editor, "ball", [0, 1]);
  editor.edit(({ lesson }) =>
    put(lesson, ["steps"], [{ questions: [{ name: "m", ask: "Its mass?", answer: 2 }] }]),
  );
  assert.deepEqual(await saved(editor), ["drop_lesson", "Drop", "drop", undefined]);
  editor.undo();
  assert.equal(editor.lesson.value.scene, "drop");
  editor.redo();
  setMass(editor, 2);
  assert.deepEqual(
    [...(await saved(editor)), await massOf("drop")],
    ["drop_lesson", "Drop", "drop", undefined, 2],
  );

  await server.order("shelf_lesson", { name: "drop_lesson" });
  await run(program("physroom-ctl"), "answer", host.address, "--code", code, "--name", "Ana", "m=2");
  const ben = startSession(t, host.address, { code, name: "Ben" });
  assert.ok((await ben.record(await eventually("he saw it", () => ben.timeline?.picture(clock())))).ok);
  ben.leave();
  const exported = async () => [await host.ctl("export"), await host.ctl("export", "--answers")];
  const before = await exported();
  editor.edit(({ lesson, scene }) => {
    put(lesson, ["steps", 0, "text"], "Only words");
    put(scene, ["parts", "ball", "colour"], "teal");
  });
  assert.deepEqual(await saved(editor), ["drop_lesson", "Drop", "drop", undefined]);

  // The class goes on to another lesson, and its rows and answers still count.
  await server.order("shelf_lesson", { name: "free-fall" });
  setMass(editor, 3);
  assert.deepEqual(await saved(editor), ["drop_2_lesson", "Drop (2)", "drop_2", "used"]);
  assert.deepEqual([await massOf("drop"), await massOf("drop_2"), ...(await exported())], [2, 3, ...before]);

  const other = await openLesson("drop_2_lesson");
  setMass(other, 4);
  setMass(editor, 5);
  assert.deepEqual(
    [(await saved(other))[2], (await saved(editor)).slice(2)],
    ["drop_2", ["drop_3", "changed"]],
  );
  assert.deepEqual([await massOf("drop_2"), await massOf("drop_3")], [4, 5]);
  await assert.rejects(
    server.order("shelve", { number: workshop.shelf.value.edition - 1 }, [["drop", editor.sceneText.value]]),
    /changed meanwhile/,
  );

  // Two tabs change different files of one lesson.
  for (const order of [1, -1]) {
    const [first, second] = [await openLesson("drop_2_lesson"), await openLesson("drop_2_lesson")];
    const changes = [
      (of) => setMass(of, 8 + order),
      (of) => of.edit(({ lesson }) => put(lesson, ["summary"], `${order}`)),
    ];
    for (const [place, each] of [first, second].entries())
      changes.at(order * place + Math.min(order, 0))(each);
    await first.save();
    assert.equal((await second.save()).kept, "changed");
    assert.deepEqual((await openLesson("drop_2_lesson")).uploads(), first.uploads());
  }

  // A colleague's file takes over no answers, and the place of no scene of the same name.
  const theirs = `scene = "drop"\n[scene_files]\ndrop = '''${editor.sceneText.value}'''`;
  await assert.rejects(server.order("lesson", {}, [["theirs", theirs]]), /has another scene called "drop"/);
  await assert.rejects(
    server.order("lesson", {}, [["theirs", `title = "Drop"\n${theirs.replaceAll("drop", "fall")}`]]),
    /has another lesson called "Drop"/,
  );
  await (await open(fileDraft(formats, [["theirs.toml", theirs]]))).save();
  assert.equal(await massOf("drop"), 2);
});

test("a scene is kept for the answers that depend on it, and for another lesson's later step", async (t) => {
  const host = await startServer(t);
  const { open, formats, server } = await openWorkshop(t, host);
  const scene = 'settings.m = { value = 2 }\nparts.b = { is = "ball", at = [0, 1], mass = "m" }\n';
  const question = '[[steps.questions]]\nname = "m"\nask = "?"\nanswer = "m"\n';
  const savedWith = async (editor, mass) => {
    editor.edit((documents) => put(documents.scene, ["settings", "m", "value"], mass));
    return [(await editor.save()).kept, editor.sceneName.value];
  };
  const editor = await open(
    fileDraft(formats, [
      ["drop.toml", scene],
      ["first.toml", `scene = "drop"\n[[steps]]\n${question}`],
    ]),
  );
  const { name } = await editor.save();
  await server.order("shelf_lesson", { name });
  await run(program("physroom-ctl"), "answer", host.address, "--code", code, "--name", "Ana", "m=2");
  await server.order("shelf_lesson", { name: "free-fall" });
  assert.deepEqual(await savedWith(editor, 5), ["used", "drop_2"]);
  await server.order("shelve", {}, [
    ["second", `scene = "balls"\n[[steps]]\n[[steps]]\nscene = "drop_2"\n${question}`],
  ]);
  assert.deepEqual(await savedWith(editor, 6), ["used", "drop_3"]);
});

test("an edit takes along what refers to it, waits for the plan, and spoils no answer or unknown", async (t) => {
  const { open, formats } = await openWorkshop(t, await startServer(t));
  const scene =
    'settings.m = { value = 2 }\nsettings.w = { value = 3 }\nparts.a = { is = "ball", at = [0, 1], mass = "m" }\nparts.b = { is = "ball", at = [1, 1], mass = "w" }\nreadouts.y = { value = "a.y", unit = "m" }\n';
  const steps =
    '# first\n[[steps]]\ntitle = "One" # 1\n\n# second\n[[steps]]\ntitle = "Two" # 2\n[[steps.questions]]\nname = "q"\nask = "?"\nanswer = "w / m"\n';
  const lesson = `scene = "two"\n[scenes.two]\nrandom = { M = { from = 1, to = 2 } }\nhidden_readouts = ["y_m"]\n\n${steps}`;
  const editor = await open(
    fileDraft(formats, [
      ["two.toml", scene],
      ["lesson.toml", lesson],
    ]),
  );
  editor.edit((documents) => {
    rename(documents, "settings", "m", "heavy");
    rename(documents, "readouts", "y", "height");
    put(documents.scene, ["parts", "a", "at"], [7, 1]);
  });
  editPart(editor, "a", pixel, (part) => part.move(new Vector2(0.5, 0)));
  editor.wantedSelection.value = ["parts", "b"];
  deleteSelected(editor);
  editPart(editor, "b", pixel, (part) => part.move(new Vector2(0.5, 0)));
  await new Promise((resolve) => editor.whenPlanned(resolve));
  assert.deepEqual(plain(editor.scene.value.parts), {
    a: { is: "ball", at: [7.5, 1], mass: "heavy" },
  });
  editor.edit(({ lesson: data }) =>
    takeValues(
      data,
      setupsUpTo(data, "two", ["steps", 0]),
      [
        ["heavy", 9],
        ["w", 4],
      ],
      settingsOf(editor),
    ),
  );
  editor.edit(({ lesson: data }) => data.steps.reverse());
  assert.match(
    editor.files.value.lesson,
    /random = \{ heavy = .*\nhidden_readouts = \["height"\]\n\n# second\n\[\[steps\]\]\ntitle = "Two" # 2\n[^#]*"w \/ heavy"\n\n# first\n\[\[steps\]\]\ntitle = "One" # 1\nset = \{ w = 4 \}\n$/,
  );
});

test("a deletion shows students no readout that was hidden, and tells of what it changes in the worksheet", async (t) => {
  const { openLesson, formats, workshop } = await openWorkshop(t, await startServer(t));
  const editor = await openLesson("weigh-the-cart");
  const setup = () => editor.lesson.value.scenes.cart_and_weight;
  const sharedTitle = () => parse(pack(formats, workshop.shelf.value, editor.draft)).data.title;
  assert.equal(sharedTitle(), editor.title);
  editor.edit(({ lesson }) =>
    put(lesson, ["scenes", "cart_and_weight", "calculated"], { twice: "2 * gravity" }),
  );
  notices.current.value = undefined;
  editor.wantedSelection.value = ["readouts", "gate_time"];
  deleteSelected(editor);
  assert.deepEqual([setup().readouts, notices.current.value.tone], [[], "warning"]);
  dropSetting(editor, "gravity");
  await new Promise((resolve) => editor.whenPlanned(resolve));
  assert.equal(setup().calculated.twice, "2 * 9.81");
  assert.equal(sharedTitle(), `${editor.title} (2)`);
});

test("a worksheet tells M from m, keeps its scene, and takes a value for what is no longer unknown", async (t) => {
  const { open, formats } = await openWorkshop(t, await startServer(t));
  const scene =
    'gravity = "pull"\n[Settings]\nM = { value = 2 }\nm = { value = 1 }\npull = { value = 9 }\n[Parts]\nb = { is = "ball", at = [0, 1], mass = "M + m" }\n';
  const editor = await open(
    fileDraft(formats, [
      ["pair.toml", scene],
      ["lesson.toml", '[scenes.pair]\nlocked = ["PULL"]\n'],
    ]),
  );
  const setup = ["scenes", "pair"];
  const give = (name, access) =>
    editor.edit(({ lesson }) =>
      setAccess(lesson, setup, { ...settingNamed(editor, name), min: 0, max: 9, initial: 2 }, access),
    );
  give("pull", "");
  assert.equal(editor.lesson.value.scene, "pair");
  give("M", "random");
  give("m", "locked");
  assert.deepEqual(
    ["M", "m"].map((name) => accessOf(editor.lesson.value, setup, settingNamed(editor, name))),
    ["random", "locked"],
  );
  editor.edit(({ lesson }) => {
    lesson.steps = [{ title: "One" }, { set: { M: 1 }, unlocked: ["M"] }, { title: "Three" }];
    for (const step of [0, 2])
      takeValues(
        lesson,
        setupsUpTo(lesson, "pair", ["steps", step]),
        [
          ["M", 7],
          ["m", 3],
        ],
        settingsOf(editor),
      );
  });
  assert.deepEqual(plain(editor.lesson.value.steps.map(({ set }) => set)), [
    { m: 3 },
    { M: 1 },
    { M: 7, m: 3 },
  ]);

  const renamings = [
    ["m", "g"],
    ["m", "t"],
    ["m", "pi"],
    ["m", "M"],
    ["pull", "g"],
    ["m", "light"],
  ];
  assert.deepEqual(
    renamings.map((names) => isTaken(editor.scene.value, "settings", ...names)),
    [true, true, true, true, false, false],
  );
  await editor.save();
  editor.setText("scene", `${editor.sceneText.value}# unsaved\n`);
  assert.equal(editor.isSaved.value, false);
});

test("the right answer follows its own choice, and no other", () => {
  const after = (question, ...changes) => {
    for (const change of changes) setChoice(question, ...change);
    return question.answer;
  };
  assert.equal(after({ choices: ["2", "5"], answer: "2" }, [0, "3"]), "3");
  assert.equal(after({ choices: ["2", "5"], answer: "2" }, [1, "2"], [1, "20"]), "2");
  assert.equal(after({ choices: ["A", "B"] }, [0, ""], [0, "Yes"]), undefined);
  assert.equal(after({ choices: ["A", "B", "C"], answer: "B" }, [1, undefined]), undefined);
});

test("a part keeps its shape when it is moved, though both of its ends use one slider", async (t) => {
  const { open, formats } = await openWorkshop(t, await startServer(t));
  const scene =
    'settings.h = { value = 1, unit = "m" }\nparts.ramp = { is = "track", from = [0, "h"], to = [2, "h + 0.5"] }\nparts.cart = { is = "cart", on = "ramp" }\n';
  const editor = await open(fileDraft(formats, [["ramp.toml", scene]]));
  editPart(editor, "ramp", pixel, (part) => part.move(new Vector2(0, 1)));
  const { points } = (await planned(editor)).layout.value.part("ramp");
  assert.deepEqual([points.from, points.to], [[[0, 2]], [[2, 2.5]]]);
});

test("a pivot stays on the end of a beam whose place is typed, and one undo takes both back", async (t) => {
  const { open, formats } = await openWorkshop(t, await startServer(t));
  const scene =
    '[parts]\nstick = { is = "beam", from = [0.5, 2], to = { length = 1, angle = "-85°" } }\npivot = { is = "pin", body = "stick", at = [0.5, 2] }\n';
  const [editor, gesture] = [await open(fileDraft(formats, [["stick.toml", scene]])), {}];
  withAttached(editor, "stick", gesture, () =>
    editor.edit((documents) => put(documents.scene, ["parts", "stick", "from", 0], 1), gesture),
  );
  await new Promise((resolve) => editor.whenPlanned(resolve));
  assert.deepEqual(editor.scene.value.parts.pivot.at, [1, 2]);
  editor.undo();
  assert.equal(editor.sceneText.value, scene);
});

test("a room's setup has its values and locks, and its lesson's unknowns and sensors, but not what it drew", async (t) => {
  const host = await startServer(t, ["--lesson", "weigh-the-cart"]);
  const { server } = await openWorkshop(t, host);
  await host.ctl("lock", "hanging_mass=250");
  assert.deepEqual(await server.setupOfRoom("cart_and_weight"), {
    set: { hanging_mass: 250 },
    random: { cart_mass: { from: 0.4, to: 1.6, step: 0.01 } },
    locked: ["hanging_mass", "friction", "gravity"],
    readouts: ["gate_time_s"],
    sensors: { gate_time_s: { noise: "0.5%", resolution: 0.0001 } },
  });
});

test("the plan of a file at the limits comes whole, in several messages", async (t) => {
  const { server } = await openWorkshop(t, await startServer(t));
  const tracks = Array.from(
    { length: 299 },
    (_, n) => `t${n} = { is = "track", centre = [${n}.123, 1.456], radius = 0.789 }\n`,
  );
  const plan = await server.inspect("plan", [
    ["large", `[parts]\nb = { is = "ball", at = [0, -9] }\n${tracks.join("")}`],
  ]);
  assert.ok(JSON.stringify(plan).length > 65536);
  assert.deepEqual([plan.parts.length, plan.mistake], [300, undefined]);
});

test("the names of bodies in a row cover neither each other nor a body", () => {
  const centres = [0, 24, 48, 72].map((x) => new Vector2(x, 0));
  const boxes = placeLabels(centres.map((centre) => ({ centre, radius: 10, size: new Vector2(40, 14) })));
  for (const [place, box] of boxes.entries()) {
    const inner = box.clone().expandByScalar(-0.5);
    assert.ok(boxes.every((other, at) => at === place || !inner.intersectsBox(other)));
    assert.ok(centres.every((centre) => inner.distanceToPoint(centre) > 10));
  }
});

test("a scene that is all in view stays so in a narrower drawing, and a close view is left alone", () => {
  const ball = (x) => ({ name: `b${x}`, kind: "ball", numbers: { radius: 0.1 }, points: {}, centre: [x, 0] });
  const [layout, view] = [new Layout({ parts: [ball(0), ball(4)] }), new Viewport()];
  view.fit(layout);
  view.resize(new Vector2(300, 600), layout);
  for (const x of [0, 4]) assert.ok(Math.abs(view.toScreen(new Vector2(x, 0)).x - 150) < 150);
  view.zoom(3);
  const close = view.pixel.value;
  view.resize(new Vector2(200, 600), layout);
  assert.equal(view.pixel.value, close);
});

test("a draft that an earlier release kept opens whole", async (t) => {
  const { workshop } = await openWorkshop(t, await startServer(t));
  storage.set("physroom / draft 1 1-2", readFileSync(`${root}/tests/fixtures/draft-1.json`, "utf8"));
  const editor = await planned(new Editor(workshop, workshop.store.read("1-2")));
  assert.deepEqual([editor.title, editor.layout.value.part("ball").numbers.mass], ["Half done", 7]);
});

test("a student's page holds nothing of the builder's", () => {
  const site = program("../share/physroom/web");
  const closure = (...names) => {
    for (const name of names)
      for (const [, other] of readFileSync(`${site}/${name}`, "utf8").matchAll(
        /"(?:\.\/)?([\w-]+\.(?:js|css))"/g,
      ))
        if (!names.includes(other)) names.push(other);
    return names.map((name) => readFileSync(`${site}/${name}`, "utf8")).join("");
  };
  const [student, builder] = [closure("index.html"), closure("build.html")];
  for (const mark of [
    "TOMLKeyValue",
    "Hanging length",
    "Hängelänge",
    ".scene-editor",
    "rests_on",
    "scene_files",
    "drawing-host",
  ])
    assert.deepEqual([student.includes(mark), builder.includes(mark)], [false, true], mark);
});
