/** Checks a reason by playing every move out. It shares nothing with the coach but the rules. */

import assert from "node:assert/strict";
import { Position } from "../../../src/konigsberg/web/rules/index.js";

const last = (walk) => walk.at(-1);
const back = (arrow) => arrow[1] + arrow[0];
const sorted = (items) => [...new Set(items)].sort();
const capturing = (position) =>
  position.legalMoves().filter((move) => last(move) === position.pawn(3 - position.turn));
const safeMoves = (position) =>
  position.legalMoves().filter((move) => !capturing(position.play(move)).length);
const changed = (position, setup) => new Position({ ...position, ...setup }, position.rules);

/** Every island of every path that goes against no arrow. */
function roomOf(position, side) {
  const grow = (path) => [
    last(path),
    ...[...position.rules.board.neighbours[last(path)]]
      .filter((next) => !path.includes(next) && !position.bridges.has(next + last(path)))
      .flatMap((next) => grow(path + next)),
  ];
  return sorted(grow(position.pawn(side)));
}

/** Each takes the positions before and after a walk, and gives what a claim must say, or false. */
const FEATS = {
  capture: (_, to) => to.cube === to.cylinder && {},
  trap: (_, to) => !to.legalMoves().length && {},
  corner: (_, to) => !safeMoves(to).length && {},
  pen(_, to) {
    const islands = roomOf(to, to.turn);
    return islands.length <= to.rules.board.islands.length / 2 && { islands };
  },
  fortress(from, to) {
    const islands = roomOf(to, to.turn);
    return !islands.includes(to.pawn(from.turn)) && { islands };
  },
  outlast(from, to) {
    const [found, own] = [FEATS.fortress(from, to), roomOf(to, from.turn).length];
    return found && own > found.islands.length && { ...found, own };
  },
  shelters(_, to) {
    const islands = sorted(safeMoves(to).map(last));
    return islands.length < 3 && { islands };
  },
  iron(from, to) {
    const bridges = to.iron.filter((a) => !from.iron.includes(a) && a[1] === to.pawn(to.turn));
    return bridges.length > 0 && { bridges };
  },
  through: (from, to, walk) =>
    walk.includes(to.pawn(to.turn)) &&
    capturing(changed(to, { place: from.turn })).length > 0 &&
    {},
  lastWood: (from, to) =>
    from.wood.length < from.rules.wood && to.iron.length > 0 && { bridges: [...to.iron] },
};
const featOf = (kind, from, walk) => FEATS[kind](from, from.play(walk), walk);
const AS_FEAT = { deadEnd: "trap", net: "shelters" };
const NEEDED_BY_EVERY_WIN = ["iron", "through", "lastWood"];

function checkCapture({ kind, walk, bridges }, position, move, best) {
  const routes = capturing(position.play(move));
  assert.ok(routes.includes(walk));
  if (best) assert.deepEqual(capturing(position.play(best)), []);
  if (kind === "reach") return;
  const [bridge] = bridges;
  assert.ok(routes.every((route) => route.includes(bridge)));
  assert.ok(move.includes(kind === "turned" ? back(bridge) : bridge));
  assert.ok(position.play(move)[kind === "turned" ? "wood" : "iron"].includes(bridge));
}

async function checkOpened(engine, { walk, bridges: [bridge] }, position, move, best) {
  const played = position.play(move);
  assert.ok(position.wood.includes(back(bridge)) && played.wood.includes(bridge));
  assert.ok(walk.includes(bridge) && position.play(best).wood.includes(back(bridge)));
  const wood = [...played.wood.filter((arrow) => arrow !== bridge), back(bridge)];
  assert.notEqual(await engine.value(changed(played, { wood })), "win");
}

function checkDetails({ kind, walk, threat, bridges }, from) {
  const to = from.play(walk);
  const victim = to.pawn(to.turn);
  if (threat) assert.ok(capturing(changed(to, { place: from.turn })).includes(threat));
  if (kind === "deadEnd") assert.deepEqual(roomOf(from, to.turn), [victim]);
  if (kind === "trap") {
    const shut = [...to.bridges].filter((a) => a[1] === victim && !from.bridges.has(a));
    assert.deepEqual(sorted(bridges), sorted(shut));
  }
  if (kind !== "net") return;
  for (const refuge of safeMoves(to).map((move) => to.play(move))) {
    assert.ok(safeMoves(refuge).some((move) => !safeMoves(refuge.play(move)).length));
  }
}

/** For a position with no history. The engine gives values, and nothing else. */
export async function checkReason(engine, position, { move, best, reason }) {
  const { kind, about, walk } = reason;
  const from = about === "reply" ? position.play(move) : position;
  assert.equal(await engine.value(from.play(walk)), "loss", "the walk wins");
  if (["reach", "turned", "followed"].includes(kind))
    return checkCapture(reason, position, move, best);
  if (kind === "opened") return checkOpened(engine, reason, position, move, best);
  const feat = AS_FEAT[kind] ?? kind;
  const found = featOf(feat, from, walk);
  assert.ok(found, "the walk has the feat");
  assert.deepEqual({ ...reason, ...found }, reason);
  checkDetails(reason, from);
  if (about === "better") assert.ok(!featOf(feat, position, move), "the mistake lacks it");
  else if (best && kind !== "net") {
    const spared = position.play(best);
    assert.ok(!safeMoves(spared).some((reply) => featOf(feat, spared, reply)), "it is spared");
  }
  for (const other of NEEDED_BY_EVERY_WIN.includes(kind) ? safeMoves(from) : []) {
    if (!featOf(feat, from, other)) assert.notEqual(await engine.value(from.play(other)), "loss");
  }
}
