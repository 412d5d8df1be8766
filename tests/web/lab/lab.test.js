import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Engine } from "../../../src/konigsberg/web/engine/index.js";
import { agendaOf, askAll } from "../../../src/konigsberg/web/lab/agenda.js";
import { caseOf, firstMoveGroups } from "../../../src/konigsberg/web/lab/cases.js";
import { examplesOf, examplesOpen } from "../../../src/konigsberg/web/lab/examples.js";
import { Inquiry } from "../../../src/konigsberg/web/lab/inquiry.js";
import { Notebook, signOf } from "../../../src/konigsberg/web/lab/notebook.js";
import { measuresOf } from "../../../src/konigsberg/web/lab/samples.js";
import { balanceOf, findingsOf } from "../../../src/konigsberg/web/lab/verdict.js";
import { Game, Position, Rules } from "../../../src/konigsberg/web/rules/index.js";
import { emptyStorage } from "../lib/browser-storage.js";

const SMALL = "2025-01,board=2-3-2";
const engine = new Engine();
const baseline = readFileSync(
  new URL("../../../docs/findings/baseline.tsv", import.meta.url),
  "utf8",
)
  .trim()
  .split(/\r?\n/)
  .map((row) => row.split("\t"));
const baselineSigns = (rules) =>
  baseline
    .find((row) => row[0] === "moves" && row[1] === rules)[3]
    .split(" ")
    .map((each) => signOf(each.split("=")[1], 1))
    .join("");

function inquire(...texts) {
  const notebook = new Notebook();
  return texts.map((text) => new Inquiry(Rules.parse(text), notebook));
}

async function solved(...texts) {
  emptyStorage();
  const inquiries = inquire(...texts);
  await askAll(agendaOf(inquiries), engine);
  return inquiries;
}

/** Rule sets of the standard board, with the independent solver's answers as if the lab had found them. */
function fromBaseline(...texts) {
  emptyStorage();
  const inquiries = inquire(...texts);
  const { values, moves } = inquiries[0].notebook;
  for (const [kind, rules, start, value] of baseline) {
    const { key } = caseOf(Rules.parse(rules), start.split("/")[0]);
    if (kind === "value") values.known.set(key, signOf(value, 1));
  }
  for (const { rules, plain } of inquiries) moves.set(`${plain}`, baselineSigns(`${rules}`));
  return inquiries;
}

test("cases that share a key share a value, and 90 starts need 26 searches", () => {
  const seen = new Map();
  const rows = baseline.filter(([kind]) => kind === "value");
  for (const [, rules, start, value] of rows) {
    const { key } = caseOf(Rules.parse(rules), start.split("/")[0]);
    assert.equal(seen.get(key) ?? value, value, key);
    seen.set(key, value);
  }
  assert.ok(seen.size < rows.length);
  emptyStorage();
  const [{ starts }] = inquire("2025-06");
  assert.deepEqual([starts.length, new Set(starts.map(({ key }) => key)).size], [90, 26]);
  const signs = baselineSigns("2025-06");
  const groups = firstMoveGroups(Rules.parse("2025-06"));
  assert.equal(
    groups.length,
    802 / 2 + groups.filter(({ places }) => places.length < 2).length / 2,
  );
  for (const { places } of groups) assert.equal(new Set(places.map((at) => signs[at])).size, 1);
});

test("the standard game's first moves are the baseline's", async () => {
  emptyStorage();
  const [inquiry] = inquire("2025-01");
  const { start, moves } = inquiry.questions();
  await askAll([...start, ...moves], engine);
  assert.equal(inquiry.moveSigns, baselineSigns("2025-01"));
  assert.deepEqual([inquiry.sign(), inquiry.holding], ["=", 103]);
});

test("every answer that was shared among cases is that of the case itself", async () => {
  const texts = ["2025-06,board=2-3-2,early-capture=yes", "2023,board=2-3-2,wood=0,steps=3"];
  for (const inquiry of await solved(...texts)) {
    assert.ok(inquiry.complete);
    for (const each of [...inquiry.supplies, ...inquiry.starts]) {
      assert.equal(inquiry.sign(each), signOf(await engine.value(each.position), 1), each.key);
    }
    for await (const { move, value } of engine.moveValues(inquiry.start.position)) {
      assert.equal(inquiry.moveSigns[inquiry.moves.indexOf(move)], signOf(value, 1), move);
    }
  }
});

test("work that is stopped goes on after a reload, asks nothing twice, and ends the same", async () => {
  const [whole] = await solved(SMALL);
  emptyStorage();
  const stop = new AbortController();
  let answers = 0;
  const first = agendaOf(inquire(SMALL));
  const onAnswer = () => ++answers === 20 && stop.abort();
  await assert.rejects(askAll(first, engine, { signal: stop.signal, onAnswer }), {
    name: "AbortError",
  });
  const [reloaded] = inquire(SMALL);
  assert.ok(reloaded.sign() && reloaded.tally("moves").open && !reloaded.complete);
  assert.equal(reloaded.tally("starts").open, reloaded.starts.length - 2);
  await askAll(agendaOf([reloaded]), engine, { onAnswer });
  assert.equal(answers, first.length);
  assert.deepEqual([reloaded.moveSigns, reloaded.measures], [whole.moveSigns, whole.measures]);
});

