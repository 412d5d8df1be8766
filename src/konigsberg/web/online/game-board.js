/** The board and the move list of an online game. A move on its way shows as made. */

import { BoardView } from "../board/view.js";
import { openGame } from "../lib/query.js";
import { whyEnded } from "../ui/ending.js";
import { t as shared } from "../ui/game-messages.js";
import { MoveList } from "../ui/move-list.js";
import { t } from "./messages.js";
import { keptMove } from "./outbox.js";

/** @typedef {import("./api.js").News} News */

export class GameBoard {
  view;
  list;
  /** @type {import("../rules/index.js").Game | undefined} */
  #game;
  #playable = false;
  #shown = "";

  /** @param {(move: string) => unknown} onMove @param {AbortSignal} signal */
  constructor(onMove, signal) {
    this.view = new BoardView({ signal, onMove });
    this.list = new MoveList({ signal, onSelect: (ply) => this.#show(ply) });
  }

  /** News of presence or of an offer leaves the board, and any half-entered walk, alone. @param {News} news */
  update({ game, you }) {
    const unsent = unsentMove(game);
    const moves = unsent ? [...game.moves, unsent] : game.moves;
    const yours = game.status === "playing" && game.turn === you && game.ply < game.max_plies;
    this.#playable = yours && !unsent;
    const shown = [moves, this.#playable, game.status, game.takebacks, keptMove(game.id)?.refusal];
    if (JSON.stringify(shown) === this.#shown) return;
    this.#shown = JSON.stringify(shown);
    this.#game = openGame({ ...game, moves }).game;
    this.#show(this.#game.moves.length);
  }

  /** @param {number} ply */
  #show(ply) {
    const [game, { view }] = [this.#game, this];
    if (!game) return;
    const latest = ply === game.moves.length;
    this.list.show(game, ply);
    view.show(game, { ply, playable: latest && this.#playable });
    if (!latest) return;
    if (game.outcome) view.say(whyEnded(game));
    // A guest may never have seen the board before.
    else if (this.#playable && ply < 2) view.say(shared("firstSteps"));
    else if (this.#playable && game.position.mustBuild) view.say(t("mustBuild"));
  }
}

/** The move that this browser has made on this very board, and the server has not yet shown. @param {News["game"]} game */
export function unsentMove({ id, status, ply, takebacks }) {
  const kept = keptMove(id);
  const fits = status === "playing" && kept?.ply === ply && kept.takebacks === takebacks;
  return fits && !kept.refusal ? kept.move : null;
}
