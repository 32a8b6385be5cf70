// The page's outbox against a real server, through broken links and a crash.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { Outbox } from "../../client/web/session/outbox.ts";
import { code, eventually, folderFor, recordsOf, startServer } from "./programs.js";
import { clock, startSession } from "./tcp_session.js";

const [students, questions, tries] = [30, 8, 3];

/** Lehmer's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("30 students on links that keep breaking, with a kill -9 half way: every confirmed answer is stored, once", async (t) => {
  const lesson = join(folderFor(t), "quiz.toml");
  const asked = Array.from({ length: questions }, (_, each) => `q${each}`);
  const tables = asked.map(
    (name) => `[[steps.questions]]\nname = "${name}"\nask = "?"\nanswer = 0.5\ntries = 9\n`,
  );
  writeFileSync(lesson, `title = "Quiz"\nscene = "incline"\n[[steps]]\ntitle = "All"\n${tables.join("")}`);
  let server = await startServer(t);
  await server.ctl("lesson", lesson);

  const random = seeded(20);
  const confirmed = [];
  let [lossRate, breaks] = [0, 0];
  const isLost = () => random() < lossRate && ++breaks;
  const pupils = Array.from({ length: students }, (_, number) => {
    const name = `Student ${number}`;
    const session = startSession(
      t,
      server.address,
      { code, name },
      { isLost, onPoll: () => outbox.poll(clock()) },
    );
    const outbox = new Outbox(session, [], (work, answer) => {
      assert.ok(answer.ok, answer.message?.english);
      if (work.kind === "answer") confirmed.push({ name, ...work });
    });
    return { session, outbox, number };
  });
  await eventually("all had their worksheets", () =>
    pupils.every(({ session }) => session.worksheet.progress),
  );

  lossRate = 0.03;
  for (const { outbox, number } of pupils) {
    for (let attempt = 1; attempt <= tries; ++attempt) {
      for (const [place, question] of asked.entries()) {
        const text = `${1000 * attempt + 10 * number + place}`;
        outbox.add({ kind: "answer", lesson: "Quiz", question, text, key: text, hasDecimalComma: false });
      }
    }
    outbox.add({ kind: "notebook", lesson: "Quiz", text: `notes of ${number}` });
  }

  const stored = async () => {
    const records = recordsOf((await server.ctl("export", "--answers")).split("\n"));
    const byPlace = new Map(records.map((each) => [`${each.student} ${each.question}`, each]));
    assert.equal(byPlace.size, records.length);
    return byPlace;
  };
  const all = students * questions * tries;
  await eventually("a third were confirmed", () => confirmed.length >= all / 3);
  await server.stop("SIGKILL");
  const beforeCrash = [...confirmed];
  assert.ok(beforeCrash.length < all);

  // Until the file has been read, nobody gets through to send anything again.
  lossRate = 1;
  const breaksBefore = breaks;
  server = await server.startAgain();
  const survivors = await stored();
  for (const { name, question, text } of beforeCrash)
    assert.ok(
      Number(survivors.get(`${name} ${question}`)?.answer) >= Number(text),
      `${name} ${question} ${text}`,
    );

  [lossRate, breaks] = [0.03, breaksBefore];
  await eventually("all was confirmed", () => pupils.every(({ outbox }) => outbox.unsent.length === 0));
  lossRate = 0;
  const final = await stored();
  assert.equal(confirmed.length, all);
  assert.equal(final.size, students * questions);
  assert.equal(new Set([...final.values()].map((each) => each.student_id)).size, students);
  for (const { name, question, text } of confirmed.filter((each) => each.text >= 1000 * tries)) {
    const { answer, tries: used } = final.get(`${name} ${question}`);
    assert.deepEqual([answer, used], [text, `${tries}`]);
  }
  assert.ok(breaks > students);
  t.diagnostic(
    `${all} answers, ${beforeCrash.length} of them confirmed before the crash, and ${breaks} broken links`,
  );
});