test("a question that hangs holds up no other, and a failure ends them all", async () => {
  const { board } = Rules.parse(SMALL);
  const question = (ask) => ({ board, ready: () => true, done: () => false, ask });
  const log = [];
  let hanging;
  const questions = [
    question((_, signal) => new Promise(() => (hanging = signal))),
    ...[1, 2, 3, 4].map((number) => question(async () => log.push(number))),
    question(() => Promise.reject(new Error("no engine"))),
  ];
  await assert.rejects(askAll(questions, engine), /no engine/);
  assert.deepEqual([log, hanging.aborted], [[1, 2, 3, 4], true]);
});

test("slow questions come last, and a large board has only sampled ones", () => {
  emptyStorage();
  const agenda = agendaOf(inquire("2025-01,board=4-5-4", SMALL));
  const slow = agenda.slice(agenda.findIndex((each) => each.slow));
  assert.equal(slow[0].key, "2025-01,board=4-5-4 EI");
  assert.ok(slow.every((each) => each.slow && `${each.board}` === "4-5-4"));
  const large = inquire("2025-01,board=3-4-5-4-3", SMALL);
  assert.ok(agendaOf([large[0]]).every(({ slow, key }) => !slow && /even/.test(key)));
  assert.deepEqual([balanceOf(...large), findingsOf(...large)], [null, []]);
});

test("storage is bounded, takes two tabs' answers, and what is damaged is unknown", () => {
  const storage = emptyStorage();
  const tabs = [new Notebook(), new Notebook()];
  for (let count = 0; count < 30; count++) tabs[count % 2].moves.set(`rules ${count}`, "1=2");
  const later = new Notebook().moves;
  assert.deepEqual(
    [5, 6, 29].map((count) => later.get(`rules ${count}`)),
    [undefined, "1=2", "1=2"],
  );
  assert.equal(tabs[0].moves.get("rules 0"), "1=2");
  storage["konigsberg.lab.values"] = JSON.stringify({ version: 1, value: { "2025-01 DG": "win" } });
  later.set("2025-01", "==");
  const [inquiry] = inquire("2025-01");
  assert.deepEqual([inquiry.sign(), inquiry.tally("moves").open], [undefined, 802]);
});

test("the verdict on the designer's own changes", () => {
  const june = fromBaseline("2025-01", "2025-06");
  assert.equal(balanceOf(...june), "kept");
  const fewer = { measure: "moves", tone: "cost", figures: [103, 67], totals: [802, 802] };
  assert.deepEqual(findingsOf(...june)[0], { ...fewer, exact: true });
  const older = fromBaseline("2023", "2025-01");
  assert.deepEqual([balanceOf(...older), balanceOf(older[1], older[0])], ["gained", "lost"]);
  assert.equal(findingsOf(...older)[0].tone, "neutral");
  assert.equal(balanceOf(...inquire("2025-01,wood=0", "2025-06,wood=0,early-capture=yes")), "same");
});

test("a sampled difference counts only when it is whole and beyond chance", () => {
  const drawsFound = (drawn, count) => {
    emptyStorage();
    const pair = inquire("2025-01", "2025-06");
    for (const [index, { plain, notebook }] of pair.entries()) {
      const sign = (seed) => (seed < [10, drawn][index] ? "=" : 1 + (seed % 2));
      const games = Array.from({ length: count }, (_, seed) => `${sign(seed)}8`);
      notebook.games.set(`${plain} even`, games.join(" "));
    }
    return findingsOf(...pair).map(({ measure, tone, exact }) => [measure, tone, exact]);
  };
  assert.deepEqual(drawsFound(40, 100), [["draws", "cost", false]]);
  assert.deepEqual([drawsFound(16, 100), drawsFound(40, 99)], [[], []]);
  assert.equal(measuresOf([], ["15", "26", "=9", "17"]).skill.mean, 2.5 / 4);
});

test("each example shows what it claims", async () => {
  const kinds = new Set();
  for (const other of ["2023,board=2-3-2", `${SMALL},steps=2`, "2025-01,board=3-2-3"]) {
    const pair = await solved(SMALL, other);
    assert.ok(!examplesOpen(pair));
    for (const { kind, own, shared, move, sequels } of examplesOf(pair)) {
      kinds.add(kind);
      for (const [index, sequel] of sequels.entries()) {
        if (!sequel) continue;
        const game = new Game(Position.start(pair[index].rules), sequel.moves);
        assert.equal(`${game.outcome?.winner ?? "="}`, sequel.sign);
        if (!move) continue;
        const refused = Boolean(game.positions[shared.length].fault(move));
        assert.equal(refused, kind === "legal" && index !== own);
        assert.equal(sequel.moves[shared.length] !== move, refused);
      }
      const worth = (index) => "2=1".indexOf(sequels[index].sign);
      if (kind === "better") assert.ok(worth(own) > worth(1 - own));
    }
  }
  assert.deepEqual([...kinds].sort(), ["better", "legal", "typical"]);
});
