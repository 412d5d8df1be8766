import assert from "node:assert/strict";
import test from "node:test";
import { hintSteps } from "../../../src/konigsberg/web/coach/hint.js";
import { explain } from "../../../src/konigsberg/web/coach/reasons.js";
import { gradeOf } from "../../../src/konigsberg/web/coach/review.js";
import { captureStep, lineSteps } from "../../../src/konigsberg/web/coach/steps.js";
import { whyText } from "../../../src/konigsberg/web/coach/wording.js";
import { sharedEngine } from "../../../src/konigsberg/web/engine/index.js";
import { inLanguage } from "../../../src/konigsberg/web/lib/i18n.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { after, analyse } from "../../../src/konigsberg/web/study/analysis/analysis.js";
import { vectors } from "../vectors.js";

const engine = sharedEngine();
const gone = ({ pawns }) => pawns.split("-").length - 1;
const GAMES = vectors("teams-values")
  .map(([position]) => new Game(position))
  .filter(({ position, outcome }) => !outcome && position.bridges.size >= 15)
  .filter((_, index, all) => index % Math.ceil(all.length / 40) === 0);

test("in teams, all that analysis and the coach claim is true", async () => {
  const kinds = new Set();
  for (const game of GAMES) {
    const findings = new Map();
    for await (const { move, value } of analyse(engine, game, { seconds: 0 })) {
      findings.set(move, value);
    }
    for (const [move, value] of [...findings].slice(0, 6)) {
      const explanation = await explain(engine, game, move);
      const { reason, best } = explanation;
      const where = `${game.rules} ${game.position} ${move}`;
      assert.equal(explanation.after, value, where);
      if (captureStep(game, move)) assert.equal(value, "loss", where);
      if (!best) continue;
      kinds.add(reason?.about ?? gradeOf(explanation));
      const words = inLanguage("en", () => whyText(explanation, game.position.turn));
      assert.doesNotMatch(words, /solver|undefined/, where);
      if (!reason) continue;
      const before = reason.about === "reply" ? after(game, move) : game;
      const { position } = after(before, reason.walk);
      assert.equal(position.pawn(reason.fall.pawn), "-", where);
      assert.ok(gone(position) > gone(before.position), where);
      assert.equal(await engine.value(position), "loss", where);
      const line = await lineSteps(engine, game, explanation);
      assert.equal(
        line.at(-1).moves.reduce(after, game).outcome.winner,
        before.position.turn,
        where,
      );
    }
  }
  assert.deepEqual([...kinds].sort(), ["better", "line", "reply"]);
});

test("a hint claims no value with three players or simultaneous moves", async () => {
  for (const option of ["players=3", "turns=together"]) {
    const game = new Game(Position.start(`2025-01,board=2-3-2,${option}`));
    const pawn = game.rules.together ? 2 : 1;
    const [{ walk, text }, more] = await hintSteps(engine, game, { pawn });
    assert.deepEqual([game.position.view(pawn).fault(walk), more], [null, undefined]);
    assert.match(text, /not proved/);
  }
});
