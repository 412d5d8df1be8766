import assert from "node:assert/strict";
import test from "node:test";
import { hintSteps, threatRemark } from "../../../src/konigsberg/web/coach/hint.js";
import { explain } from "../../../src/konigsberg/web/coach/reasons.js";
import {
  coachMove,
  keyMoments,
  markOf,
  turningPoint,
} from "../../../src/konigsberg/web/coach/review.js";
import {
  betterStep,
  captureStep,
  lineSteps,
  reasonStep,
} from "../../../src/konigsberg/web/coach/steps.js";
import { Engine } from "../../../src/konigsberg/web/engine/index.js";
import { inLanguage, LANGUAGES, setLanguage } from "../../../src/konigsberg/web/lib/i18n.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { randomBelow } from "../study/support.js";
import { CASES } from "./cases.js";
import { checkReason } from "./plain.js";

const engine = new Engine();
const SHUFFLE = new Game("AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE", "IF AD FI DA IF AD FI");
const TWO_MISTAKES = new Game(
  "HI/1/AE,BA,BF,CB,DE,FG,GC,HD,IH,IJ,JF,JG/-",
  "HD IJGCFEBA DAEBFGJI AB IJFB",
);
setLanguage("en");

async function caseOf(wanted) {
  const { start, move, best } = CASES.find(({ kind, about }) => `${kind} ${about}` === wanted);
  const game = new Game(start);
  return [game, await explain(engine, game, move, { best })];
}

for (const { kind, about, start, move, best } of CASES) {
  test(`${kind}, of the ${about} move, is true of ${move} and is told in full`, async () => {
    const game = new Game(start);
    const explanation = await explain(engine, game, move, { best });
    assert.deepEqual([explanation.reason?.kind, explanation.reason?.about], [kind, about]);
    await checkReason(engine, game.position, explanation);
    for (const language of Object.keys(LANGUAGES)) {
      for (const step of [reasonStep, betterStep]) {
        const { text } = inLanguage(language, () => step(game, explanation));
        assert.doesNotMatch(text, / [ ,.:，。]/, "no part is missing");
      }
    }
    const line = await lineSteps(engine, game, explanation);
    const winner = about === "reply" ? 3 - game.position.turn : game.position.turn;
    assert.equal(line[0].moves.at(-1), explanation.reason.walk);
    assert.equal(new Game(start, line.at(-1).moves).outcome.winner, winner);
  });
}

test("the plain check refuses a true fact that is no cause", async () => {
  const [{ position }, explanation] = await caseOf("pen reply");
  const alike = { ...explanation, best: explanation.move };
  await assert.rejects(checkReason(engine, position, alike), /it is spared/);
});

const VARIANTS = [
  "2025-01",
  "2025-06",
  "2023",
  "2025-01,steps=3,wood=7",
  "2025-01,through=no",
  "2025-01,board=2-3-2",
];
for (const rules of VARIANTS) {
  test(`the reasons for random moves are true under ${rules}`, async () => {
    const below = randomBelow(rules.length);
    const pick = (moves) => moves[below(moves.length)];
    let [position, checked] = [Position.start(rules), 0];
    for (let plies = 0; checked < 15; plies++) {
      assert.ok(plies < 2000, "too few mistakes get a reason");
      const game = new Game(position);
      const moves = game.outcome ? [] : await engine.safeMoves(position);
      if (
        moves.length &&
        position.woodLeft < 2 &&
        position.bridges.size > position.rules.board.slots.length / 2
      ) {
        const explanation = await explain(engine, game, pick(moves));
        if (explanation.reason) await checkReason(engine, position, explanation);
        if (explanation.reason && explanation.best) checked++;
      }
      position = moves.length ? position.play(pick(moves)) : Position.start(rules);
    }
  });
}

test("a reason names its bridge, and draws it with the route", async () => {
  const { text, marks } = reasonStep(...(await caseOf("turned reply")));
  assert.equal(
    text,
    "DABCGJFIHE loses. The wood turns to point J→G and opens a route: JGCBAE captures.",
  );
  assert.deepEqual(marks, {
    routes: [{ walk: "JGCBAE", tone: "loss" }],
    islands: {},
    bridges: { GJ: "shown", CG: "loss", BC: "loss", AB: "loss", AE: "loss" },
  });
});

