import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { describeMove } from "../../../src/konigsberg/web/board/descriptions.js";
import { passageTo } from "../../../src/konigsberg/web/board/passage.js";
import { inLanguage } from "../../../src/konigsberg/web/lib/i18n.js";
import { openGame, queryOf } from "../../../src/konigsberg/web/lib/query.js";
import { outcomeText } from "../../../src/konigsberg/web/lib/words.js";
import { toAddress } from "../../../src/konigsberg/web/play/address.js";
import { keptMatch } from "../../../src/konigsberg/web/play/keeper.js";
import { reseat } from "../../../src/konigsberg/web/play/match.js";
import { isRated } from "../../../src/konigsberg/web/play/rating.js";
import { listSeats } from "../../../src/konigsberg/web/play/seats.js";
import { Game, Position } from "../../../src/konigsberg/web/rules/index.js";
import { emptyStorage } from "../lib/browser-storage.js";
import { matchAt, openTab, stopTime } from "./support.js";

const under = (option, query = "") => `rules=2025-01,${option}&${query}`;

beforeEach(() => emptyStorage());

test("a seat that an address leaves out is its partner's, or the second's", () => {
  const seats = (...address) => listSeats(matchAt(under(...address))).join(" ");
  assert.equal(seats("players=2v2", "second=hard"), "human hard human hard");
  assert.equal(seats("players=2v1", "third=5&fourth=6"), "human easy 5");
  assert.equal(seats("players=3", "second=hard"), "human hard hard");
  assert.equal(seats("turns=together", "third=5"), "human easy");
  assert.equal(isRated(matchAt(under("turns=together"))), false);
});

test("an address takes a typed round, and only an ending that its rules allow", () => {
  assert.deepEqual(matchAt(under("turns=together", "moves=DE+GF")).moves, ["DE+GF"]);
  const declared = (query) => matchAt(under("players=3", query)).declared?.result;
  assert.equal(declared("result=1-0-0&reason=time"), undefined);
  assert.equal(declared("moves=resign:2&result=1-0&reason=time"), undefined);
  assert.equal(declared("moves=resign:2&result=0-1-0&reason=time"), undefined);
  assert.equal(declared("moves=resign:2&result=1-0-0&reason=time"), "1-0-0");
  assert.equal(declared("moves=resign:2&result=1/2-0-1/2&reason=agreement"), "1/2-0-1/2");
});

test("a partner's seat takes over the turns of a pawn that left, and undo passes over them", (context) => {
  const query = "position=EGH/2/FE,GF/-&first=human&second=human&third=7";
  const { session, asked } = openTab(context, under("players=2v1", query));
  session.play("GFE");
  session.play("HI");
  session.play("EA");
  assert.deepEqual([session.game.position.place, asked.at(-1).level], [1, "7"]);
  session.undo();
  session.undo();
  assert.deepEqual([session.game.moves, session.acting], [[], 2]);
});

test("of three, two play on after a flag falls, and undo then drops the clocks", async (context) => {
  const wait = stopTime(context);
  const { session } = openTab(context, under("players=3", "moves=AB&clock=60,0"));
  await wait(60);
  assert.deepEqual([session.game.moves, session.running], [["AB", "time:2"], 3]);
  await wait(10);
  session.resign(1);
  assert.deepEqual([session.game.result, session.match.clock.left], ["0-0-1", [60, 0, 50]]);
  session.undo();
  assert.deepEqual([session.game.result, session.match.clock.base], ["*", 60]);
  session.undo();
  assert.deepEqual([session.game.moves, session.match.clock], [["AB"], null]);
});

test("a first pick is kept but in no address, and no clock runs while it is handed over", async (context) => {
  const wait = stopTime(context);
  const { session } = openTab(context, under("turns=together", "moves=DA+GC&clock=60,0"));
  const address = queryOf(toAddress(session.match));
  await wait(5);
  session.play("AE");
  await wait(100);
  assert.equal(queryOf(toAddress(session.match)), address);
  assert.deepEqual([session.handingOver, session.personToMove], [true, false]);
  assert.deepEqual(keptMatch(session.match.id, session.match).pick, { pawn: 1, walk: "AE" });
  session.setPaused(false);
  await wait(7);
  session.play("CF");
  assert.deepEqual([session.game.moves[1], session.match.clock.left], ["AE+CF", [55, 53]]);
});

test("the computer picks after the person, with no seed and no sight of their pick", async (context) => {
  const wait = stopTime(context);
  const query = "first=hard&second=human&seed=1";
  const { session, asked } = openTab(context, under("turns=together", query));
  assert.deepEqual([asked.length, session.acting], [0, 2]);
  session.play("GF");
  const [{ game, options, resolve }] = asked;
  assert.deepEqual([game.moves, options.side, options.seed], [[], 1, undefined]);
  resolve({ move: "DE" });
  await wait(1);
  assert.deepEqual([session.game.moves, asked.length], [["DE+GF"], 1]);
});

test("a computer's pick is dropped when a person takes the other seat", async (context) => {
  const wait = stopTime(context);
  const { session, asked } = openTab(context, under("turns=together", "first=1&second=1"));
  asked[0].resolve({ move: "DE" });
  await wait(1);
  assert.equal(session.match.pick.walk, "DE");
  session.change((match) => reseat(match, 2, "human"));
  assert.deepEqual([session.match.pick, session.personToMove], [null, true]);
});

test("each pawn that leaves is told of once, with its cause", () => {
  const reasons = new Set();
  let seed = 1;
  for (const players of ["2v1", "2v2", "3"]) {
    for (let count = 0; count < 15; count++) {
      const game = new Game(Position.start(`2025-01,board=2-3-2,wood=3,players=${players}`));
      const told = [];
      while (!game.outcome) {
        const moves = game.legalMoves();
        seed = (seed * 48271) % 2147483647;
        game.play(moves[seed % moves.length]);
        told.push(...passageTo(game).falls);
      }
      const gone = game.rules.lineup.pawns.filter((pawn) => game.position.pawn(pawn) === "-");
      assert.deepEqual(told.map(({ pawn }) => pawn).sort(), gone);
      for (const { reason } of told) reasons.add(reason);
    }
  }
  assert.deepEqual([...reasons].sort(), ["capture", "trapped"]);
});

test("clashes, departures and endings are put into words", () => {
  const said = (option, start, move) => {
    const { game } = openGame({ rules: `2025-01,${option}`, start });
    return describeMove(game.position, move);
  };
  inLanguage("en", () => {
    assert.match(said("turns=together", "", "DEFB+GFEB"), /both crossed EF and ended on B/);
    assert.match(said("players=2v1", "EGH/2/FE,GF/-", "GFE"), /Cylinder captured Cube on E\.$/);
    assert.equal(said("players=3", "", "time:3"), "Pyramid ran out of time.");
    assert.equal(outcomeText("1-0", "time", "2025-01,players=2v1"), "Cube’s team wins on time");
    assert.equal(outcomeText("1/2-1/2", "capture"), "Draw: each captured the other");
    assert.equal(outcomeText("1/2-0-1/2", "repetition"), "Draw by repetition (Cylinder is out)");
  });
});
