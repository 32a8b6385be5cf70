// The catalogues, the words of the scenes, and numbers.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { parse, Visitor } from "@fluent/syntax";
import * as wire from "../../client/web/generated/index.ts";
import { loadLocale, locale, sentenceOf } from "../../client/web/language/catalogue.ts";
import { NumberStyle } from "../../client/web/language/number_style.ts";
import { translated } from "../../client/web/language/scene_words.ts";
import { messageOf } from "../../client/web/session/message.ts";
import { eventually, startServer, teacherKey } from "./programs.js";
import { startSession } from "./tcp_session.js";

const root = process.env.PHYSROOM_SOURCE;
const read = (path) => readFileSync(`${root}/${path}`, "utf8");
const translations = ["es", "de"];

function sourcesIn(folder, ending) {
  return readdirSync(`${root}/${folder}`, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory())
      return ["node_modules", "generated"].includes(entry.name)
        ? []
        : sourcesIn(`${folder}/${entry.name}`, ending);
    return ending.test(entry.name) ? read(`${folder}/${entry.name}`) : [];
  });
}

/** The variables that each entry of a catalogue uses, by its id. */
function entriesOf(language) {
  const { body } = parse(
    ["", "builder."].map((part) => read(`client/web/locales/${part}${language}.ftl`)).join("\n"),
  );
  assert.deepEqual(
    body.filter(({ type }) => type === "Junk").map(({ content }) => content),
    [],
  );
  const variablesOf = (entry) => {
    const names = new Set();
    Object.assign(new Visitor(), { visitVariableReference: ({ id }) => names.add(id.name) }).visit(entry);
    return [...names].sort();
  };
  const entries = body
    .filter(({ type }) => type === "Message")
    .map((entry) => [entry.id.name, variablesOf(entry)]);
  assert.equal(new Map(entries).size, entries.length);
  return Object.fromEntries(entries);
}

async function joinAsTeacher(t, server) {
  const session = startSession(t, server.address, { teacherKey });
  await eventually("it joined", () => session.room.description);
  return session;
}

test("each translation has the English catalogue's entries, with their variables", () => {
  for (const language of translations) assert.deepEqual(entriesOf(language), entriesOf("en"));
});