test("where no short reason is true, or none was found in time, it says so", async () => {
  const game = new Game("JG/2/AE,BA,BF,CB,EB,ED,FC,GC,GF,IE,JG,JI/EF,FI,HE,IH,JF");
  const told = async (move, options) =>
    reasonStep(game, await explain(engine, game, move, options)).text;
  assert.match(await told("GFIED"), /^GFIED loses\. We found no short reason/);
  assert.match(await told("GFIED", { seconds: 0 }), /not known yet/);
  assert.match(await told("GFCBAED"), /throws nothing away/);
});

test("a first move with no reason gets the course's advice, which is true", async () => {
  const game = new Game();
  const { text } = reasonStep(game, await explain(engine, game, "DHE", { best: "DA" }));
  assert.match(text, /no short reason.*any single step holds the draw/);
  for (const move of game.legalMoves().filter((walk) => walk.length === 2)) {
    assert.equal(await engine.value(game.position.play(move)), "draw");
  }
});

test("a capture is shown with no engine, on a board that it cannot solve", () => {
  const game = new Game(Position.start("2025-01,board=3-4-5-4-3"), "HIJKLG LP");
  assert.equal(captureStep(game, "GC"), null);
  assert.match(captureStep(game, "GL").text, /^GL loses\. .*PL captures/);
});

test("a search that is not wanted stops", async () => {
  const asking = new AbortController();
  const answer = explain(engine, new Game(), "DEF", { signal: asking.signal });
  asking.abort();
  await assert.rejects(answer, { name: "AbortError" });
});

test("repetition is the reason where the position alone has another value", async () => {
  const kindOf = async (game, move) => (await explain(engine, game, move)).reason.kind;
  const other = SHUFFLE.legalMoves().find((move) => move !== "DA");
  assert.equal(await engine.value(SHUFFLE.position), "loss");
  assert.equal(await kindOf(SHUFFLE, other), "missedRepetition");
  const shifted = new Game(SHUFFLE.positions[1], "AD FI DA IF AD FI DA");
  assert.equal(await kindOf(shifted, "IF"), "repeats");
  const earlier = new Game(SHUFFLE.start, SHUFFLE.moves.slice(0, -1));
  assert.equal(await kindOf(earlier, "FI"), "allowsRepetition");
});

test("marks tell how hard a mistake is to see, and the plainest of each player leads", async () => {
  const marked = async (name, player) => ({ name, player, explanation: (await caseOf(name))[1] });
  const moves = [
    await marked("lastWood reply", 1),
    await marked("turned reply", 2),
    await marked("pen reply", 1),
    await marked("corner reply", 2),
    await marked("through better", 1),
    { player: 2 },
  ];
  assert.deepEqual(moves.map(markOf), ["?!", "??", "?", "?", "?!", ""]);
  const names = (some) => keyMoments(some).map(({ name }) => name);
  assert.deepEqual(names(moves), ["pen reply", "turned reply"]);
  assert.deepEqual(names(moves.slice(0, 2)), ["turned reply"]);
  assert.deepEqual(names(moves.slice(0, 1)), ["lastWood reply"]);
  assert.deepEqual(names(moves.slice(-1)), []);
});

test("a review explains the mistakes alone, and a loss turns on the last of them", async () => {
  const moves = await Promise.all([1, 2, 3, 4].map((ply) => coachMove(engine, TWO_MISTAKES, ply)));
  assert.deepEqual(
    moves.map(({ explanation }) => explanation?.move),
    ["HD", "IJGCFEBA", undefined, undefined],
  );
  assert.equal(await turningPoint(engine, TWO_MISTAKES), 1);
});

test("a hint gives the idea, then the island, then the walk", async () => {
  const game = new Game("FD/1/CG,DH,ED,FC,FG,GJ,HE,HI,IJ,JF/-");
  const [idea, island, { walk }] = await hintSteps(engine, game);
  assert.equal(idea.text, "You can win. Leave Cylinder with no move.");
  assert.deepEqual(island.marks.islands, { [walk.at(-1)]: "hint" });
  assert.equal(game.play(walk).outcome.reason, "trapped");
});

test("on the largest board a hint shows the danger, and claims no value", async () => {
  const game = new Game(Position.start("2025-01,board=3-4-5-4-3"), "HIJKLG");
  assert.equal(threatRemark(game.start), null);
  const [idea, , { text }] = await hintSteps(engine, game);
  assert.equal(idea.text, "Who wins is not known yet. Cube threatens to capture with GL.");
  assert.match(text, /not known/);
});
