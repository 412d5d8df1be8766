import assert from "node:assert/strict";
import test, { beforeEach } from "node:test";
import { listGames, saveGame } from "../../../src/konigsberg/web/play/games.js";
import { keptMatch } from "../../../src/konigsberg/web/play/keeper.js";
import { emptyStorage, settled } from "../lib/browser-storage.js";
import { matchAt, openTab } from "./support.js";

const kept = () =>
  listGames()
    .map(({ moves, result }) => `${moves} ${result}`)
    .sort();

beforeEach(() => emptyStorage());

test("a game is one entry from its first move, whatever is taken back", (context) => {
  const { session } = openTab(context, "second=human");
  assert.deepEqual(kept(), []);
  session.play("DE");
  session.resign(1);
  assert.deepEqual(kept(), ["DE 0-1"]);
  session.undo();
  assert.deepEqual(kept(), ["DE *"]);
  session.resign(2);
  assert.deepEqual(kept(), ["DE 1-0"]);
});

test("what was undone can be redone after the game is opened again", (context) => {
  const { session } = openTab(context, "moves=DE,GF");
  session.undo();
  session.undo();
  const again = openTab(context, keptMatch(session.match.id, matchAt(""))).session;
  again.redo();
  again.redo();
  assert.deepEqual(kept(), ["DE,GF *"]);
});

test("playing on from the middle of a finished game leaves that game as it was", (context) => {
  const { session } = openTab(context, "moves=DE,GF");
  session.resign(1);
  session.browse(1);
  session.playFromHere();
  session.play("GC");
  assert.deepEqual(kept(), ["DE,GC *", "DE,GF 0-1"]);
});

test("a second tab follows the game, and leaves the computer to the first", async (context) => {
  const one = openTab(context, "moves=DE,GF&second=easy");
  one.keeper.save(true);
  const other = openTab(context, keptMatch(null, matchAt("moves=DE,GF&second=easy")));
  one.session.play("EA");
  await settled();
  assert.deepEqual(other.session.game.moves, ["DE", "GF", "EA"]);
  assert.deepEqual([one.asked.length, other.asked.length, kept()], [1, 0, ["DE,GF,EA *"]]);
});

test("two tabs that move before they hear of each other both keep their lines", async (context) => {
  const one = openTab(context, "second=human");
  one.session.play("DE");
  const other = openTab(context, keptMatch(one.session.match.id, matchAt("")));
  one.session.play("GF");
  other.session.play("GJ");
  await settled();
  assert.deepEqual(kept(), ["DE,GF *", "DE,GJ *"]);
  assert.deepEqual([one.session.match.moves[1], other.session.match.moves[1]], ["GF", "GJ"]);
});

test("a stale list that another tab writes takes no move back", async (context) => {
  const { session } = openTab(context, "second=human");
  session.play("DE");
  const [stale] = listGames();
  session.play("GF");
  saveGame({ ...stale, date: new Date(0).toISOString() });
  await settled();
  assert.deepEqual([session.game.moves, kept()], [["DE", "GF"], ["DE,GF *"]]);
});
