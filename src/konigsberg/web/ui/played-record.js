/** A played game as a record, and the dialog that shares it. */

import { endedBy } from "../lib/query.js";
import { recordOf } from "../records/index.js";
import { Game, Position } from "../rules/index.js";
import { openSharing } from "../study/share/dialog.js";
import { GameTree, playerTags } from "../study/tree/tree.js";
import { playerNames } from "./game-links.js";

/**
 * @typedef {object} Exported
 * @property {string} rules
 * @property {string} start
 * @property {string[]} moves
 * @property {string} result
 * @property {string | null} reason
 * @property {string} first a seat or a name
 * @property {string} second
 * @property {string} [third]
 * @property {string} [fourth]
 * @property {string} [online] the game's id on the server
 * @property {string} [date] in ISO form; by default, now
 * @property {string} [position] the one on the board, if that is not the last
 * @property {string} [walk] a move to draw on the picture
 */

/** @param {Exported} game */
export function playedRecord(game) {
  const played = new Game(Position.parse(game.start, game.rules), game.moves);
  const tags = { ...playerTags(playerNames(game)), Date: dayOf(game, ".") };
  return recordOf(endedBy(played, game) ?? played, tags);
}

/** Such as 2026-12-25, by the browser's clock. @param {{date?: string}} game */
export function dayOf({ date }, separator = "-") {
  const day = new Date(date ?? Date.now());
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(separator);
}

/** @param {Exported} game */
export function share(game) {
  const tree = new GameTree(playedRecord(game));
  const end = tree.root.last();
  const ply = tree.game(end).positions.map(String).lastIndexOf(`${game.position}`);
  const node = [tree.root, ...end.path()][ply] ?? end;
  openSharing({ tree, node, walk: game.walk, stem: `konigsberg-${dayOf(game)}` });
}