test("the catalogue has each of the server's messages, and no entry that nothing uses", () => {
  const entries = entriesOf("en");
  const server = ["server", "common", "protocol"]
    .flatMap((folder) => sourcesIn(folder, /\.[ch]pp$/))
    .join("");
  const said = [...server.matchAll(/\bsay\(\s*"([a-z0-9-]+)"(?=([\s\S]*?);\n)/g)];
  assert.ok(said.length > 100);
  for (const [, id, rest] of said) {
    assert.ok(entries[`server-${id}`], id);
    for (const name of entries[`server-${id}`])
      assert.ok(rest.includes(`{"${name}",`), `${id} has no ${name}`);
  }
  const page = sourcesIn("client/web", /\.tsx?$/).join("");
  const built = [...page.matchAll(/\bt\(`([^`]+)`/g)].map(
    ([, id]) => new RegExp(`^${id.replace(/\$\{\w+\}/, "[a-z]+")}$`),
  );
  // The test `drafts` holds these to the server's formats, and to the palette.
  const isUsed = (id) =>
    /^(key|property|word|palette|placing|family)-/.test(id) ||
    page.includes(`"${id}"`) ||
    built.some((each) => each.test(id)) ||
    said.some(([, own]) => `server-${own}` === id);
  assert.deepEqual(
    Object.keys(entries).filter((id) => !isUsed(id)),
    [],
  );
  assert.deepEqual(
    [...page.matchAll(/(?:\bid: |refuse\(|fail\()"([a-z-]+)"/g)]
      .filter(([, id]) => !entries[id])
      .map(([, id]) => id),
    [],
  );
});

test("every word of the scenes, and the title of each lesson, that come with physroom are translated", async (t) => {
  const session = await joinAsTeacher(t, await startServer(t));
  const { room, requests } = session;
  const words = new Set(room.scenes.flatMap(({ title, topic }) => [title, topic]));
  for (const { name } of room.scenes) {
    await requests.ask("Watch", { scene: name });
    const { summary, settings, channels, presets, labels, arrows, handles, keys, actions } = room.description;
    const { page } = await requests.ask("ListColumns", { scene: name });
    const named = channels.filter((each) => each.name);
    const parts = [
      ...settings,
      ...named,
      ...presets,
      ...labels,
      ...arrows,
      ...handles,
      ...keys,
      ...actions,
      ...page.headings,
    ];
    const names = [...presets, ...settings.flatMap(({ marks }) => marks)].map((each) => each.name);
    for (const word of [
      summary,
      ...names,
      ...parts.flatMap(({ label, group, help, text }) => [label, group, help, text]),
    ])
      words.add(word);
  }
  const wanted = new Set(
    [...words]
      .filter((word) => /[a-z]/i.test(word ?? "") && !["true", "false"].includes(word))
      .map((word) => word.replace(/\d+/g, "#")),
  );
  for (const language of translations) {
    const listed = JSON.parse(read(`client/web/locales/${language}.scenes.json`));
    assert.deepEqual(
      [...wanted].filter((word) => !listed[word]),
      [],
    );
    assert.deepEqual(
      Object.keys(listed).filter((word) => !wanted.has(word)),
      [],
    );
    for (const word of wanted) assert.equal(listed[word].split("#").length, word.split("#").length, word);
  }

  for (const { name } of (await requests.ask("ListClass", {})).page.shelf) {
    await requests.ask("Order", { kind: wire.OrderKind.shelf_lesson, name });
    const own = room.briefing.translations.map(({ language, original }) => `${language} ${original}`);
    const keys = room.briefing.instructions ? ["instructions", "title"] : ["title"];
    assert.deepEqual(
      own.sort(),
      ["de", "es"].flatMap((language) => keys.map((key) => `${language} ${key}`)),
      name,
    );
  }
});

test("the server's refusals and news are read with labels, in the reader's language and numbers", async (t) => {
  const { room, requests } = await joinAsTeacher(t, await startServer(t));
  const set = async (name, value) =>
    (await requests.ask("SetValues", { values: [new wire.Assignment(name, value)] })).message;
  const [tooSmall, noChoice] = [await set("ceiling", "2.5"), await set("lift_mode", "x")];
  await set("mass4", "2.25");
  const news = messageOf(room.values.change, room.values.wording);
  const inLanguage = async (language) => {
    locale.value = await loadLocale("", [language]);
    return [tooSmall, noChoice, news].map((each) => sentenceOf(each, (term) => translated(term, [])));
  };
  assert.equal(tooSmall.english, "ceiling 2.5 m is too small: use 0, or 4 to 100 m");
  assert.deepEqual(await inLanguage("en-GB"), [
    "Ceiling: 2.5 m is too small. Use 0 or 4 to 100 m",
    "Mode: “x” is not a choice. Use same force or own weight",
    "Teacher set Yellow mass to 2.25 kg",
  ]);
  assert.deepEqual(await inLanguage("de-AT"), [
    "Decke: 2,5 m ist zu klein. Möglich: 0 oder 4 bis 100 m",
    "Modus: „x“ steht nicht zur Wahl. Möglich: gleiche Kraft oder Eigengewicht",
    "Teacher hat Masse Gelb auf 2,25 kg gesetzt",
  ]);
  assert.equal((await inLanguage("es-MX"))[2], "Teacher puso Masa amarilla en 2.25 kg");
  assert.equal((await inLanguage("fr"))[2], "Teacher set Yellow mass to 2,25 kg");
  assert.equal(sentenceOf({ id: "server-of-a-later-release", english: "its own words" }), "Its own words");
});

test("a name that runs from right to left is kept from reordering its sentence", async () => {
  locale.value = await loadLocale("en", []);
  assert.equal(sentenceOf({ id: "belongs-to", values: { owner: "שרה" } }), "That belongs to \u2068שרה\u2069");
  assert.equal(sentenceOf({ id: "belongs-to", values: { owner: "Zoë" } }), "That belongs to Zoë");
});

test("a reading has four significant figures, a region's decimal sign, and no e", () => {
  const values = [1 / 3, 0.25, 0, 12345.6, 8.788e-8, -3e-17, 5.972e24, Number.NaN];
  const [english, german] = [new NumberStyle("en"), new NumberStyle("de")];
  assert.deepEqual(
    values.map((value) => english.reading(value)),
    ["0.3333", "0.2500", "0.000", "12346", "8.788 × 10⁻⁸", "0.000", "5.972 × 10²⁴", "–"],
  );
  assert.deepEqual(
    [german.reading(1 / 3), german.exact(1234.5), german.exact(0.1 + 0.2)],
    ["0,3333", "1234,5", "0,3"],
  );
  assert.deepEqual(
    [german.forServer("1,125"), german.forServer("1.125"), english.forServer("1,125")],
    ["1.125", "1.125", "1,125"],
  );
});
