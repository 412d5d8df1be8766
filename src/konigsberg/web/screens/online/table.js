/** The board and the move list of an online game. */

import { Board } from "../../board/index.js";
import { getState, patiently } from "../../lib/api.js";
import { whyEnded } from "../../ui/ending.js";
import { t as shared } from "../../ui/game-messages.js";
import { MoveList } from "../../ui/move-list.js";
import { t } from "./messages.js";

/** @typedef {import("./feed.js").News} News */

export class Table {
  board;
  list;
  #opening;
  #signal;
  /** @type {News | null} */
  #news = null;
  #showing = new AbortController();

  /**
   * @param {import("../../lib/api.js").State} opening the state before any move
   * @param {(move: string) => unknown} onMove
   * @param {AbortSignal} signal
   */
  constructor(opening, onMove, signal) {
    this.#opening = opening;
    this.#signal = signal;
    this.board = new Board({ signal, onMove });
    this.list = new MoveList({ signal, onSelect: (ply) => this.show(ply) });
  }

  /** News of presence or of an offer leaves the board, and any half-entered walk, alone. @param {News} news */
  update(news) {
    const earlier = this.#news;
    this.#news = news;
    if (!earlier || boardKey(earlier) !== boardKey(news)) this.show(news.game.ply);
  }

  /** @param {number} ply */
  async show(ply) {
    if (!this.#news) return;
    const { game, you } = this.#news;
    const { rules, start, position, moves, reason } = game;
    this.#showing.abort();
    this.#showing = new AbortController();
    const { signal } = this.#showing;
    this.#signal.addEventListener("abort", () => this.#showing.abort(), { signal });
    /** @param {Parameters<typeof getState>[0]} line */
    const stateOf = (line) => patiently(() => getState(line, signal), signal);
    this.list.show(moves, ply, { firstTurn: this.#opening.turn });
    if (ply < game.ply) {
      const earlier = await stateOf({ rules, start, moves: moves.slice(0, ply) });
      this.board.show(earlier, { playable: false });
      return;
    }
    // The move plays out at once, while the legal answers to it are on their way.
    this.board.show({ rules, position, moves, reason, supply: this.#opening.supply });
    if (game.status === "over") {
      const { must_build } = await stateOf({ rules, start: position });
      this.board.say(whyEnded({ ...game, must_build }));
    } else if (game.status === "playing" && game.turn === you && game.ply < game.max_plies) {
      const state = await stateOf({ rules, start: position });
      this.board.show({ ...state, moves });
      // A guest may never have seen the board before.
      if (game.ply < 2) this.board.say(shared("firstSteps"));
      else if (state.must_build) this.board.say(t("mustBuild"));
    }
  }
}

/** @param {News} news */
function boardKey({ game, you }) {
  return [game.status, game.takebacks, game.ply, game.position, you].join();
}
