/** All the games and round robins that this browser has a part in, as the server has them now. */

import { get, isPassing, isRefusal, post } from "./api.js";
import { allKeys, isLink, ownKey } from "./keys.js";
import { allSeats, noteGames, otherSide } from "./seats.js";

/** @typedef {import("./api.js").News} News */
/** @typedef {{id: string, title: string}} OwnClub */

const MOST_STRAYS = 30;
const ASK_AGAIN_MS = 300_000;
/** When each seat's own token was last asked about. @type {Map<string, number>} */
const asked = new Map();

/** As when the server has been away, and may have come back with other games. */
export function askAfresh() {
  asked.clear();
}

/** @param {AbortSignal} signal @returns {Promise<{games: News[], clubs: OwnClub[]}>} */
export async function holdings(signal) {
  /** @type {Map<string, News>} */
  const games = new Map();
  /** @type {Map<string, OwnClub>} */
  const clubs = new Map();

  /** @param {string} token @returns {Promise<News[]>} */
  async function ask(token) {
    const found = await get("me", { token, signal }).catch((error) => {
      if (!isRefusal(error, "no-such-link")) throw error;
      return { games: [], clubs: [] };
    });
    for (const each of found.games) games.set(each.game.id, each);
    for (const each of found.clubs) clubs.set(each.id, each);
    return found.games;
  }

  /** A seat that no key opens: one from before there were keys, or one held by a link. @param {string} token */
  async function gather(token) {
    const found = await ask(token);
    if (isLink(token)) return;
    for (const { game } of found) {
      await post(`games/${game.id}/seat`, { player: ownKey() }, { token, signal }).catch(
        (error) => {
          if (isPassing(error)) throw error;
        },
      );
    }
    asked.set(token, Date.now());
  }

  await Promise.all(allKeys().map(ask));
  const strays = Object.entries(allSeats()).filter(([id]) => !games.has(id));
  const tokens = strays.flatMap(([, seat]) => seat?.token ?? seat?.link ?? []).reverse();
  const unasked = [...new Set(tokens)].filter(
    (token) => Date.now() - (asked.get(token) ?? 0) > ASK_AGAIN_MS,
  );
  await Promise.all(unasked.slice(0, MOST_STRAYS).map(gather));
  noteGames([...games.values()]);
  return { games: [...games.values()], clubs: [...clubs.values()] };
}

/** What the player is waited for: an answer to an offer, or a move. @param {News} news @returns {import("./api.js").Offer | "move" | null} */
export function awaited({ game, you }) {
  if (!you) return null;
  const offer = Object.entries(game.offers).find(([, maker]) => maker === otherSide(you));
  if (offer) return /** @type {import("./api.js").Offer} */ (offer[0]);
  return game.status === "playing" && game.turn === you ? "move" : null;
}

/** The moves that a takeback by this side would undo. @param {News["game"]} game @param {import("./api.js").Side} asker */
export function movesTakenBack({ moves, turn }, asker) {
  return moves.slice(asker === turn ? -2 : -1);
}
