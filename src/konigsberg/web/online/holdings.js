/** All the games and round robins that this browser has a part in, as the server has them now. */

import { get, isPassing, isRefusal, post } from "./api.js";
import { allKeys, isLink, ownKey } from "./keys.js";
import { allSeats, noteGames } from "./seats.js";

/** @typedef {import("./api.js").News} News */
/** @typedef {{id: string, title: string}} OwnClub */

const MOST_STRAYS = 50;

/**
 * @param {AbortSignal} signal
 * @param {boolean} thorough whether to ask about old games too, and about seats that no key opens
 * @returns {Promise<{games: News[], clubs: OwnClub[]}>}
 */
export async function holdings(signal, thorough) {
  /** @type {Map<string, News>} */
  const games = new Map();
  /** @type {Map<string, OwnClub>} */
  const clubs = new Map();

  /** @param {string} token @returns {Promise<News[]>} */
  async function ask(token) {
    const found = await get(thorough ? "me?finished=200" : "me", { token, signal }).catch(
      (error) => {
        if (!isRefusal(error, "no-such-link")) throw error;
        return { games: [], clubs: [] };
      },
    );
    for (const each of found.games) games.set(each.game.id, each);
    for (const each of found.clubs) clubs.set(each.id, each);
    return found.games;
  }

  /** A seat from before there were keys is given to this browser's. @param {string} token */
  async function gather(token) {
    for (const { game } of await ask(token)) {
      if (isLink(token)) return;
      const claim = post(`games/${game.id}/seat`, { player: ownKey() }, { token, signal });
      await claim.catch((error) => {
        if (isPassing(error)) throw error;
      });
    }
  }

  await Promise.all(allKeys().map(ask));
  const strays = Object.entries(allSeats())
    .filter(([id, seat]) => seat && !games.has(id) && (thorough || !seat.settled))
    .map(([, seat]) => seat)
    .reverse()
    .sort((a, b) => Number(Boolean(a.settled)) - Number(Boolean(b.settled)));
  const tokens = strays.flatMap(({ token, links = [] }) => (thorough && token ? token : links));
  await Promise.all([...new Set(tokens)].slice(0, MOST_STRAYS).map(gather));
  noteGames([...games.values()]);
  return { games: [...games.values()], clubs: [...clubs.values()] };
}

/** What the player is waited for: an answer to an offer, or a move. @param {News} news @returns {import("./api.js").Offer | "move" | null} */
export function awaited({ game, you }) {
  if (!you) return null;
  const offer = Object.entries(game.yet_to_agree).find(([, seats]) => seats.includes(you));
  if (offer) return /** @type {import("./api.js").Offer} */ (offer[0]);
  return game.awaited.includes(you) ? "move" : null;
}
