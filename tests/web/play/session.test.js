import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { queryOf } from "../../../src/konigsberg/web/lib/query.js";
import { fromAddress, toAddress } from "../../../src/konigsberg/web/play/address.js";
import { Game } from "../../../src/konigsberg/web/rules/index.js";
import { emptyStorage } from "../lib/browser-storage.js";
import { matchAt, openTab, stopTime } from "./support.js";

beforeEach(() => emptyStorage());

test("an address comes back as it was given, with any level, board or clock", () => {
  for (const query of [
    "?moves=DE,GF&first=7&second=perfect&seed=5",
    "?rules=2025-06,board%3D4-5-4&moves=EF&first=human&second=human&clock=300,3",
    "?position=AJ/2/-/-&first=human&second=12&result=0-1&reason=resignation",
  ]) {
    assert.equal(queryOf(toAddress(matchAt(query))), query);
  }
});

test("a link opens just before its bad move, without its ending", () => {
  const query = "moves=de,GF,EFE,FJ&second=13&result=1-0&reason=time";
  const { match, badMove, badSeats } = fromAddress(new URLSearchParams(query));
  assert.deepEqual([match.moves, match.declared, match.paused], [["DE", "GF"], null, true]);
  assert.deepEqual([badMove.number, badMove.fault.code, badSeats], [3, "revisit", ["13"]]);
});

test("the computer is given the whole game, and a late answer is dropped", async (context) => {
  const wait = stopTime(context);
  const { session, asked } = openTab(context, "moves=DE,GF&second=5");
  session.play("EA");
  assert.deepEqual([asked[0].game.moves, asked[0].level], [["DE", "GF", "EA"], "5"]);
  session.undo();
  session.play("EH");
  asked[0].resolve({ move: "FB" });
  asked[1].resolve({ move: "FJ" });
  await wait(1);
  assert.deepEqual(session.game.moves, ["DE", "GF", "EH", "FJ"]);
});

test("a computer that fails is paused, and can be asked again", async (context) => {
  const wait = stopTime(context);
  const { session, asked } = openTab(context, "first=easy");
  asked[0].reject(new Error("no engine"));
  await wait(0);
  assert.deepEqual([session.thinking, session.error.message], [false, "no engine"]);
  session.setPaused(false);
  assert.deepEqual([asked.length, session.error], [2, null]);
});

test("clocks start after the first move, gain the increment, and stand in a pause", async (context) => {
  const wait = stopTime(context);
  const { session } = openTab(context, "second=human&clock=60,2");
  await wait(100);
  session.play("DE");
  await wait(10);
  session.play("GF");
  await wait(5);
  session.setPaused(true);
  await wait(100);
  assert.deepEqual(session.present.clock.left, [55, 52]);
  session.setPaused(false);
  session.browse(0);
  await wait(54);
  assert.equal(session.game.outcome, null);
  await wait(1);
  assert.deepEqual([session.game.result, session.game.outcome.reason], ["0-1", "time"]);
  session.undo();
  assert.deepEqual([session.personToMove, session.match.clock], [true, null]);
});

test("a move made after the time ran out in a sleeping phone loses on time", (context) => {
  stopTime(context);
  const { session } = openTab(context, "moves=DE&clock=60,2");
  context.mock.timers.setTime(61_000);
  session.play("GF");
  assert.deepEqual([session.game.moves, session.game.result], [["DE"], "1-0"]);
});

test("after any changes the session's game is the one that its moves give", (context) => {
  const { session } = openTab(context, "second=human");
  let seed = 1;
  const pick = (choices) => {
    seed = (seed * 48271) % 2147483647;
    return choices[seed % choices.length];
  };
  const move = () => session.game.outcome || session.play(pick(session.game.legalMoves()));
  const others = [() => session.undo(), () => session.redo(), () => session.resign(pick([1, 2]))];
  for (let turn = 0; turn < 300; turn++) {
    pick([move, move, () => session.undo(), ...others])();
    const { moves, declared } = session.match;
    const plain = new Game(null, moves);
    assert.equal(String(session.game.position), String(plain.position));
    assert.equal(session.game.result, declared?.result ?? plain.result);
  }
});
