import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { LEVELS } from "../../../src/konigsberg/web/engine/levels.js";
import { reseat } from "../../../src/konigsberg/web/play/match.js";
import { progress, rate, recordResult } from "../../../src/konigsberg/web/play/rating.js";
import { levelOf } from "../../../src/konigsberg/web/play/seats.js";
import { emptyStorage } from "../lib/browser-storage.js";
import { matchAt, openTab, stopTime } from "./support.js";

beforeEach(() => emptyStorage());

test("Glickman's worked example of Glicko-2", () => {
  const after = rate({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ]);
  // The published figures come from rounded steps.
  assert.ok(Math.abs(after.rating - 1464.06) < 0.02, after.rating);
  assert.ok(Math.abs(after.deviation - 151.52) < 0.01, after.deviation);
  assert.ok(Math.abs(after.volatility - 0.05999) < 0.00001, after.volatility);
});

const SPOILERS = {
  nothing: ["", () => {}],
  advice: ["", (session) => session.noteAid()],
  "an undo": ["", (session) => [session.undo(), session.redo()]],
  "a change of level": ["", (session) => session.change((match) => reseat(match, 2, "1"))],
  "a variant": ["rules=2025-01,steps=3", () => {}],
  "a free start": ["position=DC/1/-/-", () => {}],
};

for (const [name, [query, spoil]] of Object.entries(SPOILERS)) {
  test(`whether a game counts after ${name}`, async (context) => {
    const wait = stopTime(context);
    const { session, asked } = openTab(context, `${query}&second=easy`);
    session.play("DE");
    asked[0].resolve({ move: `${session.game.position.cylinder}F` });
    await wait(1);
    spoil(session);
    session.resign(1);
    session.undo();
    session.agreeDraw();
    const scores = progress().history.map(({ score }) => score);
    assert.deepEqual(scores, name === "nothing" ? [0] : []);
  });
}

test("the proposals lead a player to the level that they can hold", () => {
  for (const strength of [1, 6, 10]) {
    emptyStorage();
    for (let game = 0; game < 30; game++) {
      const { proposed } = progress();
      const level = Number(levelOf(proposed).level);
      const winner = level === strength ? null : level < strength ? 2 : 1;
      recordResult({ ...matchAt(`first=${proposed}`), moves: ["DE", "GF"] }, winner);
    }
    const { proposed, byLevel } = progress();
    assert.equal(levelOf(proposed), LEVELS[strength - 1]);
    assert.equal(
      byLevel.reduce((sum, row) => sum + row.wins + row.draws + row.losses, 0),
      30,
    );
  }
});
