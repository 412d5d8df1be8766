import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { allStored, removeStored } from "../../../src/konigsberg/web/lib/storage.js";
import { get } from "../../../src/konigsberg/web/online/api.js";
import { awaited, holdings } from "../../../src/konigsberg/web/online/holdings.js";
import { addKey, asPlayer, ownKey } from "../../../src/konigsberg/web/online/keys.js";
import {
  keptMove,
  noteArrival,
  sendAgain,
  sendMove,
} from "../../../src/konigsberg/web/online/outbox.js";
import { keepSeat, noteGames, seatIn } from "../../../src/konigsberg/web/online/seats.js";
import { offerText } from "../../../src/konigsberg/web/online/words.js";
import { findGame, removeGame } from "../../../src/konigsberg/web/play/games.js";

const GAME = {
  ...{ id: "g", status: "playing", rules: "2025-01", start: "DG/1/-/-", created: 0, offers: {} },
  ...{ yet_to_agree: {}, may_take_back: { 1: 2, 2: 1 } },
  ...{
    moves: ["DE", "GF"],
    ply: 2,
    awaited: [1],
    takebacks: 0,
    result: "*",
    reason: null,
    players: {},
  },
};
const NO_SOCKET = { send: () => false };
const refusal = (error, status = 409) => Response.json({ error }, { status });
let requests;

/** Each request gets the next answer. */
function serve(...answers) {
  globalThis.fetch = async (url, { headers, body, signal }) => {
    requests.push([url.replace(/.*v1\//, ""), headers.get("authorization"), body]);
    const answer = answers.shift();
    if (answer !== "hang") return answer;
    return new Promise((_, reject) => signal.addEventListener("abort", reject));
  };
}

beforeEach(() => {
  globalThis.document = { baseURI: "http://localhost/k/" };
  requests = [];
  for (const name of Object.keys(allStored())) removeStored(name);
});

test("a move is sent again after a hang, a proxy's page and an absent database", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  serve("hang", new Response("<html>"), refusal("database-away", 424), Response.json(GAME));
  const sending = sendMove(GAME, "ED", "token", NO_SOCKET);
  for (let seconds = 0; seconds < 30 && keptMove("g"); seconds++) {
    await new Promise(setImmediate);
    t.mock.timers.tick(1000);
  }
  assert.equal(keptMove("g"), undefined);
  assert.deepEqual(await sending, GAME);
  const request = ["games/g/moves", "Bearer token", '{"move":"ED","ply":2,"takebacks":0}'];
  assert.deepEqual(requests, Array(4).fill(request));
});

test("a move waits for a server that is empty, and keeps the refusal that ends it", async () => {
  serve(refusal("no-such-game", 404), refusal("stale"));
  await sendMove(GAME, "ED", "token", NO_SOCKET);
  assert.equal(keptMove("g").refusal, undefined);
  await sendAgain("g");
  await sendAgain("g");
  assert.deepEqual([keptMove("g").refusal.error, requests.length], ["stale", 2]);
});

test("a pick is kept until the server shows it, alone or in its round", () => {
  const others = [{ awaited: [1] }, { pick: "DA" }, { ply: 1, moves: ["DA+GF"] }];
  for (const shown of [{ pick: "DE" }, { ply: 1, moves: ["DE+GF"] }]) {
    const round = { ...GAME, moves: [], ply: 0 };
    sendMove(round, "DE", "token", { send: () => true });
    for (const other of others) noteArrival({ ...round, ...other });
    assert.equal(keptMove("g").move, "DE");
    noteArrival({ ...round, ...shown });
    assert.equal(keptMove("g"), undefined);
  }
});

test("a revoked link gives way to the browser's own key, and is not dropped", async () => {
  addKey("link-1");
  serve(refusal("no-such-link", 403), Response.json({ games: [], clubs: [] }));
  await asPlayer((token) => get("me", { token }));
  const used = requests.map(([, header]) => header);
  assert.deepEqual(used, ["Bearer link-1", `Bearer ${ownKey()}`]);
  assert.ok("link-1" in allStored()["online-keys"].value);
});

test("an older seat is given to the key, and one that the server lacks is kept", async () => {
  keepSeat("missing", { token: "m", side: 2 });
  keepSeat("g", { token: "t", side: 1 });
  const me = (...games) => Response.json({ games, clubs: [] });
  serve(me({ game: GAME, you: 1 }), me(), Response.json({ side: 1 }));
  assert.equal((await holdings(new AbortController().signal, true)).games.length, 1);
  assert.deepEqual(requests[2], ["games/g/seat", "Bearer t", `{"player":"${ownKey()}"}`]);
  assert.equal(seatIn("missing").token, "m");
});

test("a finished game that was deleted stays so, until a backup takes its end away", () => {
  keepSeat("g", { token: "t" });
  const over = { game: { ...GAME, status: "over", result: "1-0", rematch: "next" }, you: 1 };
  noteGames([over]);
  assert.deepEqual([findGame("g").result, seatIn("next").token], ["1-0", "t"]);
  removeGame("g");
  noteGames([over]);
  assert.equal(findGame("g"), undefined);
  noteGames([{ game: GAME, you: 1 }]);
  assert.equal(findGame("g").result, "*");
});

test("what a player is waited for, and what a takeback undoes", () => {
  const needs = (game) => [1, 2, null].map((you) => awaited({ game, you }));
  assert.deepEqual(needs(GAME), ["move", null, null]);
  assert.deepEqual(needs({ ...GAME, yet_to_agree: { draw: [2] } }), ["move", "draw", null]);
  const asked = [1, 2].map((takeback) => offerText({ ...GAME, offers: { takeback } }, "takeback"));
  assert.deepEqual(asked, ["Cube asks to take back DE and GF.", "Cylinder asks to take back GF."]);
});
